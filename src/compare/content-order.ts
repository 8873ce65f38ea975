// An order of paired rows that depends on what they hold, so that shuffling a file cannot move an interval.
import { isSets, lengthOf, type Labels } from '../columns/labels.js';
import { firstRows } from '../columns/typed-arrays.js';
import type { Rows } from '../model/rows.js';

function mix(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x9e3779b1) + 1;
  return mixed ^ (mixed >>> 15);
}

/** Answers that are no class count as one, because a snapshot may have lost their text. */
function mixIn(hashes: Uint32Array, labels: Labels, unknown: number): void {
  const { codes, starts } = isSets(labels) ? labels : { codes: labels, starts: null };
  for (let row = 0, at = 0; row < hashes.length; row++) {
    let hash = hashes[row]!;
    for (const end = starts ? starts[row + 1]! : row + 1; at < end; at++)
      hash = mix(hash, Math.min(codes[at]!, unknown));
    hashes[row] = mix(hash, -1);
  }
}

/** One pass of a radix sort, whose time grows only with the number of rows. */
function sortBy(hashes: Uint32Array, rows: Uint32Array, shift: number): Uint32Array {
  const [next, sorted] = [new Uint32Array(0x10001), new Uint32Array(rows.length)];
  for (let row = 0; row < rows.length; row++) next[((hashes[row]! >>> shift) & 0xffff) + 1]!++;
  for (let digit = 1; digit < next.length; digit++) next[digit]! += next[digit - 1]!;
  for (let at = 0; at < rows.length; at++) sorted[next[(hashes[rows[at]!]! >>> shift) & 0xffff]!++] = rows[at]!;
  return sorted;
}

export function orderByContent(baseline: Rows, { truth, predicted, weights }: Rows, classCount: number): Uint32Array {
  const hashes = new Uint32Array(new Float32Array(weights ?? new Float32Array(lengthOf(truth))).buffer);
  for (const labels of [truth, baseline.predicted, predicted]) mixIn(hashes, labels, classCount + 1);
  return sortBy(hashes, sortBy(hashes, firstRows(hashes.length), 0), 16);
}
