// The stored form of a snapshot, in any version so far → a snapshot.
import { inflateRawSync } from 'node:zlib';
import type { Confusion } from '../model/rows.js';
import { UserError } from '../text/errors.js';
import { readPart } from './parts.js';
import { parseHeader, type StoredCells } from './schema.js';
import { decrypt, secretsOf, unpackCodes, unseal } from './seal.js';
import type { CountedSnapshot, SealedRows, Snapshot } from './snapshot.js';

const LARGEST_HEADER = 1 << 28;

function loadCells([truth, predicted, counts]: StoredCells, labelCount: number): Confusion {
  if ([truth, predicted].some((codes) => codes.some((code) => code >= labelCount)))
    throw new Error('a code has no label');
  return {
    kind: 'confusion',
    truth: Uint16Array.from(truth),
    predicted: Uint16Array.from(predicted),
    counts: Float64Array.from(counts),
    weights: null,
  };
}

function openWithKeys(
  [byPosition, byId]: (SealedRows | null)[],
  order: Buffer | undefined,
  [keyBytes, packedTruth]: Buffer[],
): Pick<CountedSnapshot, 'byPosition' | 'byId'> {
  const keys = new Int32Array(new Uint8Array(keyBytes!).buffer);
  const testSet = { keys, truth: unpackCodes(packedTruth!, keys.length / 2) };
  const secrets = secretsOf(testSet);
  const predicted = byId && unseal(byId, testSet, secrets);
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
    const { cells, ranking, slices } = repeats[0]!;
    const load = (stored: StoredCells): Confusion => loadCells(stored, header.labels.length);
    const sealed = digests.map((digest, at) => (digest === null ? null : { digest, sealed: sections[at + 1]! }));
    return {
      ...header,
      figures,
      confusion: load(cells),
      ranking,
      slices: new Map(
        slices.map(([column, values]) => [column, new Map(values.map(([key, part]) => [key, load(part)]))]),
      ),
      scores: null,
      ...(rest.length > 0
        ? openWithKeys(sealed, sections[3], readPart(rest, name).sections)
        : { byPosition: sealed[0] ?? null, byId: sealed[1] ?? null }),
    };
  } catch (error) {
    throw error instanceof UserError
      ? error
      : new UserError('damaged-file', `${name} is a cut-off or damaged snapshot. ${remedy}`);
  }
}
