// Which rows went from right to wrong, and which the other way.
import { areSameAt, codesAt, hasCode, isSets, lengthOf, type Labels } from '../columns/labels.js';
import type { Rows } from '../model/rows.js';

/** Bits, since a row of label sets can have both. */
export const [BROKE, FIXED] = [1, 2];

/** What most repeats had right and most now have wrong has broken. */
function flipOf(before: Labels[], now: Labels[], isRight: (labels: Labels) => boolean): number {
  const lead = (repeats: Labels[]): number => repeats.reduce((sum, labels) => sum + (isRight(labels) ? 1 : -1), 0);
  const [was, is] = [lead(before), lead(now)];
  return was > 0 && is < 0 ? BROKE : was < 0 && is > 0 ? FIXED : 0;
}

/** Answers that are no class count as one label, because a snapshot may have lost their text. */
function flipAt(truth: Labels, before: Labels[], now: Labels[], row: number, classCount: number): number {
  if (!isSets(truth)) return flipOf(before, now, (labels) => areSameAt(labels, truth, row));
  let flip = flipOf(before, now, (labels) => (codesAt(labels, row).at(-1) ?? 0) <= classCount);
  for (const answers of [...before, ...now])
    for (const code of codesAt(answers, row))
      if (code <= classCount)
        flip |= flipOf(before, now, (labels) => hasCode(labels, row, code) === hasCode(truth, row, code));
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
  const [first, ...others] = [...before, ...now] as [Labels, ...Labels[]];
  const flips = new Uint8Array(lengthOf(truth));
  if (!isSets(truth) && others.length === 1)
    return flipsOfLabels(truth, first as Uint16Array, others[0] as Uint16Array, flips);
  for (let row = 0; row < flips.length; row++) {
    let same = 0;
    while (same < others.length && areSameAt(first, others[same]!, row)) same++;
    if (same < others.length) flips[row] = flipAt(truth, before, now, row, classCount);
  }
  return flips;
}

export function countFlips(flips: Uint8Array): { fixed: number; broken: number } {
  let [fixed, broken] = [0, 0];
  for (let row = 0; row < flips.length; row++) {
    broken += flips[row]! & BROKE;
    fixed += flips[row]! >> 1;
  }
  return { fixed, broken };
}
