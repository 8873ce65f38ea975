// A snapshot → its stored form.
import { deflateRawSync } from 'node:zlib';
import { bytesOf } from '../columns/typed-arrays.js';
import { maskRareAnswers, rowCount } from '../metrics/tally.js';
import { ENOUGH_ROWS, type Confusion } from '../model/rows.js';
import { sha256 } from './crypto.js';
import { writePart, type SnapshotParts } from './parts.js';
import type { CountedHeader, StoredCells, StoredHeader } from './schema.js';
import { encrypt, orderOf, packCodes, seal, secretsOf } from './seal.js';
import { inKeyOrder, type OpenRows, type CountedSnapshot, type SealedRows, type Snapshot } from './snapshot.js';

/** The keys part has not changed since then, so a store keeps sharing the ones that it has. */
const KEYS_VERSION = 1;
const NOTHING = new Uint8Array();

export interface StoredSnapshot extends SnapshotParts {
  /** The same for the same answers on the same test set, whatever run they are from. */
  fingerprint: string;
}

interface Seals {
  byPosition: SealedRows | null;
  byId: SealedRows | null;
  /** What opens `byPosition` in place of the ids, itself sealed as `byId` is. */
  order: Uint8Array;
  inKeyOrder: OpenRows | null;
}

function storeCells({ truth, predicted, counts }: Confusion): StoredCells {
  return [Array.from(truth), Array.from(predicted), Array.from(counts)];
}

function sealRows({ ids, byPosition, byId }: CountedSnapshot): Seals {
  const open = byId && 'truth' in byId ? byId : null;
  // Truths alone can be guessed, above all in a file that is sorted by class, so real ids go into every seal.
  const needsOrder = ids?.counting === false;
  const order = needsOrder && open?.rows ? orderOf(open.keys!, open.rows) : undefined;
  const first =
    byPosition && 'truth' in byPosition ? { ...seal(byPosition, secretsOf(byPosition, order)), order } : byPosition;
  const kept = needsOrder && !first?.order ? null : first;
  if (!open) return { byPosition: kept, byId: byId as SealedRows | null, order: NOTHING, inKeyOrder: null };
  const sorted = inKeyOrder(open);
  const secrets = secretsOf(sorted);
  return {
    byPosition: kept,
    byId: seal(sorted, secrets),
    order: kept?.order ? encrypt(secrets, kept.order) : NOTHING,
    inKeyOrder: sorted,
  };
}

function fingerprintOf(totals: unknown, answers: Uint8Array = NOTHING): string {
  return sha256(JSON.stringify(totals), answers).toString('hex', 0, 16);
}

function mainPart(header: StoredHeader, sealed: Uint8Array[] = []): Buffer {
  return writePart([deflateRawSync(JSON.stringify(header), { level: 1 }), ...sealed]);
}

export function encodeSnapshot(snapshot: Snapshot, rowDetails: boolean): StoredSnapshot {
  if (snapshot.kind === 'counted') return encodeCounted(snapshot, rowDetails);
  const figures = [...snapshot.figures];
  // Figures beside a report, such as a latency, differ from run to run of one model.
  const fingerprint = fingerprintOf(snapshot.summary.kind === 'report' ? snapshot.summary : figures);
  return { fingerprint, main: mainPart({ ...snapshot, figures, fingerprint }), keys: null };
}

function encodeCounted(snapshot: CountedSnapshot, rowDetails: boolean): StoredSnapshot {
  const { labels, positive, confusion, ranking, ids, settings, context } = snapshot;
  const { byPosition, byId, order, inKeyOrder: sorted } = sealRows(snapshot);
  const slices = [...snapshot.slices].map(([column, values]): CountedHeader['repeats'][0]['slices'][0] => [
    column,
    [...values]
      .filter(([, slice]) => rowDetails || rowCount(slice) >= ENOUGH_ROWS)
      .map(([key, slice]) => [key, storeCells(slice)]),
  ]);
  const cells = storeCells(confusion);
  const answers = (byId ?? byPosition)?.sealed ?? NOTHING;
  const fingerprint = fingerprintOf([cells, ranking?.rocAuc], answers);
  const header: StoredHeader = {
    kind: 'counted',
    fingerprint,
    figures: [...snapshot.figures],
    labels: rowDetails ? labels : maskRareAnswers(labels, confusion),
    positive,
    repeats: [{ cells, ranking, slices }],
    ids,
    digests: [byPosition?.digest ?? null, byId?.digest ?? null],
    settings,
    context,
  };
  return {
    fingerprint,
    main: mainPart(header, [byPosition?.sealed ?? NOTHING, byId?.sealed ?? NOTHING, order]),
    keys: rowDetails && sorted ? writePart([bytesOf(sorted.keys!), packCodes(sorted.truth)], KEYS_VERSION) : null,
  };
}
