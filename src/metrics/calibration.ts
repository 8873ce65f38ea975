// Whether probabilities mean what they say.
import type { Calibration } from '../model/result.js';
import type { Rows } from '../model/rows.js';
import type { Scored } from './ranking.js';

const BINS = 10;
const SMALLEST_PRODUCT = 1e-250;
const { ceil, log, max } = Math;

/** As scikit-learn clips it. */
export function logLossOf(probabilityOfTruth: number): number {
  return -log(max(probabilityOfTruth, Number.EPSILON));
}

/** Bins are closed above, at the edges that NumPy's linspace gives. */
function binOf(score: number): number {
  const bin = max(1, ceil(score * BINS));
  return score <= (bin - 1) * 0.1 && bin > 1 ? bin - 2 : bin - 1;
}

/** Fills in each bin's rows, weight, scores and positives. Returns the summed losses, or null for a score outside 0 to 1. */
function addUp({ scores, truth, positive, weights }: Scored, bins: Float64Array): [number, number] | null {
  let [brier, logLoss, product] = [0, 0, 1];
  for (let row = 0; row < scores.length; row++) {
    const score = scores[row]!;
    if (!(score >= 0 && score <= 1)) return null;
    const weight = weights ? weights[row]! : 1;
    const isPositive = truth[row] === positive;
    const ofTruth = isPositive ? score : 1 - score;
    brier += weight * (1 - ofTruth) ** 2;
    // One logarithm of many probabilities' product costs far less than one of each.
    if (weights) logLoss += weight * logLossOf(ofTruth);
    else if ((product *= max(ofTruth, Number.EPSILON)) < SMALLEST_PRODUCT) {
      logLoss -= log(product);
      product = 1;
    }
    const first = 4 * binOf(score);
    bins[first]!++;
    bins[first + 1]! += weight;
    bins[first + 2]! += weight * score;
    if (isPositive) bins[first + 3]! += weight;
  }
  return [brier, logLoss - log(product)];
}

/** The positive class against the rest. Null unless the scores are probabilities. */
export function calibrationOf(scored: Scored): Calibration | null {
  const sums = new Float64Array(4 * BINS);
  const losses = addUp(scored, sums);
  const bins = Array.from(
    { length: BINS },
    (_, bin) => Array.from(sums.subarray(4 * bin, 4 * bin + 4)) as [number, number, number, number],
  ).filter(([, weight]) => weight > 0);
  const total = bins.reduce((sum, [, weight]) => sum + weight, 0);
  if (!losses || total === 0) return null;
  return {
    brier: losses[0] / total,
    logLoss: losses[1] / total,
    ece: bins.reduce((sum, [, , scores, positives]) => sum + Math.abs(scores - positives), 0) / total,
    bins: bins.map(([rows, weight, scores, positives]) => ({ rows, score: scores / weight, rate: positives / weight })),
  };
}

function meanOf(values: Float64Array, weights: Float64Array | null): number {
  let [sum, total] = [0, 0];
  for (let row = 0; row < values.length; row++) {
    const weight = weights ? weights[row]! : 1;
    sum += weight * values[row]!;
    total += weight;
  }
  return sum / (total || 1);
}

export function meanLosses({ losses, weights }: Rows): { brier: number; logLoss: number } | null {
  return losses ? { brier: meanOf(losses.brier, weights), logLoss: meanOf(losses.logLoss, weights) } : null;
}
