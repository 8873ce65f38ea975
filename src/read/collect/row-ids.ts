// Hashes ids as they are read.
import { crc32 } from 'node:zlib';
import { bytesOf, withRoom } from '../../columns/typed-arrays.js';
import { hashPage } from '../../columns/id-keys.js';
import { END_OF_CELL } from '../../columns/packed-text.js';
import type { RowIds } from '../../model/run.js';
import { sortKeys, type Repeat } from './sort-keys.js';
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

export class IdsBuilder {
  /** Takes the cells. */
  readonly packer: TextPacker;
  private keys: Int32Array = new Int32Array(0);
  private checksum = 0;
  private nextNumber: number | undefined;

  constructor(keepsText: boolean) {
    this.packer = new TextPacker(keepsText, this.hash.bind(this));
  }

  /** A hash of the ids in the file's order. Ask before `finish`. */
  sequence(rowCount: number): number {
    return crc32(bytesOf(this.keys.subarray(0, 2 * rowCount)));
  }

  finish(rowCount: number): RowIds | Repeat {
    const keys = this.keys.subarray(0, 2 * rowCount);
    const rows = sortKeys(keys);
    if (Array.isArray(rows)) return rows;
    return { text: this.packer.pages, keys, rows, checksum: this.checksum, counting: !Number.isNaN(this.nextNumber) };
  }

  private hash(bytes: Uint8Array, firstRow: number, rows: number): void {
    this.keys = withRoom(this.keys, 2 * (firstRow + rows));
    this.checksum = (this.checksum + hashPage(bytes, this.keys.subarray(2 * firstRow))) | 0;
    this.nextNumber = countOn(bytes, this.nextNumber ?? (bytes[0] === ZERO ? 0 : 1));
  }
}
