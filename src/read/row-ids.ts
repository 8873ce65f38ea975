// Sorts ids by their hash, which finds repeats and lets two runs be matched in one pass.
import { END_OF_CELL, hashPage, ROWS_A_PAGE } from '../ids.js';
import type { RowIds, TextPage } from '../run.js';

/** Two rows with the same key. */
export type Repeat = [first: number, second: number];

const ZERO = 48;
const FIRST_PASS_BITS = 10;

/** Whether the ids are 0, 1, 2, … or 1, 2, 3, … */
function merelyCounts(text: TextPage[]): boolean {
  let expected = text[0]!.bytes[0] === ZERO ? 0 : 1;
  for (const { bytes } of text) {
    for (let at = 0, value = 0; at < bytes.length; at++) {
      const digit = bytes[at]! - ZERO;
      if (digit >= 0 && digit <= 9) value = value * 10 + digit;
      else if (bytes[at] !== END_OF_CELL || value !== expected++) return false;
      else value = 0;
    }
  }
  return true;
}

/** Turns bucket sizes, shifted up by one place, into where each bucket starts. */
function accumulate(sizes: Uint32Array): void {
  for (let bucket = 1; bucket < sizes.length; bucket++) sizes[bucket]! += sizes[bucket - 1]!;
}

/** Deals the keys into buckets small enough to sort within the cache. Hashing twice saves holding them twice. */
function deal(
  text: TextPage[],
  keys: Uint32Array,
  rows: Uint32Array,
  bits: number,
): { ends: Uint32Array; witness: number } {
  const hashes = new Uint32Array(3 * ROWS_A_PAGE);
  const next = new Uint32Array((1 << bits) + 1);
  let witness = 0;
  for (const { bytes } of text) {
    const cells = hashPage(bytes, hashes);
    for (let cell = 0; cell < cells; cell++) {
      next[(hashes[3 * cell]! >>> (32 - bits)) + 1]!++;
      witness = (witness + hashes[3 * cell + 2]!) | 0;
    }
  }
  accumulate(next);
  for (const { firstRow, bytes } of text) {
    const cells = hashPage(bytes, hashes);
    for (let cell = 0; cell < cells; cell++) {
      const place = next[hashes[3 * cell]! >>> (32 - bits)]!++;
      keys[2 * place] = hashes[3 * cell]!;
      keys[2 * place + 1] = hashes[3 * cell + 1]!;
      rows[place] = firstRow + cell;
    }
  }
  return { ends: next.subarray(0, -1), witness };
}

/** Sorts keys that agree in their first `sharedBits`. Hashes are even, so each lands beside its place at once. */
function sortBucket(keys: Uint32Array, rows: Uint32Array, sharedBits: number): Repeat | undefined {
  const [unsortedKeys, unsortedRows] = [keys.slice(), rows.slice()];
  const shift = Math.max(Math.clz32(rows.length | 1), sharedBits);
  const starts = new Uint32Array((1 << (32 - shift)) + 1);
  for (let at = 0; at < rows.length; at++) starts[((unsortedKeys[2 * at]! << sharedBits) >>> shift) + 1]!++;
  accumulate(starts);
  const next = starts.slice();
  for (let at = 0; at < rows.length; at++) {
    const high = unsortedKeys[2 * at]!;
    const low = unsortedKeys[2 * at + 1]!;
    const slot = (high << sharedBits) >>> shift;
    let place = next[slot]!++;
    for (; place > starts[slot]!; place--) {
      const order = keys[2 * place - 2]! - high || keys[2 * place - 1]! - low;
      if (order === 0) return [rows[place - 1]!, unsortedRows[at]!];
      if (order < 0) break;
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

export function indexIds(text: TextPage[], rowCount: number): RowIds | Repeat {
  const keys = new Uint32Array(2 * rowCount);
  const rows = new Uint32Array(rowCount);
  const bits = Math.min(FIRST_PASS_BITS, Math.max(1, 20 - Math.clz32(rowCount)));
  const { ends, witness } = deal(text, keys, rows, bits);
  let start = 0;
  for (const end of ends) {
    const repeat = sortBucket(keys.subarray(2 * start, 2 * end), rows.subarray(start, end), bits);
    if (repeat) return repeat;
    start = end;
  }
  return { text, keys, rows, witness, counting: merelyCounts(text) };
}
