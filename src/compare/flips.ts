// Which rows went from right to wrong, and which the other way.
import { areSameAt, hasCode, isSets, lengthOf, type Labels, type LabelSets } from '../columns/labels.js';
import type { Rows } from '../model/rows.js';

/** Bits, since a row of label sets can have both. */
export const [BROKE, FIXED] = [1, 2];

/** What most repeats had right and most now have wrong has broken. `was` and `is` are by how many right outnumbers wrong. */
function flipOf(was: number, is: number): number {
  return was > 0 && is < 0 ? BROKE : was < 0 && is > 0 ? FIXED : 0;
}

/** By how many the repeats that gave `code` outnumber the others. */
function leadOf(repeats: Labels[], row: number, code: number): number {
  let lead = 0;
  for (const labels of repeats) lead += hasCode(labels, row, code) ? 1 : -1;
  return lead;
}

/** Likewise for the repeats that gave only classes. */
function leadOfKnown(repeats: LabelSets[], row: number, classCount: number): number {
  let lead = 0;
  for (const { starts, codes } of repeats)
    lead += starts[row + 1]! > starts[row]! && codes[starts[row + 1]! - 1]! > classCount ? -1 : 1;
  return lead;
}

/** Answers that are no class count as one label, because a snapshot may have lost their text. */
function flipOfSets(truth: LabelSets, sides: LabelSets[][], all: LabelSets[], row: number, classCount: number): number {
  const [before, now] = [sides[0]!, sides[1]!];
  let flip = flipOf(leadOfKnown(before, row, classCount), leadOfKnown(now, row, classCount));
  for (const { starts, codes } of all) {
    for (let at = starts[row]!; at < starts[row + 1]! && codes[at]! <= classCount; at++) {
      const was = leadOf(before, row, codes[at]!);
      const is = leadOf(now, row, codes[at]!);
      if (was !== is) flip |= hasCode(truth, row, codes[at]!) ? flipOf(was, is) : flipOf(-was, -is);
    }
  }
  return flip;
}

/** The usual case, in a loop of its own. */
function flipsOfLabels(truth: Uint16Array, before: Uint16Array, now: Uint16Array, flips: Uint8Array): Uint8Array {
  for (let row = 0; row < truth.length; row++)
    if (before[row] !== now[row]) flips[row] = before[row] === truth[row] ? BROKE : now[row] === truth[row] ? FIXED : 0;
  return flips;
}

/** For each of the rows that both sides answered. */
export function flipsBetween(baseline: Rows[], candidate: Rows[], classCount: number): Uint8Array {
  const { truth } = candidate[0]!;
  const [before, now] = [baseline, candidate].map((repeats) => repeats.map(({ predicted }) => predicted)) as [
    Labels[],
    Labels[],
  ];
  const [sides, all] = [
    [before, now],
    [...before, ...now],
  ];
  const [first, ...others] = all as [Labels, ...Labels[]];
  const flips = new Uint8Array(lengthOf(truth));
  if (!isSets(truth) && others.length === 1)
    return flipsOfLabels(truth, first as Uint16Array, others[0] as Uint16Array, flips);
  for (let row = 0; row < flips.length; row++) {
    let same = 0;
    while (same < others.length && areSameAt(first, others[same]!, row)) same++;
    if (same === others.length) continue;
    flips[row] = isSets(truth)
      ? flipOfSets(truth, sides as LabelSets[][], all as LabelSets[], row, classCount)
      : flipOf(leadOf(before, row, truth[row]!), leadOf(now, row, truth[row]!));
  }
  return flips;
}

export function countFlips(flips: Uint8Array): { fixed: number; broken: number } {
  let fixed = 0;
  let broken = 0;
  for (let row = 0; row < flips.length; row++) {
    broken += flips[row]! & BROKE;
    fixed += flips[row]! >> 1;
  }
  return { fixed, broken };
}
