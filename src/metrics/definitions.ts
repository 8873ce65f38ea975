// Every metric by name. To add one, write it and give it a line in METRICS.
import type { Direction } from '../model/result.js';
import { figureAt, holdsName } from './figures.js';
import { mcc } from './matthews.js';
import type { CountMetric, Metric } from './metric.js';
import { operatingPoint, SCORE_METRICS } from './of-scores.js';
import { accuracy, broken, microF1, nonAnswers, samplesF1 } from './overall.js';
import { bySupport, equally, f1, fBeta, meanOf, ofClass, precision, recall, specificity } from './ratios.js';

/** For a metric that label sets do not define. */
function ofSingleLabels(metric: CountMetric): CountMetric {
  return {
    ...metric,
    measure: (statistics, code) => (statistics.tally?.sets ? null : metric.measure(statistics, code)),
  };
}

export const balancedAccuracy = ofSingleLabels(meanOf('balanced-accuracy', 'Balanced accuracy', recall, equally));

const METRICS: Metric[] = [
  ofClass('f1', 'F1', f1),
  ofClass('precision', 'Precision', precision),
  ofClass('recall', 'Recall', recall),
  ofClass('specificity', 'Specificity', specificity),
  accuracy,
  balancedAccuracy,
  meanOf('macro-f1', 'Macro F1', f1, equally),
  meanOf('weighted-f1', 'Weighted F1', f1, bySupport),
  microF1,
  samplesF1,
  ofSingleLabels(mcc),
  nonAnswers,
  broken,
  ...SCORE_METRICS,
];

export function findMetric(text: string): Metric | undefined {
  const name = text.toLowerCase().replaceAll('_', '-');
  const beta = Number(/^f(\d{1,2}(?:\.\d{1,2})?)$/.exec(name)?.[1]);
  const listed = METRICS.find((metric) => metric.name === name);
  return (
    listed ?? operatingPoint(name) ?? (beta > 0 ? ofClass(`f${beta}`, `F${beta}`, fBeta(String(beta))) : undefined)
  );
}

/** Any name that is not built in is the path of a figure. */
export function metricNamed(name: string): Metric {
  return findMetric(name) ?? figureAt(name);
}

/** A figure takes the direction of the built-in name that its path holds. Undefined if it holds none, or they differ. */
export function directionOf(name: string): Direction | undefined {
  const builtIn = findMetric(name);
  const held = builtIn ? [builtIn] : METRICS.filter((metric) => metric !== broken && holdsName(name, metric.name));
  const [direction, another] = new Set(held.map(({ better = 'higher' }) => better));
  return another === undefined ? direction : undefined;
}

export function metricNames(): string {
  const examples = ['f2', 'recall@precision=0.9', 'precision@recall=0.9', 'recall@fpr=0.01'];
  return [...METRICS.map(({ name }) => name), ...examples].map((name) => `\`${name}\``).join(', ');
}
