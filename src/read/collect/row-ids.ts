// Hashes ids as they are read, then sorts the hashes, which finds repeats and lets two runs be matched in one pass.
import { withRoom } from '../../typed-arrays.js';
import { END_OF_CELL, hashPage } from '../../ids.js';
import type { RowIds, TextPage } from '../../run.js';

/** Two rows with the same key. */
export type Repeat = [first: number, second: number];

const ZERO = 48;
const FIRST_PASS_BITS = 10;

/** Turns bucket sizes, shifted up by one place, into where each bucket starts. */
function accumulate(sizes: Int32Array): void {
  for (let bucket = 1; bucket < sizes.length; bucket++) sizes[bucket]! += sizes[bucket - 1]!;
}

/** Deals the keys, in place, into buckets small enough to sort within the cache. Returns where each ends. */
function deal(keys: Int32Array, rows: Uint32Array, bits: number): Int32Array {
  const [shift, middle] = [32 - bits, 1 << (bits - 1)];
  const starts = new Int32Array((1 << bits) + 1);
  for (let row = 0; row < rows.length; row++) {
    rows[row] = row;
    starts[(keys[2 * row]! >> shift) + middle + 1]!++;
  }
  accumulate(starts);
  const next = starts.slice();
  for (let bucket = 0; bucket < 1 << bits; bucket++) {
    for (let at = next[bucket]!; at < starts[bucket + 1]!; at = next[bucket]!) {
      const high = keys[2 * at]!;
      const low = keys[2 * at + 1]!;
      const row = rows[at]!;
      const place = next[(high >> shift) + middle]!++;
      keys[2 * at] = keys[2 * place]!;
      keys[2 * at + 1] = keys[2 * place + 1]!;
      rows[at] = rows[place]!;
      keys[2 * place] = high;
      keys[2 * place + 1] = low;
      rows[place] = row;
    }
  }
  return starts.subarray(1);
}

/** Sorts keys that agree in their first `sharedBits`. Hashes are even, so each lands beside its place at once. */
function sortBucket(keys: Int32Array, rows: Uint32Array, sharedBits: number): Repeat | undefined {
  const [unsortedKeys, unsortedRows] = [keys.slice(), rows.slice()];
  const shift = Math.max(Math.clz32(rows.length | 1) - 1, sharedBits);
  const starts = new Int32Array((1 << (32 - shift)) + 1);
  for (let at = 0; at < rows.length; at++) starts[((unsortedKeys[2 * at]! << sharedBits) >>> shift) + 1]!++;
  accumulate(starts);
  const next = starts.slice();
  for (let at = 0; at < rows.length; at++) {
    const high = unsortedKeys[2 * at]!;
    const low = unsortedKeys[2 * at + 1]!;
    const slot = (high << sharedBits) >>> shift;
    let place = next[slot]!++;
    for (; place > starts[slot]! && keys[2 * place - 2]! >= high; place--) {
      if (keys[2 * place - 2] === high && keys[2 * place - 1]! <= low) {
        if (keys[2 * place - 1] === low) return [rows[place - 1]!, unsortedRows[at]!];
        break;
      }
      keys[2 * place] = keys[2 * place - 2]!;
      keys[2 * place + 1] = keys[2 * place - 1]!;
      rows[place] = rows[place - 1]!;
    }
    keys[2 * place] = high;
    keys[2 * place + 1] = low;
    rows[place] = unsortedRows[at]!;
  }
  return undefined;
}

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
  readonly text: TextPage[] = [];
  private readonly keepsText: boolean;
  private keys: Int32Array = new Int32Array(0);
  private witness = 0;
  private nextNumber: number | undefined;

  constructor(keepsText: boolean) {
    this.keepsText = keepsText;
  }

  add({ firstRow, bytes }: TextPage, rows: number): void {
    this.keys = withRoom(this.keys, 2 * (firstRow + rows));
    this.witness = (this.witness + hashPage(bytes, this.keys.subarray(2 * firstRow))) | 0;
    this.nextNumber = countOn(bytes, this.nextNumber ?? (bytes[0] === ZERO ? 0 : 1));
    if (this.keepsText) this.text.push({ firstRow, bytes: new Uint8Array(bytes) });
  }

  finish(rowCount: number): RowIds | Repeat {
    const keys = this.keys.subarray(0, 2 * rowCount);
    const rows = new Uint32Array(rowCount);
    const bits = Math.min(FIRST_PASS_BITS, Math.max(1, 21 - Math.clz32(rowCount)));
    let start = 0;
    for (const end of deal(keys, rows, bits)) {
      const repeat = sortBucket(keys.subarray(2 * start, 2 * end), rows.subarray(start, end), bits);
      if (repeat) return repeat.sort((a, b) => a - b);
      start = end;
    }
    return { text: this.text, keys, rows, witness: this.witness, counting: !Number.isNaN(this.nextNumber) };
  }
}
