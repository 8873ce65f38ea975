// The stored form of a snapshot, described in docs/snapshot-format.md. Every later release must still read it.
import { createHash } from 'node:crypto';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { bytesOf } from '../columns/typed-arrays.js';
import { UserError } from '../text/errors.js';
import { maskRareAnswers, tallyOf } from '../metrics/tally.js';
import { ENOUGH_ROWS, type Answers } from '../model/run.js';
import { packCodes, seal, sealedRows, unpackCodes } from './seal.js';
import { isSnapshot, SIGNATURE } from './signature.js';
import { inKeyOrder, type OpenRows, type SealedRows, type Snapshot } from './snapshot.js';

const VERSION = 1;
const CHECKSUM_SIZE = 32;
const LARGEST_HEADER = 1 << 28;

type StoredCells = [truth: number[], predicted: number[], rows: number[]];

interface Header extends Pick<Snapshot, 'labels' | 'ranking' | 'ids'> {
  cells: StoredCells;
  slices: [column: string, [value: string, StoredCells][]][];
  digests: [byPosition: string | null, byId: string | null];
}

/** Two parts, so that a store can keep the keys of an unchanged test set once. A file is one after the other. */
export interface StoredSnapshot {
  main: Buffer;
  keys: Buffer | null;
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

function storeCells({ truth, predicted, weights }: Answers): StoredCells {
  return [Array.from(truth), Array.from(predicted), Array.from(weights!)];
}

function loadCells([truth, predicted, rows]: StoredCells): Answers {
  return { truth: Uint16Array.from(truth), predicted: Uint16Array.from(predicted), weights: Float64Array.from(rows) };
}

function isOpen(rows: OpenRows | SealedRows | null): rows is OpenRows {
  return rows !== null && 'truth' in rows;
}

export function encodeSnapshot(snapshot: Snapshot, rowDetails: boolean): StoredSnapshot {
  const { labels, cells, ranking, ids } = snapshot;
  const byId = isOpen(snapshot.byId) ? inKeyOrder(snapshot.byId) : snapshot.byId;
  // Truths alone can be guessed, above all in a file that is sorted by class.
  const keys = isOpen(byId) && !ids!.counting ? byId.keys : null;
  const byPosition = isOpen(snapshot.byPosition) ? { ...snapshot.byPosition, keys } : snapshot.byPosition;
  const [first, second] = [byPosition, byId].map((rows) => (isOpen(rows) ? seal(rows) : rows));
  const mayStore = ([, slice]: [string, Answers]): boolean =>
    rowDetails || slice.weights!.reduce((sum, rows) => sum + rows, 0) >= ENOUGH_ROWS;
  const header: Header = {
    labels: rowDetails ? labels : maskRareAnswers(labels, tallyOf(cells, labels.length)),
    cells: storeCells(cells),
    ranking,
    ids,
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
  const predicted = byId?.open(testSet);
  if (!predicted) throw new Error('the keys are of another test set');
  return { ...testSet, predicted };
}

/** Lets a run without ids open rows that were sealed with them. Counting ids, and release 1.0, leave them out. */
function lendKeys(rows: SealedRows, { keys }: OpenRows): SealedRows {
  return { ...rows, open: (testSet) => rows.open({ ...testSet, keys }) ?? rows.open(testSet) };
}

/** `name` says in messages which snapshot this is, and `remedy` what to do if it is damaged. */
export function decodeSnapshot(bytes: Buffer, name: string, remedy = 'Record it again.'): Snapshot {
  try {
    const { sections, rest } = readPart(bytes, name);
    const header = JSON.parse(inflateRawSync(sections[0]!, { maxOutputLength: LARGEST_HEADER }).toString()) as Header;
    const [byPosition, byId] = header.digests.map((digest, at) =>
      digest === null ? null : sealedRows(digest, sections[at + 1]!),
    );
    const opened = rest.length > 0 ? openWithKeys(byId ?? null, readPart(rest, name).sections) : null;
    return {
      kind: 'snapshot',
      labels: header.labels,
      cells: loadCells(header.cells),
      ranking: header.ranking,
      ids: header.ids,
      slices: new Map(
        header.slices.map(([column, values]) => [
          column,
          new Map(values.map(([key, cells]) => [key, loadCells(cells)])),
        ]),
      ),
      byPosition: byPosition && opened ? lendKeys(byPosition, opened) : (byPosition ?? null),
      byId: opened ?? byId ?? null,
      scores: null,
    };
  } catch (error) {
    throw error instanceof UserError
      ? error
      : new UserError('damaged-file', `${name} is a cut-off or damaged snapshot. ${remedy}`);
  }
}
