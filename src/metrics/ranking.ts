// Only the positives are sorted. Each negative is then placed among them, which is several times quicker.
import type { Ranking } from '../model/result.js';
import { accumulate } from '../columns/typed-arrays.js';
import { ratesOf } from './ratios.js';

const CURVE_STEPS = 100;

interface Scored {
  scores: Float64Array;
  truth: Uint16Array;
  positive: number;
}

/** Ascending scores, with an even grid over them that narrows a search to a step or two. */
interface Grid {
  cuts: Float64Array;
  lowest: number;
  scale: number;
  /** The first cut in or after each cell. */
  starts: Int32Array;
}

function cellOf(score: number, lowest: number, scale: number, cells: number): number {
  const cell = (score - lowest) * scale;
  return cell > 0 ? (cell < cells ? cell | 0 : cells - 1) : 0;
}

function countCells({ cuts, lowest, scale, starts }: Grid): void {
  for (let cut = 0; cut < cuts.length; cut++) starts[cellOf(cuts[cut]!, lowest, scale, cuts.length) + 1]!++;
}

function gridOver(cuts: Float64Array): Grid {
  const lowest = cuts[0]!;
  const scale = (cuts.length - 1) / (cuts.at(-1)! - lowest);
  const grid = { cuts, lowest, scale, starts: new Int32Array(cuts.length + 1) };
  countCells(grid);
  accumulate(grid.starts);
  return grid;
}

/** How many of the ascending `cuts` are below the score, given that the answer lies from `first` to `end`. */
function countBelow(cuts: Float64Array, score: number, first = 0, end = cuts.length): number {
  while (first < end) {
    const middle = (first + end) >>> 1;
    if (cuts[middle]! < score) first = middle + 1;
    else end = middle;
  }
  return first;
}

/** Counts the negatives just below cut n at 2n, and those equal to it at 2n + 1. */
function placeNegatives({ scores, truth, positive }: Scored, grid: Grid, counts: Int32Array): void {
  const { cuts, lowest, scale, starts } = grid;
  for (let row = 0; row < scores.length; row++) {
    if (truth[row] === positive) continue;
    const score = scores[row]!;
    const cell = cellOf(score, lowest, scale, cuts.length);
    const end = starts[cell + 1]!;
    const cut = countBelow(cuts, score, starts[cell], end);
    counts[cut < end && cuts[cut] === score ? 2 * cut + 1 : 2 * cut]!++;
  }
}

function positiveScores({ scores, truth, positive }: Scored): Float64Array {
  const positives = new Float64Array(scores.length);
  let count = 0;
  for (let row = 0; row < scores.length; row++) if (truth[row] === positive) positives[count++] = scores[row]!;
  return positives.subarray(0, count);
}

/** Read as integers, floats sort faster, and in the same order but for the negative ones, which come out reversed. */
function ascending(scores: Float64Array): Float64Array {
  const bits = new BigInt64Array(scores.buffer, scores.byteOffset, scores.length).sort();
  const firstPositive = bits.findIndex((value) => value >= 0n);
  scores.subarray(0, firstPositive < 0 ? undefined : firstPositive).reverse();
  return scores;
}

/** The range of the finite scores, widened to 0 and 1. */
function rangeOf(scores: Float64Array): Float64Array {
  const range = Float64Array.of(0, 1);
  for (let row = 0; row < scores.length; row++) {
    const score = scores[row]!;
    if (score < range[0]! && score > -Infinity) range[0] = score;
    if (score > range[1]! && score < Infinity) range[1] = score;
  }
  return range;
}

/** Two ascending lists as one. */
function merge(many: Float64Array, few: Float64Array): Float64Array {
  const merged = new Float64Array(many.length + few.length);
  let taken = 0;
  few.forEach((value, at) => {
    const end = countBelow(many, value);
    merged.set(many.subarray(taken, end), taken + at);
    merged[end + at] = value;
    taken = end;
  });
  merged.set(many.subarray(taken), taken + few.length);
  return merged;
}

/** To two digits, counted from 1 for a probability that is close to it. */
function roundOff(score: number): number {
  const rounded = (value: number): number => Number(value.toPrecision(2));
  return score > 0.9 && score < 1 ? Number((1 - rounded(1 - score)).toFixed(12)) : rounded(score);
}

/** Even steps over the range, and rounded quantiles of the positives for scores that crowd at one end. */
function curveThresholds(positives: Float64Array, [lowest = 0, highest = 1]: Float64Array): Float64Array {
  const thresholds = [Math.floor(lowest)];
  for (let step = 1; step <= CURVE_STEPS; step++) {
    const share = step / CURVE_STEPS;
    const quantile = positives[Math.floor(share * (positives.length - 1))]!;
    thresholds.push(Number((lowest + share * (highest - lowest)).toPrecision(3)), roundOff(quantile));
  }
  return Float64Array.from(new Set(thresholds.filter(Number.isFinite))).sort();
}

type Sums = Record<'wins' | 'precisions' | 'bestF1' | 'bestThreshold', number>;

/** Moves the threshold up through the positives. Each step takes all with one score, so a tie is never split. */
function sweep(positives: Float64Array, cuts: Float64Array, upTo: Int32Array, negatives: number): Sums {
  const sums = { wins: 0, precisions: 0, bestF1: 0, bestThreshold: 0 };
  for (let first = 0, next = 0, cut = 0; first < positives.length; first = next) {
    const score = positives[first]!;
    while (next < positives.length && positives[next] === score) next++;
    while (cuts[cut] !== score) cut++;
    const tn = upTo[2 * cut]!;
    const rates = ratesOf({ tp: positives.length - first, fp: negatives - tn, fn: first, tn });
    sums.wins += ((next - first) * (tn + upTo[2 * cut + 1]!)) / 2;
    sums.precisions += (next - first) * rates.precision;
    if (rates.f1 < sums.bestF1) continue;
    sums.bestF1 = rates.f1;
    sums.bestThreshold = score;
  }
  return sums;
}

/** How well the scores put the positive rows first. Null unless there are rows of both kinds. */
export function rank(scores: Float64Array, truth: Uint16Array, positive: number): Ranking | null {
  const scored = { scores, truth, positive };
  const positives = ascending(positiveScores(scored));
  const negatives = scores.length - positives.length;
  if (positives.length === 0 || negatives === 0) return null;

  const thresholds = curveThresholds(positives, rangeOf(scores));
  const cuts = merge(positives, thresholds);
  const upTo = new Int32Array(2 * cuts.length + 1);
  placeNegatives(scored, gridOver(cuts), upTo);
  accumulate(upTo);
  const { wins, precisions, bestF1, bestThreshold } = sweep(positives, cuts, upTo, negatives);
  return {
    rocAuc: wins / (positives.length * negatives),
    averagePrecision: precisions / positives.length,
    bestF1,
    // JSON has no infinity.
    bestThreshold: Math.max(-Number.MAX_VALUE, Math.min(Number.MAX_VALUE, bestThreshold)),
    positives: positives.length,
    negatives,
    curve: Array.from(thresholds, (threshold) => ({
      threshold,
      tp: positives.length - countBelow(positives, threshold),
      fp: negatives - upTo[2 * countBelow(cuts, threshold)]!,
    })),
  };
}
