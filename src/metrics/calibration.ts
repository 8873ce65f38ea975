// Whether probabilities mean what they say.
import type { Calibration } from '../model/result.js';
import type { Rows } from '../model/rows.js';
import type { Scored } from './ranking.js';

const BINS = 10;
const SMALLEST_PRODUCT = 1e-250;
const ROWS_A_BLOCK = 256;

/** As scikit-learn clips it. */
function clipped(probability: number): number {
  return probability > Number.EPSILON ? probability : Number.EPSILON;
}

export function logLossOf(probabilityOfTruth: number): number {
  return -Math.log(clipped(probabilityOfTruth));
}

/** Bins are closed above, at the edges that NumPy's linspace gives. */
function binOf(score: number): number {
  const bin = (score * BINS) | 0;
  return bin - (Number(bin > 0) & Number(score <= bin * 0.1));
}

/** Adds to the Brier and log losses, and finds each row's bin. False for a score outside 0 to 1. */
function addLosses({ scores, truth, positive, weights }: Scored, losses: Float64Array, places: Int32Array): boolean {
  let brier = 0;
  let logLoss = 0;
  let product = 1;
  for (let row = 0; row < scores.length; row++) {
    const score = scores[row]!;
    if (!(score >= 0 && score <= 1)) return false;
    const outcome = Number(truth[row] === positive);
    const ofTruth = Math.abs(1 - outcome - score);
    brier += (weights ? weights[row]! : 1) * (1 - ofTruth) * (1 - ofTruth);
    // One logarithm of many probabilities' product costs far less than one of each.
    if (weights) logLoss += weights[row]! * logLossOf(ofTruth);
    else if ((product *= clipped(ofTruth)) < SMALLEST_PRODUCT) {
      logLoss -= Math.log(product);
      product = 1;
    }
    places[row] = 4 * binOf(score);
  }
  losses[0]! += brier;
  losses[1]! += logLoss - Math.log(product);
  return true;
}

/** Adds to each bin's rows, weight, scores and positives. */
function fillBins({ scores, truth, positive, weights }: Scored, places: Int32Array, bins: Float64Array): void {
  for (let row = 0; row < scores.length; row++) {
    const first = places[row]!;
    const weight = weights ? weights[row]! : 1;
    bins[first]!++;
    bins[first + 1]! += weight;
    bins[first + 2]! += weight * scores[row]!;
    bins[first + 3]! += weight * Number(truth[row] === positive);
  }
}

/** Two short loops over each block take half the time of one long loop over all rows. */
function* blocksOf({ scores, truth, positive, weights }: Scored): Generator<Scored> {
  for (let from = 0, to = ROWS_A_BLOCK; from < scores.length; from = to, to += ROWS_A_BLOCK) {
    yield {
      scores: scores.subarray(from, to),
      truth: truth.subarray(from, to),
      positive,
      weights: weights && weights.subarray(from, to),
    };
  }
}

/** The positive class against the rest. Null unless the scores are probabilities. */
export function calibrationOf(scored: Scored): Calibration | null {
  const [sums, losses, places] = [new Float64Array(4 * BINS), new Float64Array(2), new Int32Array(ROWS_A_BLOCK)];
  for (const block of blocksOf(scored)) {
    if (!addLosses(block, losses, places)) return null;
    fillBins(block, places, sums);
  }
  const bins = Array.from(
    { length: BINS },
    (_, bin) => Array.from(sums.subarray(4 * bin, 4 * bin + 4)) as [number, number, number, number],
  ).filter(([, weight]) => weight > 0);
  const total = bins.reduce((sum, [, weight]) => sum + weight, 0);
  if (total === 0) return null;
  return {
    brier: losses[0]! / total,
    logLoss: losses[1]! / total,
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
