// The stored form of a snapshot, described in docs/snapshot-format.md. Every later release must still read it.
import { createHash } from 'node:crypto';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { bytesOf } from '../columns/typed-arrays.js';
import { UserError } from '../text/errors.js';
import { maskRareAnswers, rowCount } from '../metrics/tally.js';
import type { Ranking } from '../model/result.js';
import { ENOUGH_ROWS, type Confusion } from '../model/rows.js';
import { packCodes, seal, unpackCodes, unseal } from './seal.js';
import { inKeyOrder, type OpenRows, type SealedRows, type Snapshot } from './snapshot.js';

const SIGNATURE = 'F1GATE\0';
const VERSION = 1;
const CHECKSUM_SIZE = 32;
const LARGEST_HEADER = 1 << 28;

type StoredCells = [truth: number[], predicted: number[], rows: number[]];

interface StoredHeader {
  labels: string[];
  ranking: (Ranking & { positive: number }) | null;
  ids: { counting: boolean; witness: number } | null;
  cells: StoredCells;
  slices: [column: string, [value: string, StoredCells][]][];
  digests: [byPosition: string | null, byId: string | null];
}

/** Two parts, so that a store can keep the keys of an unchanged test set once. A file is one after the other. */
export interface StoredSnapshot {
  main: Buffer;
  keys: Buffer | null;
}

export function isSnapshot(head: Uint8Array): boolean {
  return Buffer.from(head.subarray(0, SIGNATURE.length)).toString('latin1') === SIGNATURE;
}

function checksum(bytes: Uint8Array): Buffer {
  return createHash('sha256').update(bytes).digest();
}

function writePart(sections: Uint8Array[]): Buffer {
  const sizes = bytesOf(Uint32Array.of(sections.length, ...sections.map(({ length }) => length)));
  const body = Buffer.concat([Buffer.from(SIGNATURE, 'latin1'), Uint8Array.of(VERSION), sizes, ...sections]);
  return Buffer.concat([body, checksum(body)]);
}

function readPart(bytes: Buffer, name: string): { sections: Buffer[]; rest: Buffer } {
  if (!isSnapshot(bytes)) throw new Error('no signature');
  const version = bytes.readUInt8(SIGNATURE.length);
  if (version > VERSION) {
    throw new UserError(
      'newer-format',
      `${name} has snapshot format ${version}, from a newer f1-gate; this one reads up to ${VERSION}. Upgrade f1-gate.`,
    );
  }
  const table = SIGNATURE.length + 1;
  const count = bytes.readUInt32LE(table);
  const sections = [];
  let end = table + 4 * (1 + count);
  for (let at = 1; at <= count; at++) sections.push(bytes.subarray(end, (end += bytes.readUInt32LE(table + 4 * at))));
  if (!checksum(bytes.subarray(0, end)).equals(bytes.subarray(end, end + CHECKSUM_SIZE)))
    throw new Error('wrong checksum');
  return { sections, rest: bytes.subarray(end + CHECKSUM_SIZE) };
}

function storeCells({ truth, predicted, counts }: Confusion): StoredCells {
  return [Array.from(truth), Array.from(predicted), Array.from(counts)];
}

function loadCells([truth, predicted, rows]: StoredCells): Confusion {
  return {
    kind: 'confusion',
    truth: Uint16Array.from(truth),
    predicted: Uint16Array.from(predicted),
    counts: Float64Array.from(rows),
    weights: null,
  };
}

function isOpen(rows: OpenRows | SealedRows | null): rows is OpenRows {
  return rows !== null && 'truth' in rows;
}

export function encodeSnapshot(snapshot: Snapshot, rowDetails: boolean): StoredSnapshot {
  const { labels, confusion, ranking, ids } = snapshot;
  const byId = isOpen(snapshot.byId) ? inKeyOrder(snapshot.byId) : snapshot.byId;
  // Truths alone can be guessed, above all in a file that is sorted by class.
  const keys = isOpen(byId) && !ids!.counting ? byId.keys : null;
  const byPosition = isOpen(snapshot.byPosition) ? { ...snapshot.byPosition, keys } : snapshot.byPosition;
  const [first, second] = [byPosition, byId].map((rows) => (isOpen(rows) ? seal(rows) : rows));
  const mayStore = ([, slice]: [string, Confusion]): boolean => rowDetails || rowCount(slice) >= ENOUGH_ROWS;
  const header: StoredHeader = {
    labels: rowDetails ? labels : maskRareAnswers(labels, confusion),
    cells: storeCells(confusion),
    ranking: ranking && { ...ranking, positive: snapshot.positive! },
    ids: ids && { counting: ids.counting, witness: ids.checksum },
    slices: [...snapshot.slices].map(([column, values]) => [
      column,
      [...values].filter(mayStore).map(([key, slice]) => [key, storeCells(slice)]),
    ]),
    digests: [first?.digest ?? null, second?.digest ?? null],
  };
  const nothing = new Uint8Array();
  return {
    main: writePart([
      deflateRawSync(JSON.stringify(header), { level: 1 }),
      first?.sealed ?? nothing,
      second?.sealed ?? nothing,
    ]),
    keys: rowDetails && isOpen(byId) ? writePart([bytesOf(byId.keys!), packCodes(byId.truth)]) : null,
  };
}

export function joinParts({ main, keys }: StoredSnapshot): Buffer {
  return keys ? Buffer.concat([main, keys]) : main;
}

function openWithKeys(byId: SealedRows | null, [keyBytes, packedTruth]: Buffer[]): OpenRows {
  const keys = new Int32Array(new Uint8Array(keyBytes!).buffer);
  const testSet = { keys, truth: unpackCodes(packedTruth!, keys.length / 2) };
  const predicted = byId && unseal(byId, testSet);
  if (!predicted) throw new Error('the keys are of another test set');
  return { ...testSet, predicted };
}

/** `name` says in messages which snapshot this is, and `remedy` what to do if it is damaged. */
export function decodeSnapshot(bytes: Buffer, name: string, remedy = 'Record it again.'): Snapshot {
  try {
    const { sections, rest } = readPart(bytes, name);
    const header = JSON.parse(
      inflateRawSync(sections[0]!, { maxOutputLength: LARGEST_HEADER }).toString(),
    ) as StoredHeader;
    const [byPosition, byId] = header.digests.map((digest, at) =>
      digest === null ? null : { digest, sealed: sections[at + 1]! },
    );
    const opened = rest.length > 0 ? openWithKeys(byId ?? null, readPart(rest, name).sections) : null;
    const { positive = null, ...ranking } = header.ranking ?? {};
    return {
      kind: 'snapshot',
      labels: header.labels,
      confusion: loadCells(header.cells),
      positive,
      ranking: header.ranking && (ranking as Ranking),
      ids: header.ids && { counting: header.ids.counting, checksum: header.ids.witness },
      slices: new Map(
        header.slices.map(([column, values]) => [
          column,
          new Map(values.map(([key, cells]) => [key, loadCells(cells)])),
        ]),
      ),
      byPosition: byPosition ? { ...byPosition, keys: opened?.keys } : null,
      byId: opened ?? byId ?? null,
      scores: null,
    };
  } catch (error) {
    throw error instanceof UserError
      ? error
      : new UserError('damaged-file', `${name} is a cut-off or damaged snapshot. ${remedy}`);
  }
}
