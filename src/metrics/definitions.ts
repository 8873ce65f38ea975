// Every metric, defined once. A ratio of nothing is 0, as with scikit-learn's zero_division=0.
import type { Outcomes, Ranking, Rates } from '../model/result.js';
import { plus, squareRoot, type Fraction } from './fraction.js';
import { outcomesOf, type Tally } from './tally.js';

export interface CountMetric {
  name: string;
  title: string;
  covers: 'class' | 'all';
  value: (tally: Tally, code: number) => number;
  exact: (tally: Tally, code: number) => Fraction;
  /** For a mean of per-class ratios: each class's weight, and the rate under which reports list the ratio. */
  mean?: { weight: (support: number) => number; rate: keyof Rates | null };
}

interface RankingMetric {
  name: string;
  title: string;
  covers: 'ranking';
  value: (ranking: Ranking) => number;
}

export type Metric = CountMetric | RankingMetric;

/** A ratio of whole numbers. */
interface Ratio {
  top: (outcomes: Outcomes) => number;
  bottom: (outcomes: Outcomes) => number;
  rate: keyof Rates | null;
}

const precision: Ratio = { top: ({ tp }) => tp, bottom: ({ tp, fp }) => tp + fp, rate: 'precision' };
const recall: Ratio = { top: ({ tp }) => tp, bottom: ({ tp, fn }) => tp + fn, rate: 'recall' };
const specificity: Ratio = { top: ({ tn }) => tn, bottom: ({ tn, fp }) => tn + fp, rate: null };

function fBeta(beta: string): Ratio {
  const scale = 10 ** (beta.split('.')[1]?.length ?? 0);
  const [onMisses, onAlarms] = [Math.round(Number(beta) * scale) ** 2, scale ** 2];
  return {
    top: ({ tp }) => (onMisses + onAlarms) * tp,
    bottom: ({ tp, fp, fn }) => (onMisses + onAlarms) * tp + onMisses * fn + onAlarms * fp,
    rate: beta === '1' ? 'f1' : null,
  };
}

const f1 = fBeta('1');

function ratioOf({ top, bottom }: Ratio, outcomes: Outcomes): number {
  return top(outcomes) / (bottom(outcomes) || 1);
}

function fractionOf({ top, bottom }: Ratio, outcomes: Outcomes, weight = 1): Fraction {
  return [BigInt(weight) * BigInt(top(outcomes)), BigInt(bottom(outcomes) || 1)];
}

export function ratesOf(outcomes: Outcomes): Rates {
  return { precision: ratioOf(precision, outcomes), recall: ratioOf(recall, outcomes), f1: ratioOf(f1, outcomes) };
}

function ofClass(name: string, title: string, ratio: Ratio): CountMetric {
  return {
    name,
    title,
    covers: 'class',
    value: (tally, code) => ratioOf(ratio, outcomesOf(tally, code)),
    exact: (tally, code) => fractionOf(ratio, outcomesOf(tally, code)),
    mean: { weight: () => 1, rate: ratio.rate },
  };
}

/** Only the truth's classes have weight, so junk answers cannot move the mean. */
function meanOf(name: string, title: string, ratio: Ratio, weight: (support: number) => number): CountMetric {
  return {
    name,
    title,
    covers: 'all',
    mean: { weight, rate: ratio.rate },
    value: (tally) => {
      let [sum, total] = [0, 0];
      for (let code = 0; code < tally.support.length; code++) {
        const share = weight(tally.support[code]!);
        sum += share * ratioOf(ratio, outcomesOf(tally, code));
        total += share;
      }
      return sum / (total || 1);
    },
    exact: (tally) => {
      let sum: Fraction = [0n, 1n];
      let total = 0;
      tally.support.forEach((support, code) => {
        if (support > 0) sum = plus(sum, fractionOf(ratio, outcomesOf(tally, code), weight(support)));
        total += weight(support);
      });
      return [sum[0], sum[1] * BigInt(total || 1)];
    },
  };
}

/** The Matthews correlation is `covariance / √spread`. Its sums outgrow floats on large count tables. */
function matthewsTerms({ rows, support, predicted, hits }: Tally): { covariance: bigint; spread: bigint } {
  const big = (count: number): bigint => BigInt(Math.round(count));
  const dot = (a: Float64Array, b: Float64Array): bigint =>
    a.reduce((sum, count, code) => sum + big(count) * big(b[code]!), 0n);
  const square = big(rows) ** 2n;
  return {
    covariance: big(hits.reduce((sum, count) => sum + count, 0)) * big(rows) - dot(support, predicted),
    spread: (square - dot(support, support)) * (square - dot(predicted, predicted)),
  };
}

const mcc: CountMetric = {
  name: 'mcc',
  title: 'MCC',
  covers: 'all',
  value: (tally) => {
    const { covariance, spread } = matthewsTerms(tally);
    return spread > 0n ? Number(covariance) / Math.sqrt(Number(spread)) : 0;
  },
  exact: (tally) => {
    const { covariance, spread } = matthewsTerms(tally);
    const [root, scale] = squareRoot([covariance ** 2n, spread || 1n]);
    return [covariance < 0n ? -root : root, scale];
  },
};

const equally = (support: number): number => (support > 0 ? 1 : 0);
const bySupport = (support: number): number => support;

const METRICS: Metric[] = [
  ofClass('f1', 'F1', f1),
  ofClass('precision', 'Precision', precision),
  ofClass('recall', 'Recall', recall),
  ofClass('specificity', 'Specificity', specificity),
  meanOf('accuracy', 'Accuracy', recall, bySupport),
  meanOf('balanced-accuracy', 'Balanced accuracy', recall, equally),
  meanOf('macro-f1', 'Macro F1', f1, equally),
  meanOf('weighted-f1', 'Weighted F1', f1, bySupport),
  mcc,
  { name: 'roc-auc', title: 'ROC AUC', covers: 'ranking', value: (ranking) => ranking.rocAuc },
  {
    name: 'average-precision',
    title: 'Average precision',
    covers: 'ranking',
    value: (ranking) => ranking.averagePrecision,
  },
];

export function findMetric(text: string): Metric | undefined {
  const name = text.toLowerCase().replaceAll('_', '-');
  const beta = Number(/^f(\d{1,2}(?:\.\d{1,2})?)$/.exec(name)?.[1]);
  const listed = METRICS.find((metric) => metric.name === name);
  return listed ?? (beta > 0 ? ofClass(`f${beta}`, `F${beta}`, fBeta(String(beta))) : undefined);
}

/** For a name that the settings have already checked. */
export function metricNamed(name: string): Metric {
  return findMetric(name)!;
}

export function countMetricNamed(name: string): CountMetric {
  return metricNamed(name) as CountMetric;
}

export function metricNames(covers: Metric['covers']): string {
  const names = METRICS.filter((metric) => metric.covers === covers).map((metric) => `\`${metric.name}\``);
  return [...names, ...(covers === 'class' ? ['any F-beta (`f2`, `f0.5`)'] : [])].join(', ');
}
