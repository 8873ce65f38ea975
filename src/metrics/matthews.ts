// The Matthews correlation: a covariance over the root of two spreads.
import { squareRoot, type Fraction } from './fraction.js';
import type { CountMetric } from './metric.js';
import { measureTally } from './ratios.js';
import { outcomesOf, type Tally } from './tally.js';

/** Summed class by class, so that no large terms have to cancel. */
function ofTally(tally: Tally): number {
  let [covariance, ofTruth, ofAnswers] = [0, 0, 0];
  for (let code = 0; code < tally.support.length; code++) {
    const { tp, fp, fn, tn } = outcomesOf(tally, code);
    covariance += tp * tn - fp * fn;
    ofTruth += (tp + fn) * (fp + tn);
    ofAnswers += (tp + fp) * (fn + tn);
  }
  // With fractional weights, a spread of nothing comes out as a speck.
  const speck = tally.isWhole ? 0 : 1e-14 * tally.total ** 2;
  return ofTruth > speck && ofAnswers > speck ? covariance / Math.sqrt(ofTruth * ofAnswers) : 0;
}

function exactly({ total, support, predicted, hits }: Tally): Fraction {
  const dot = (a: Float64Array, b: Float64Array): bigint =>
    a.reduce((sum, count, code) => sum + BigInt(count) * BigInt(b[code]!), 0n);
  const square = BigInt(total) ** 2n;
  const covariance = BigInt(hits.reduce((sum, count) => sum + count, 0)) * BigInt(total) - dot(support, predicted);
  const spread = (square - dot(support, support)) * (square - dot(predicted, predicted));
  const [root, scale] = squareRoot([covariance ** 2n, spread || 1n]);
  return [covariance < 0n ? -root : root, scale];
}

export const mcc: CountMetric = {
  name: 'mcc',
  title: 'MCC',
  covers: 'all',
  needs: 'counts',
  range: [-1, 1],
  ofTally,
  measure: ({ tally }) => (tally ? measureTally(tally, ofTally(tally), () => exactly(tally)) : null),
};
