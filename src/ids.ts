// Ids are compared by hash. The hash is part of the snapshot format: never change it.
import type { TextPage } from './run.js';

/** Ends each cell of a page. It never occurs in UTF-8. */
export const END_OF_CELL = 0xff;
/** Parts an id of several columns. */
export const BETWEEN_COLUMNS = 0x1f;

const { imul } = Math;

function scramble(word: number): number {
  const once = imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** Writes a 64-bit key and a 32-bit witness for each cell of the page into `hashes`, and returns how many cells. */
export function hashPage(bytes: Uint8Array, hashes: Uint32Array): number {
  let cells = 0;
  for (let at = 0; at < bytes.length; at++, cells++) {
    let high = 0x243f6a88;
    let low = 0x13198a2e;
    let witness = 0x299f31d0;
    for (let byte = bytes[at]!; byte !== END_OF_CELL; byte = bytes[++at]!) {
      high = imul(high ^ byte, 0x2c1b3c6d);
      low = imul(low ^ byte, 0x297a2d39);
      witness = imul(witness ^ byte, 0x1b873593);
      high ^= high >>> 15;
      low = (low ^ (low >>> 13)) + high;
      witness ^= witness >>> 14;
    }
    hashes[3 * cells] = scramble(high ^ scramble(low));
    hashes[3 * cells + 1] = scramble(low);
    hashes[3 * cells + 2] = scramble(witness);
  }
  return cells;
}

export const ROWS_A_PAGE = 4096;

/** The witness of the rows that `includes` picks. */
export function witnessOf(text: TextPage[], includes: (row: number) => boolean): number {
  const hashes = new Uint32Array(3 * ROWS_A_PAGE);
  let witness = 0;
  for (const { firstRow, bytes } of text) {
    const cells = hashPage(bytes, hashes);
    for (let cell = 0; cell < cells; cell++) {
      if (includes(firstRow + cell)) witness = (witness + hashes[3 * cell + 2]!) | 0;
    }
  }
  return witness;
}

/** The key of one text, for names that a snapshot must recognise but not hold. */
export function keyOf(text: string): string {
  const hashes = new Uint32Array(3);
  hashPage(Uint8Array.of(...Buffer.from(text), END_OF_CELL), hashes);
  return `${hashes[0]!.toString(36)}.${hashes[1]!.toString(36)}`;
}

export function textAt(text: TextPage[], row: number): string {
  const { firstRow, bytes } = text.findLast((page) => page.firstRow <= row)!;
  let start = 0;
  for (let skipped = firstRow; skipped < row; skipped++) start = bytes.indexOf(END_OF_CELL, start) + 1;
  const cell = Buffer.from(bytes.subarray(start, bytes.indexOf(END_OF_CELL, start))).toString();
  return cell.replaceAll(String.fromCharCode(BETWEEN_COLUMNS), ', ');
}

/** For each key of `keys`, its position in `others`, or -1. Both are in ascending order. */
export function matchKeys(keys: Uint32Array, others: Uint32Array): Int32Array {
  const found = new Int32Array(keys.length / 2);
  for (let at = 0, other = 0; at < keys.length; at += 2) {
    const high = keys[at]!;
    const low = keys[at + 1]!;
    while (other < others.length && (others[other]! < high || (others[other] === high && others[other + 1]! < low))) {
      other += 2;
    }
    found[at >> 1] = other < others.length && others[other] === high && others[other + 1] === low ? other >> 1 : -1;
  }
  return found;
}
