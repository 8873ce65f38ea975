// Hashes ids as they are read.
import { crc32 } from 'node:zlib';
import { areEqual, bytesOf, withRoom } from '../../columns/typed-arrays.js';
import { hashPage } from '../../columns/id-keys.js';
import { END_OF_CELL } from '../../columns/packed-text.js';
import type { RowIds } from '../../model/run.js';
import { sortKeys, type Duplicate } from './sort-keys.js';
import { TextPacker } from './text-pages.js';

const ZERO = 48;

/** The number that follows the page's ids if they count up from `expected`, or else NaN. */
function countOn(bytes: Uint8Array, expected: number): number {
  for (let at = 0, value = 0; at < bytes.length; at++) {
    const digit = bytes[at]! - ZERO;
    if (digit >= 0 && digit <= 9) value = value * 10 + digit;
    else if (bytes[at] !== END_OF_CELL || value !== expected++) return NaN;
    else value = 0;
  }
  return expected;
}

export type SortedIds = Pick<RowIds, 'keys' | 'rows'>;

function sorted(keys: Int32Array): SortedIds | Duplicate {
  const rows = sortKeys(keys);
  return Array.isArray(rows) ? rows : { keys, rows };
}

function keysAt(keys: Int32Array, rows: Uint32Array): Int32Array {
  const picked = new Int32Array(2 * rows.length);
  for (let at = 0; at < rows.length; at++) {
    picked[2 * at] = keys[2 * rows[at]!]!;
    picked[2 * at + 1] = keys[2 * rows[at]! + 1]!;
  }
  return picked;
}

export class IdsBuilder {
  /** Takes the cells. */
  readonly packer: TextPacker;
  private keys: Int32Array = new Int32Array(0);
  private rows = 0;
  private checksum = 0;
  private nextNumber: number | undefined;

  constructor(keepsText: boolean) {
    this.packer = new TextPacker(keepsText, this.hash.bind(this));
  }

  /** A hash of the ids in the file's order. Like the next four, it must come before `finish`. */
  sequence(): number {
    return crc32(bytesOf(this.keys.subarray(0, 2 * this.rows)));
  }

  isCounting(): boolean {
    return !Number.isNaN(this.nextNumber);
  }

  /** The ids of some ascending rows. */
  only(rows: Uint32Array): IdsBuilder {
    const part = new IdsBuilder(true);
    part.packer.addPacked(this.packer.pages, rows);
    return part;
  }

  areSameAt(rows: Uint32Array, others: Uint32Array): boolean {
    return areEqual(keysAt(this.keys, rows), keysAt(this.keys, others));
  }

  sortedAt(rows: Uint32Array): SortedIds | Duplicate {
    return sorted(keysAt(this.keys, rows));
  }

  finish(): RowIds | Duplicate {
    const ids = sorted(this.keys.subarray(0, 2 * this.rows));
    if (Array.isArray(ids)) return ids;
    return { text: this.packer.pages, ...ids, checksum: this.checksum, counting: this.isCounting() };
  }

  private hash(bytes: Uint8Array, firstRow: number, rows: number): void {
    this.rows += rows;
    this.keys = withRoom(this.keys, 2 * (firstRow + rows));
    this.checksum = (this.checksum + hashPage(bytes, this.keys.subarray(2 * firstRow))) | 0;
    this.nextNumber = countOn(bytes, this.nextNumber ?? (bytes[0] === ZERO ? 0 : 1));
  }
}
