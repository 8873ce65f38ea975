// The container of a snapshot: parts made of sections, each with a version and a checksum.
import { bytesOf } from '../columns/typed-arrays.js';
import { UserError } from '../text/errors.js';
import { sha256 } from './crypto.js';

const SIGNATURE = 'F1GATE\0';
const VERSION = 2;
const CHECKSUM_SIZE = 32;

/** Two parts, so that a store can keep the keys of an unchanged test set once. A file is one after the other. */
export interface SnapshotParts {
  main: Buffer;
  keys: Buffer | null;
}

export function isSnapshot(head: Uint8Array): boolean {
  return Buffer.from(head.subarray(0, SIGNATURE.length)).toString('latin1') === SIGNATURE;
}

export function writePart(sections: Uint8Array[], version = VERSION): Buffer {
  const sizes = bytesOf(Uint32Array.of(sections.length, ...sections.map(({ length }) => length)));
  const body = [Buffer.from(SIGNATURE, 'latin1'), Uint8Array.of(version), sizes, ...sections];
  return Buffer.concat([...body, sha256(...body)]);
}

export function readPart(bytes: Buffer, name: string): { version: number; sections: Buffer[]; rest: Buffer } {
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
  if (!sha256(bytes.subarray(0, end)).equals(bytes.subarray(end, end + CHECKSUM_SIZE)))
    throw new Error('wrong checksum');
  return { version, sections, rest: bytes.subarray(end + CHECKSUM_SIZE) };
}

/** Room for a part's signature and its table of sections. */
export const LONGEST_PART_HEAD = 256;

/** The size of the part that starts with `head`. Infinity where that cannot be told. */
export function sizeOfPart(head: Buffer): number {
  const table = SIGNATURE.length + 1;
  const count = head.length < table + 4 ? Infinity : head.readUInt32LE(table);
  let size = table + 4 * (1 + count);
  if (size > head.length) return Infinity;
  for (let at = 1; at <= count; at++) size += head.readUInt32LE(table + 4 * at);
  return size + CHECKSUM_SIZE;
}

export function joinParts({ main, keys }: SnapshotParts): Buffer {
  return keys ? Buffer.concat([main, keys]) : main;
}
