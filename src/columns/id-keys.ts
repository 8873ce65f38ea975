// Ids are compared by hash. The hash is part of the snapshot format: never change it.
import { CellReader, END_OF_CELL, type TextPage } from './packed-text.js';

const { imul } = Math;

function scramble(word: number): number {
  const once = imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** Writes a 64-bit key for each cell of the page into `keys`, and returns the sum of a second, independent hash of each. */
export function hashPage(bytes: Uint8Array, keys: Int32Array): number {
  let sum = 0;
  for (let at = 0, key = 0; at < bytes.length; at++, key += 2) {
    let high = 0x243f6a88;
    let low = 0x13198a2e;
    let second = 0x299f31d0;
    for (let byte = bytes[at]!; byte !== END_OF_CELL; byte = bytes[++at]!) {
      high = imul(high ^ byte, 0x2c1b3c6d);
      low = imul(low ^ byte, 0x297a2d39);
      second = imul(second ^ byte, 0x1b873593);
      high ^= high >>> 15;
      low = ((low ^ (low >>> 13)) + high) | 0;
      second ^= second >>> 14;
    }
    low = scramble(low);
    keys[key] = scramble(high ^ low);
    keys[key + 1] = low;
    sum = (sum + scramble(second)) | 0;
  }
  return sum;
}

/** That sum for all rows but the ascending `kept`. */
export function checksumOfOthers(text: TextPage[], kept: Uint32Array): number {
  const key = new Int32Array(2);
  let [checksum, next] = [0, 0];
  for (const page of text) {
    for (const reader = new CellReader(page); reader.next();) {
      if (kept[next] === reader.row) next++;
      else checksum = (checksum + hashPage(reader.cell(), key)) | 0;
    }
  }
  return checksum;
}

/** The key of one text, for names that a snapshot must recognise but not hold. */
export function keyOf(text: string): string {
  const key = new Int32Array(2);
  hashPage(Buffer.concat([Buffer.from(text), Uint8Array.of(END_OF_CELL)]), key);
  return key.join();
}

/** Calls `onMatch` with the positions of each key that both lists have. Both are in ascending order. */
export function matchKeys(keys: Int32Array, others: Int32Array, onMatch: (key: number, other: number) => void): void {
  for (let at = 0, other = 0; at < keys.length && other < others.length;) {
    const order = keys[at] === others[other] ? keys[at + 1]! - others[other + 1]! : keys[at]! - others[other]!;
    if (order === 0) onMatch(at >> 1, other >> 1);
    if (order <= 0) at += 2;
    if (order >= 0) other += 2;
  }
}
