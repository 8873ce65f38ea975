// A snapshot → its stored form.
import { deflateRawSync } from 'node:zlib';
import { bytesOf, sumOf } from '../columns/typed-arrays.js';
import { withoutRowDetails } from '../metrics/score-totals.js';
import { maskRareAnswers, rowCount } from '../metrics/tally.js';
import { ENOUGH_ROWS, type Confusion } from '../model/rows.js';
import { packCorners } from './corners.js';
import { packLabels } from './packing.js';
import { sha256 } from './crypto.js';
import { writePart, type SnapshotParts } from './parts.js';
import type { CountedHeader, StoredCells, StoredHeader } from './schema.js';
import { encrypt, orderOf, seal, secretsOf } from './seal.js';
import {
  inKeyOrder,
  type OpenRows,
  type CountedSnapshot,
  type SealedRows,
  type Snapshot,
  type StoredRepeat,
} from './snapshot.js';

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

/** Without row details, weights are stored as shares of their sum, so that a cell of one row does not give its weight. */
function storeCells({ truth, predicted, counts, weights, sets }: Confusion, rowDetails: boolean): StoredCells {
  const unit = weights && !rowDetails ? (sets?.total ?? sumOf(weights)) || 1 : 1;
  return {
    truth: Array.from(truth),
    predicted: Array.from(predicted),
    counts: Array.from(counts),
    weights: weights ? Array.from(weights, (weight) => weight / unit) : undefined,
    sets: sets && {
      rows: sets.rows,
      total: sets.total / unit,
      exactMatches: sets.exactMatches / unit,
      rowF1: sets.rowF1 / unit,
      nonAnswers: sets.nonAnswers / unit,
    },
  };
}

function storeRepeat({ confusion, scores, slices }: StoredRepeat, rowDetails: boolean): CountedHeader['repeats'][0] {
  const { ranking, calibration, losses } = rowDetails
    ? scores
    : withoutRowDetails(scores, confusion.weights !== null, ENOUGH_ROWS);
  return {
    cells: storeCells(confusion, rowDetails),
    ranking,
    calibration,
    losses,
    slices: [...slices].map(([column, values]) => [
      column,
      [...values]
        .filter(([, slice]) => rowDetails || rowCount(slice) >= ENOUGH_ROWS)
        .map(([key, slice]) => [key, storeCells(slice, rowDetails)]),
    ]),
  };
}

function sealRows({ ids, byPosition, byId }: CountedSnapshot, corners: Uint8Array | undefined): Seals {
  const open = byId && 'truth' in byId ? byId : null;
  // Truths alone can be guessed, above all in a file that is sorted by class, so real ids go into every seal.
  const needsOrder = ids?.counting === false;
  const order = needsOrder && open?.rows ? orderOf(open.keys!, open.rows) : undefined;
  const first =
    byPosition && 'truth' in byPosition
      ? { ...seal(byPosition, secretsOf(byPosition, order), corners), order }
      : byPosition;
  const kept = needsOrder && !first?.order ? null : first;
  if (!open) return { byPosition: kept, byId: byId as SealedRows | null, order: NOTHING, inKeyOrder: null };
  const sorted = inKeyOrder(open);
  const secrets = secretsOf(sorted);
  return {
    byPosition: kept,
    byId: seal(sorted, secrets, corners),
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
  const { labels, positive, ids, weights, settings, context } = snapshot;
  const corners = packCorners(snapshot.repeats.map(({ scores }) => scores.corners));
  // Each step of a weighted curve is one row's weight.
  const hidesCorners = weights !== null && !rowDetails;
  const { byPosition, byId, order, inKeyOrder: sorted } = sealRows(snapshot, hidesCorners ? corners : undefined);
  const repeats = snapshot.repeats.map((repeat) => storeRepeat(repeat, rowDetails));
  const totals = repeats.map(({ cells, ranking }) => [
    cells.truth,
    cells.predicted,
    cells.counts,
    ranking?.rocAuc.toPrecision(12),
  ]);
  const fingerprint = fingerprintOf(totals, (byId ?? byPosition)?.sealed);
  const header: StoredHeader = {
    kind: 'counted',
    fingerprint,
    figures: [...snapshot.figures],
    labels: rowDetails ? labels : maskRareAnswers(labels, snapshot.repeats[0]!.confusion),
    positive,
    repeats,
    ids,
    // That by position is salted with the truth alone, which real ids must not depend on.
    weights: weights && { ...weights, byPosition: ids?.counting === false && !rowDetails ? '' : weights.byPosition },
    digests: [byPosition?.digest ?? null, byId?.digest ?? null],
    settings,
    context,
  };
  return {
    fingerprint,
    main: mainPart(header, [
      byPosition?.sealed ?? NOTHING,
      byId?.sealed ?? NOTHING,
      order,
      hidesCorners ? NOTHING : corners,
    ]),
    keys: rowDetails && sorted ? writePart([bytesOf(sorted.keys!), packLabels([sorted.truth])], KEYS_VERSION) : null,
  };
}
