// Sorts the hashes of ids, which finds duplicates and lets two runs be matched in one pass.
// Hashes are spread evenly, so their leading bits say where each belongs without a comparison.
import { accumulate, firstRows } from './typed-arrays.js';

/** Two rows with the same key. */
export type Duplicate = [first: number, second: number];

/** 64-bit keys as two words each, and the row of each. */
interface Keyed {
  keys: Int32Array;
  rows: Uint32Array;
}

const MOST_BUCKET_BITS = 10;
/** So few keys need no buckets. */
const BITS_IN_CACHE = 15;
const SIGN = 1 << 31;

/** The `bits` of a key that follow its first `skipped`. */
function slotOf(high: number, skipped: number, bits: number): number {
  return ((high ^ SIGN) << skipped) >>> (32 - bits);
}

function countSlots(keys: Int32Array, skipped: number, bits: number, sizes: Int32Array): void {
  for (let at = 0; at < keys.length; at += 2) sizes[slotOf(keys[at]!, skipped, bits) + 1]!++;
}

/** Writes where each slot starts, and where the last ends. */
function slotStarts(keys: Int32Array, skipped: number, bits: number, starts: Int32Array): void {
  countSlots(keys, skipped, bits, starts.fill(0));
  accumulate(starts);
}

/** Swaps each key of a stretch into its bucket. What comes back waits for the next sweep, so no swap waits for another. */
function sweep({ keys, rows }: Keyed, next: Int32Array, bits: number, from: number, to: number): void {
  for (let at = from; at < to; at++) {
    const high = keys[2 * at]!;
    const low = keys[2 * at + 1]!;
    const row = rows[at]!;
    const place = next[slotOf(high, 0, bits)]!++;
    keys[2 * at] = keys[2 * place]!;
    keys[2 * at + 1] = keys[2 * place + 1]!;
    rows[at] = rows[place]!;
    keys[2 * place] = high;
    keys[2 * place + 1] = low;
    rows[place] = row;
  }
}

/** Deals the keys, in place, into buckets small enough to sort within the cache. Returns where each starts. */
function deal(all: Keyed, bits: number): Int32Array {
  const starts = new Int32Array((1 << bits) + 1);
  slotStarts(all.keys, 0, bits, starts);
  const next = starts.slice();
  for (let open = [...next.keys()].slice(0, -1); open.length > 0;) {
    for (const bucket of open) sweep(all, next, bits, next[bucket]!, starts[bucket + 1]!);
    open = open.filter((bucket) => next[bucket]! < starts[bucket + 1]!);
  }
  return starts;
}

function scatter(from: Keyed, { keys, rows }: Keyed, next: Int32Array, skipped: number, bits: number): void {
  for (let at = 0; at < rows.length; at++) {
    const high = from.keys[2 * at]!;
    const place = next[slotOf(high, skipped, bits)]!++;
    keys[2 * place] = high;
    keys[2 * place + 1] = from.keys[2 * at + 1]!;
    rows[place] = from.rows[at]!;
  }
}

/** An insertion sort, for keys that are nearly in order. */
function settle({ keys, rows }: Keyed): Duplicate | undefined {
  for (let at = 1; at < rows.length; at++) {
    const high = keys[2 * at]!;
    if (keys[2 * at - 2]! < high) continue;
    const low = keys[2 * at + 1]!;
    const row = rows[at]!;
    let place = at;
    for (; place > 0 && keys[2 * place - 2]! >= high; place--) {
      if (keys[2 * place - 2] === high && keys[2 * place - 1]! <= low) {
        if (keys[2 * place - 1] === low) return [rows[place - 1]!, row];
        break;
      }
      keys[2 * place] = keys[2 * place - 2]!;
      keys[2 * place + 1] = keys[2 * place - 1]!;
      rows[place] = rows[place - 1]!;
    }
    keys[2 * place] = high;
    keys[2 * place + 1] = low;
    rows[place] = row;
  }
  return undefined;
}

/** Sorts `keys` in place, and returns the row that each came from, or two rows that share one. */
export function sortKeys(keys: Int32Array): Uint32Array | Duplicate {
  const rows = firstRows(keys.length / 2);
  const sizeBits = 32 - Math.clz32(rows.length);
  const bucketBits = sizeBits <= BITS_IN_CACHE ? 0 : Math.min(MOST_BUCKET_BITS, sizeBits - 11);
  const slotBits = Math.max(1, sizeBits - bucketBits + 1);
  const starts = bucketBits > 0 ? deal({ keys, rows }, bucketBits) : Int32Array.of(0, rows.length);
  const next = new Int32Array((1 << slotBits) + 1);
  for (let at = 1; at < starts.length; at++) {
    const [start, end] = [starts[at - 1]!, starts[at]!];
    const bucket = { keys: keys.subarray(2 * start, 2 * end), rows: rows.subarray(start, end) };
    slotStarts(bucket.keys, bucketBits, slotBits, next);
    scatter({ keys: bucket.keys.slice(), rows: bucket.rows.slice() }, bucket, next, bucketBits, slotBits);
    const duplicate = settle(bucket);
    if (duplicate) return duplicate.sort((a, b) => a - b);
  }
  return rows;
}
