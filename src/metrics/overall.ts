// Metrics of all rows that are no mean over classes.
import { sumOf } from '../columns/typed-arrays.js';
import { NO_ANSWER } from '../model/rows.js';
import { inexact, type CountMetric, type Metric } from './metric.js';
import { bySupport, meanOf, measureTally, recall } from './ratios.js';
import type { Tally } from './tally.js';

function ofAll(name: string, title: string, terms: (tally: Tally) => [top: number, bottom: number]): CountMetric {
  const ofTally = (tally: Tally): number => {
    const [top, bottom] = terms(tally);
    return top / (bottom || 1);
  };
  const measure: Metric['measure'] = ({ tally }) => {
    if (!tally) return null;
    const [top, bottom] = terms(tally);
    return Number.isInteger(top)
      ? measureTally(tally, ofTally(tally), () => [BigInt(top), BigInt(bottom || 1)])
      : inexact(ofTally(tally));
  };
  return { name, title, covers: 'all', needs: 'counts', ofTally, measure };
}

const exactMatches = ofAll('accuracy', 'Accuracy', ({ sets, hits, total }) => [
  sets?.exactMatches ?? sumOf(hits),
  total,
]);
const meanRecall = meanOf('accuracy', 'Accuracy', recall, bySupport);

/** A report has no counts, but for single labels accuracy is the recall weighted by support. */
export const accuracy: CountMetric = {
  ...exactMatches,
  measure: (statistics, code) => (statistics.tally ? exactMatches : meanRecall).measure(statistics, code),
};

export const microF1 = ofAll('micro-f1', 'Micro F1', ({ hits, support, predicted }) => [
  2 * sumOf(hits),
  sumOf(support) + sumOf(predicted.subarray(NO_ANSWER + 1)),
]);

export const samplesF1 = ofAll('samples-f1', 'Samples F1', ({ sets, hits, total }) => [
  sets?.rowF1 ?? sumOf(hits),
  total,
]);

export const nonAnswers: CountMetric = {
  ...ofAll('non-answers', 'The share of non-answers', ({ sets, predicted, isClass, total }) => [
    sets?.nonAnswers ?? predicted.reduce((sum, weight, code) => (isClass![code] ? sum : sum + weight), 0),
    total,
  ]),
  better: 'lower',
};

export const broken: Metric = {
  name: 'broken',
  title: 'The number of rows that broke',
  covers: 'all',
  needs: 'pairs',
  better: 'lower',
  range: [0, Infinity],
  measure: () => null,
};
