import type { Ranking } from '../result.js';
import { ratesOf } from './definitions.js';

const CURVE_STEPS = 100;

/** How many of the ascending `values` are below `limit`. */
function countBelow(values: Float64Array, limit: number): number {
  let [low, high] = [0, values.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (values[middle]! < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

function sortedByClass(scores: Float64Array, truth: Uint16Array, positive: number): [Float64Array, Float64Array] {
  const split = new Float64Array(scores.length);
  let [front, back] = [0, scores.length];
  for (let row = 0; row < scores.length; row++) split[truth[row] === positive ? front++ : --back] = scores[row]!;
  return [split.subarray(0, front).sort(), split.subarray(front).sort()];
}

/** Even steps over the range, and rounded quantiles of the positives for scores that crowd at one end. */
function curveThresholds(positives: Float64Array, negatives: Float64Array): number[] {
  const lowest = Math.min(0, positives[0]!, negatives[0]!);
  const highest = Math.max(1, positives.at(-1)!, negatives.at(-1)!);
  const thresholds = [Math.floor(lowest)];
  for (let step = 1; step <= CURVE_STEPS; step++) {
    const share = step / CURVE_STEPS;
    const quantile = positives[Math.floor(share * (positives.length - 1))]!;
    thresholds.push(Number((lowest + share * (highest - lowest)).toPrecision(3)), Number(quantile.toPrecision(2)));
  }
  return [...new Set(thresholds)].filter(Number.isFinite).sort((a, b) => a - b);
}

/** How well the scores put the positive rows first. Null unless there are rows of both kinds. */
export function rank(scores: Float64Array, truth: Uint16Array, positive: number): Ranking | null {
  const [positives, negatives] = sortedByClass(scores, truth, positive);
  if (positives.length === 0 || negatives.length === 0) return null;

  let [wins, precisionSum, bestF1, bestThreshold] = [0, 0, 0, 0];
  // Each step takes all positives with one score, so a tie is never split.
  for (let first = 0, next = 0, below = 0, atOrBelow = 0; first < positives.length; first = next) {
    const score = positives[first]!;
    while (next < positives.length && positives[next] === score) next++;
    while (below < negatives.length && negatives[below]! < score) below++;
    while (atOrBelow < negatives.length && negatives[atOrBelow]! <= score) atOrBelow++;
    const rates = ratesOf({ tp: positives.length - first, fp: negatives.length - below, fn: first, tn: below });
    wins += ((next - first) * (below + atOrBelow)) / 2;
    precisionSum += (next - first) * rates.precision;
    if (rates.f1 >= bestF1) [bestF1, bestThreshold] = [rates.f1, score];
  }

  return {
    rocAuc: wins / (positives.length * negatives.length),
    averagePrecision: precisionSum / positives.length,
    bestF1,
    bestThreshold,
    positives: positives.length,
    negatives: negatives.length,
    curve: curveThresholds(positives, negatives).map((threshold) => ({
      threshold,
      tp: positives.length - countBelow(positives, threshold),
      fp: negatives.length - countBelow(negatives, threshold),
    })),
  };
}
