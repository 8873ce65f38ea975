// Which classes of the baseline are which classes of the candidate.
import { labelFinder } from '../model/labels.js';
import { restLabel, type Run } from '../model/run.js';
import type { Settings } from '../settings/parse.js';
import type { Classes } from './sides/side.js';

/** The labels of both sides under the candidate's codes. */
export interface Alignment extends Classes {
  /** The shared code of each of the baseline's labels. */
  fromBaseline: number[];
  /** By shared code, the rows of each class in the baseline's own truth. */
  baselineSizes: Float64Array;
}

export function classesOf({ labels, classCount, positive, threshold }: Run): Classes {
  const rest = threshold !== null && positive !== null ? labels.indexOf(restLabel(labels[positive]!)) : -1;
  return { labels, classCount, positive, rest: rest < 0 ? null : rest };
}

/** `label-map` renames a class that today's truth lacks, but never merges two classes. */
export function alignLabels(
  run: Run,
  baselineLabels: string[],
  support: ArrayLike<number>,
  { labelMap, caseSensitive }: Settings,
): Alignment {
  const labels = [...run.labels];
  const find = labelFinder(run.labels, caseSensitive);
  const isClass = (code: number | undefined): code is number => code !== undefined && code <= run.classCount;
  const codes = baselineLabels.map((label) => find(label));
  const findInBaseline = labelFinder(baselineLabels, caseSensitive);
  for (const { from, to } of labelMap) {
    const [old, renamed] = [findInBaseline(from), find(to)];
    if (old === undefined || !support[old] || isClass(codes[old]) || !isClass(renamed)) continue;
    if (!codes.some((code, at) => code === renamed && support[at])) codes[old] = renamed;
  }
  const fromBaseline = codes.map((code, at) => code ?? labels.push(baselineLabels[at]!) - 1);
  const baselineSizes = new Float64Array(labels.length);
  fromBaseline.forEach((code, at) => (baselineSizes[code]! += support[at]!));
  return { ...classesOf(run), labels, fromBaseline, baselineSizes };
}
