// Only the positives are sorted. Each negative is then placed among them, which is several times quicker.
import type { Ranking } from '../result.js';
import { ratesOf } from './definitions.js';

const CURVE_STEPS = 100;

/** For each of the ascending `cuts`, how many of some scores are below it, and how many equal it. */
interface Placed {
  below: Uint32Array;
  equal: Uint32Array;
}

/** Places the scores of the rows that `truth` and `positive` pick: the positives if `wanted`, else the rest. */
function place(
  cuts: Float64Array,
  scores: Float64Array,
  truth: Uint16Array,
  positive: number,
  wanted: boolean,
): Placed {
  // An even grid over the cuts narrows each search to a step or two.
  const [lowest, cells] = [cuts[0]!, cuts.length];
  const scale = (cells - 1) / (cuts[cells - 1]! - lowest);
  const cellOf = (score: number): number => {
    const cell = (score - lowest) * scale;
    return cell > 0 ? (cell < cells ? cell | 0 : cells - 1) : 0;
  };
  const starts = new Uint32Array(cells + 1);
  for (let cut = 0; cut < cells; cut++) starts[cellOf(cuts[cut]!) + 1]!++;
  for (let cell = 1; cell <= cells; cell++) starts[cell]! += starts[cell - 1]!;

  const [below, equal] = [new Uint32Array(cells + 1), new Uint32Array(cells)];
  for (let row = 0; row < scores.length; row++) {
    if ((truth[row] === positive) !== wanted) continue;
    const score = scores[row]!;
    const cell = cellOf(score);
    let above = starts[cell]!;
    for (let end = starts[cell + 1]!; above < end;) {
      const middle = (above + end) >>> 1;
      if (cuts[middle]! <= score) above = middle + 1;
      else end = middle;
    }
    below[above]!++;
    if (above > 0 && cuts[above - 1] === score) equal[above - 1]!++;
  }
  for (let cut = 1; cut < cells; cut++) below[cut]! += below[cut - 1]!;
  return { below, equal };
}

/** The positives' scores in ascending order, and the range of all finite scores, widened to 0 and 1. */
function survey(
  scores: Float64Array,
  truth: Uint16Array,
  positive: number,
): { positives: Float64Array; lowest: number; highest: number } {
  const positives = new Float64Array(scores.length);
  let [count, lowest, highest] = [0, 0, 1];
  for (let row = 0; row < scores.length; row++) {
    const score = scores[row]!;
    if (truth[row] === positive) positives[count++] = score;
    if (score < lowest && score > -Infinity) lowest = score;
    if (score > highest && score < Infinity) highest = score;
  }
  return { positives: positives.subarray(0, count).sort(), lowest, highest };
}

/** To two digits, counted from 1 for a probability that is close to it. */
function roundOff(score: number): number {
  const rounded = (value: number): number => Number(value.toPrecision(2));
  return score > 0.9 && score < 1 ? Number((1 - rounded(1 - score)).toFixed(12)) : rounded(score);
}

/** Even steps over the range, and rounded quantiles of the positives for scores that crowd at one end. */
function curveThresholds(positives: Float64Array, lowest: number, highest: number): Float64Array {
  const thresholds = [Math.floor(lowest)];
  for (let step = 1; step <= CURVE_STEPS; step++) {
    const share = step / CURVE_STEPS;
    const quantile = positives[Math.floor(share * (positives.length - 1))]!;
    thresholds.push(Number((lowest + share * (highest - lowest)).toPrecision(3)), roundOff(quantile));
  }
  return Float64Array.from(new Set(thresholds.filter(Number.isFinite))).sort();
}

/** How well the scores put the positive rows first. Null unless there are rows of both kinds. */
export function rank(scores: Float64Array, truth: Uint16Array, positive: number): Ranking | null {
  const { positives, lowest, highest } = survey(scores, truth, positive);
  const negatives = scores.length - positives.length;
  if (positives.length === 0 || negatives === 0) return null;

  const { below, equal } = place(positives, scores, truth, positive, false);
  let [wins, precisionSum, bestF1, bestThreshold] = [0, 0, 0, 0];
  // Each step takes all positives with one score, so a tie is never split.
  for (let first = 0, next = 0; first < positives.length; first = next) {
    const score = positives[first]!;
    while (next < positives.length && positives[next] === score) next++;
    const tn = below[first]!;
    const rates = ratesOf({ tp: positives.length - first, fp: negatives - tn, fn: first, tn });
    wins += (next - first) * (tn + equal[next - 1]! / 2);
    precisionSum += (next - first) * rates.precision;
    if (rates.f1 < bestF1) continue;
    bestF1 = rates.f1;
    bestThreshold = score;
  }

  const thresholds = curveThresholds(positives, lowest, highest);
  const [missed, rejected] = [true, false].map((wanted) => place(thresholds, scores, truth, positive, wanted).below);
  return {
    rocAuc: wins / (positives.length * negatives),
    averagePrecision: precisionSum / positives.length,
    bestF1,
    // JSON has no infinity.
    bestThreshold: Math.max(-Number.MAX_VALUE, Math.min(Number.MAX_VALUE, bestThreshold)),
    positives: positives.length,
    negatives,
    curve: Array.from(thresholds, (threshold, at) => ({
      threshold,
      tp: positives.length - missed![at]!,
      fp: negatives - rejected![at]!,
    })),
  };
}
