import { countCodes, sumOf } from '../columns/typed-arrays.js';
import type { Outcomes } from '../model/result.js';
import {
  countsOf,
  ENOUGH_ROWS,
  NO_ANSWER,
  weightsOf,
  type Confusion,
  type PlainAnswers,
  type Rows,
  type SetTotals,
} from '../model/rows.js';

/** By class code: the weight of its rows, of those predicted as it, and of those rightly so. */
export interface Tally {
  total: number;
  support: Float64Array;
  predicted: Float64Array;
  hits: Float64Array;
  /** Every sum is a whole number, so ratios of them can be compared exactly. */
  isWhole: boolean;
  sets?: SetTotals;
  /** By code, whether an answer is a class. Absent where nobody asks. */
  isClass?: Uint8Array;
}

export function emptyTally(labelCount: number): Tally {
  const zeros = (): Float64Array => new Float64Array(labelCount);
  return { total: 0, support: zeros(), predicted: zeros(), hits: zeros(), isWhole: false };
}

/** Counts into `tally`, replacing what it held. */
export function retally(tally: Tally, truth: Uint16Array, predicted: Uint16Array, weights: Float64Array | null): Tally {
  const { support, predicted: answered, hits } = tally;
  // For the few classes of most redraws, three calls of `fill` take longer than the counting.
  for (let code = 0; code < hits.length; code++) support[code] = answered[code] = hits[code] = 0;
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

/** A division of the rows. */
export interface RowGroups {
  count: number;
  ofRow: Uint16Array;
}

export function talliesOf(
  { truth, predicted, weights }: Rows<Uint16Array>,
  labelCount: number,
  groups: RowGroups,
): Tally[] {
  const tallies = Array.from({ length: groups.count }, () => emptyTally(labelCount));
  const totals = countCodes(groups.ofRow, groups.count, weights);
  for (let row = 0; row < truth.length; row++) {
    const tally = tallies[groups.ofRow[row]!]!;
    const weight = weights ? weights[row]! : 1;
    tally.support[truth[row]!]! += weight;
    tally.predicted[predicted[row]!]! += weight;
    if (truth[row] === predicted[row]) tally.hits[truth[row]!]! += weight;
  }
  return tallies.map((tally, group) => ({ ...tally, total: totals[group]! }));
}

function setsOf(answers: PlainAnswers): SetTotals | undefined {
  return answers.kind === 'confusion' ? answers.sets : undefined;
}

export function tallyOf(answers: PlainAnswers, labelCount: number): Tally {
  const [weights, sets] = [weightsOf(answers), setsOf(answers)];
  const tally = retally(emptyTally(labelCount), answers.truth, answers.predicted, weights);
  // Among label sets, that code only stands opposite misses and false alarms.
  if (sets) tally.support[NO_ANSWER] = tally.predicted[NO_ANSWER] = 0;
  const sums = [sets?.total ?? tally.total, sets?.exactMatches ?? 0, sets?.nonAnswers ?? 0];
  return {
    ...tally,
    total: sums[0]!,
    sets,
    isWhole: sums.every(Number.isSafeInteger) && (weights?.every(Number.isInteger) ?? true),
  };
}

/** The same cells, with every row counting alike. */
export function unweighted(confusion: Confusion): Confusion {
  const { sets } = confusion;
  return { ...confusion, weights: null, sets: sets && { ...sets, total: sets.rows } };
}

/** The number of rows of each class, whatever they weigh. */
export function classSizes(answers: PlainAnswers, labelCount: number): Float64Array {
  return countCodes(answers.truth, labelCount, countsOf(answers)).fill(0, NO_ANSWER, NO_ANSWER + 1);
}

export function rowCount(answers: PlainAnswers): number {
  const counts = countsOf(answers);
  return setsOf(answers)?.rows ?? (counts ? sumOf(counts) : answers.truth.length);
}

export function outcomesOf({ total, support, predicted, hits }: Tally, code: number): Outcomes {
  const tp = hits[code]!;
  const fp = predicted[code]! - tp;
  const fn = support[code]! - tp;
  const tn = total - tp - fp - fn;
  // With fractional weights, nothing comes out as a speck.
  return { tp, fp, fn, tn: tn > total * 1e-14 ? tn : 0 };
}

/** A rare answer that is no class may quote the row it was given for, so it loses its text. */
export function maskRareAnswers(labels: string[], answers: Confusion): string[] {
  const sizes = classSizes(answers, labels.length);
  const given = countCodes(answers.predicted, labels.length, countsOf(answers));
  let masked = 0;
  return labels.map((label, code) =>
    code !== NO_ANSWER && sizes[code] === 0 && given[code]! < ENOUGH_ROWS ? `(other answer ${++masked})` : label,
  );
}
