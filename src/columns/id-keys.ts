// Ids are compared by hash. The hash is part of the snapshot format: never change it.
import { crc32 } from 'node:zlib';
import { END_OF_CELL } from './packed-text.js';
import { bytesOf } from './typed-arrays.js';

const { imul } = Math;

function scramble(word: number): number {
  const once = imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/**
 * Writes a 64-bit key for each cell of the page into `keys`, and the low bits of a second, independent hash into
 * `checks`. Returns the sum of the second hashes.
 */
export function hashPage(bytes: Uint8Array, keys: Int32Array, checks: Uint16Array): number {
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
    second = scramble(second);
    checks[key >> 1] = second;
    sum = (sum + second) | 0;
  }
  return sum;
}

/** That sum for all rows but the ascending `kept`, in its low 16 bits. */
export function checksumOfOthers(checks: Uint16Array, kept: Uint32Array): number {
  let checksum = 0;
  for (let row = 0, next = 0; row < checks.length; row++) {
    if (kept[next] === row) next++;
    else checksum += checks[row]!;
  }
  return checksum;
}

/** A hash of some keys that depends on their order. */
export function sequenceOf(keys: Int32Array): number {
  return crc32(bytesOf(keys));
}

/** The key of one text, for names that a snapshot must recognise but not hold. */
export function keyOf(text: string): string {
  const key = new Int32Array(2);
  hashPage(Buffer.concat([Buffer.from(text), Uint8Array.of(END_OF_CELL)]), key, new Uint16Array(1));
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
