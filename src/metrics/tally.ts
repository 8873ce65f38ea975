import { countCodes, sumOf } from '../columns/typed-arrays.js';
import type { Outcomes } from '../model/result.js';
import { countsOf, ENOUGH_ROWS, NO_ANSWER, weightsOf, type Answers } from '../model/rows.js';

/** By class code: the weight of its rows, of those predicted as it, and of those rightly so. */
export interface Tally {
  total: number;
  support: Float64Array;
  predicted: Float64Array;
  hits: Float64Array;
  /** Every sum is a whole number, so ratios of them can be compared exactly. */
  isWhole: boolean;
}

export function emptyTally(labelCount: number): Tally {
  const zeros = (): Float64Array => new Float64Array(labelCount);
  return { total: 0, support: zeros(), predicted: zeros(), hits: zeros(), isWhole: false };
}

/** Counts into `tally`, replacing what it held. */
export function retally(tally: Tally, truth: Uint16Array, predicted: Uint16Array, weights: Float64Array | null): Tally {
  const [support, answered, hits] = [tally.support.fill(0), tally.predicted.fill(0), tally.hits.fill(0)];
  let total = 0;
  for (let row = 0; row < truth.length; row++) {
    const weight = weights ? weights[row]! : 1;
    total += weight;
    support[truth[row]!]! += weight;
    answered[predicted[row]!]! += weight;
    if (truth[row] === predicted[row]) hits[truth[row]!]! += weight;
  }
  tally.total = total;
  return tally;
}

export function tallyOf(answers: Answers, labelCount: number): Tally {
  const weights = weightsOf(answers);
  const tally = retally(emptyTally(labelCount), answers.truth, answers.predicted, weights);
  return { ...tally, isWhole: Number.isSafeInteger(tally.total) && (weights?.every(Number.isInteger) ?? true) };
}

/** The number of rows of each class, whatever they weigh. */
export function classSizes(answers: Answers, labelCount: number): Float64Array {
  return countCodes(answers.truth, labelCount, countsOf(answers));
}

export function rowCount(answers: Answers): number {
  const counts = countsOf(answers);
  return counts ? sumOf(counts) : answers.truth.length;
}

export function outcomesOf({ total, support, predicted, hits }: Tally, code: number): Outcomes {
  const tp = hits[code]!;
  const fp = predicted[code]! - tp;
  const fn = support[code]! - tp;
  return { tp, fp, fn, tn: total - tp - fp - fn };
}

/** A rare answer that is no class may quote the row it was given for, so it loses its text. */
export function maskRareAnswers(labels: string[], answers: Answers): string[] {
  const sizes = classSizes(answers, labels.length);
  const given = countCodes(answers.predicted, labels.length, countsOf(answers));
  let masked = 0;
  return labels.map((label, code) =>
    code !== NO_ANSWER && sizes[code] === 0 && given[code]! < ENOUGH_ROWS ? `(other answer ${++masked})` : label,
  );
}
