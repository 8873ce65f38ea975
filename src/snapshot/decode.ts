// The stored form of a snapshot, in any version so far → a snapshot.
import { inflateRawSync } from 'node:zlib';
import type { Confusion } from '../model/rows.js';
import { UserError } from '../text/errors.js';
import { unpackCorners } from './corners.js';
import { unpackLabels } from './packing.js';
import { readPart } from './parts.js';
import { parseHeader, type StoredCells } from './schema.js';
import { decrypt, secretsOf, unseal } from './seal.js';
import type { CountedSnapshot, SealedRows, Snapshot } from './snapshot.js';

const LARGEST_HEADER = 1 << 28;

function loadCells({ truth, predicted, counts, weights, sets }: StoredCells, labelCount: number): Confusion {
  if ([truth, predicted].some((codes) => codes.some((code) => code >= labelCount)))
    throw new Error('a code has no label');
  return {
    kind: 'confusion',
    truth: new Uint16Array(truth),
    predicted: new Uint16Array(predicted),
    counts: new Float64Array(counts),
    weights: weights ? new Float64Array(weights) : null,
    sets,
  };
}

function openWithKeys(
  [byPosition, byId]: (SealedRows | null)[],
  order: Buffer | undefined,
  [keyBytes, packedTruth]: Buffer[],
  areSets: boolean,
): Pick<CountedSnapshot, 'byPosition' | 'byId'> {
  const keys = new Int32Array(new Uint8Array(keyBytes!).buffer);
  const testSet = { keys, truth: unpackLabels(packedTruth!, keys.length / 2, areSets)[0]! };
  const secrets = secretsOf(testSet);
  const predicted = byId && unseal(byId, testSet, secrets)?.predicted;
  if (!predicted) throw new Error('the keys are of another test set');
  return {
    byPosition: byPosition && order?.length ? { ...byPosition, order: decrypt(secrets, order) } : (byPosition ?? null),
    byId: { ...testSet, predicted },
  };
}

/** `name` says in messages which snapshot this is, and `remedy` what to do if it is damaged. */
export function decodeSnapshot(bytes: Buffer, name: string, remedy = 'Record it again.'): Snapshot {
  try {
    const { version, sections, rest } = readPart(bytes, name);
    const json = inflateRawSync(sections[0]!, { maxOutputLength: LARGEST_HEADER }).toString();
    const stored = parseHeader(version, JSON.parse(json));
    const figures = new Map(stored.figures);
    if (stored.kind === 'summary') return { ...stored, figures };
    const { repeats, digests, ...header } = stored;
    const corners = unpackCorners(sections[4]);
    const load = (stored: StoredCells): Confusion => loadCells(stored, header.labels.length);
    const sealed = digests.map((digest, at) => (digest === null ? null : { digest, sealed: sections[at + 1]! }));
    return {
      ...header,
      figures,
      repeats: repeats.map(({ cells, slices, ...scores }, at) => ({
        confusion: load(cells),
        scores: { ...scores, corners: corners[at] ?? null },
        slices: new Map(
          slices.map(([column, values]) => [column, new Map(values.map(([key, part]) => [key, load(part)]))]),
        ),
      })),
      rows: null,
      ...(rest.length > 0
        ? openWithKeys(sealed, sections[3], readPart(rest, name).sections, repeats[0]!.cells.sets !== undefined)
        : { byPosition: sealed[0] ?? null, byId: sealed[1] ?? null }),
    };
  } catch (error) {
    throw error instanceof UserError
      ? error
      : new UserError('damaged-file', `${name} is a cut-off or damaged snapshot. ${remedy}`);
  }
}
