// Every metric by name. To add one, write it and give it a line in METRICS.
import type { Direction, Ranking } from '../model/result.js';
import { figureAt, holdsName } from './figures.js';
import { mcc } from './matthews.js';
import { inexact, type Metric } from './metric.js';
import { bySupport, equally, f1, fBeta, meanOf, ofClass, precision, recall, specificity } from './ratios.js';

function ofRanking(name: string, title: string, value: (ranking: Ranking) => number): Metric {
  const measure: Metric['measure'] = ({ ranking }) => {
    const ranked = ranking?.();
    return ranked ? inexact(value(ranked)) : null;
  };
  return { name, title, covers: 'class', needs: 'scores', measure };
}

export const accuracy = meanOf('accuracy', 'Accuracy', recall, bySupport);
export const balancedAccuracy = meanOf('balanced-accuracy', 'Balanced accuracy', recall, equally);

const METRICS: Metric[] = [
  ofClass('f1', 'F1', f1),
  ofClass('precision', 'Precision', precision),
  ofClass('recall', 'Recall', recall),
  ofClass('specificity', 'Specificity', specificity),
  accuracy,
  balancedAccuracy,
  meanOf('macro-f1', 'Macro F1', f1, equally),
  meanOf('weighted-f1', 'Weighted F1', f1, bySupport),
  mcc,
  ofRanking('roc-auc', 'ROC AUC', (ranking) => ranking.rocAuc),
  ofRanking('average-precision', 'Average precision', (ranking) => ranking.averagePrecision),
];

export function findMetric(text: string): Metric | undefined {
  const name = text.toLowerCase().replaceAll('_', '-');
  const beta = Number(/^f(\d{1,2}(?:\.\d{1,2})?)$/.exec(name)?.[1]);
  const listed = METRICS.find((metric) => metric.name === name);
  return listed ?? (beta > 0 ? ofClass(`f${beta}`, `F${beta}`, fBeta(String(beta))) : undefined);
}

/** Any name that is not built in is the path of a figure. */
export function metricNamed(name: string): Metric {
  return findMetric(name) ?? figureAt(name);
}

/** A figure takes the direction of the built-in name that its path holds. Undefined if it holds none, or they differ. */
export function directionOf(name: string): Direction | undefined {
  const builtIn = findMetric(name);
  const held = builtIn ? [builtIn] : METRICS.filter((metric) => holdsName(name, metric.name));
  const [direction, another] = new Set(held.map(({ better = 'higher' }) => better));
  return another === undefined ? direction : undefined;
}

export function metricNames(needs: Metric['needs'], covers: Metric['covers']): string {
  const names = METRICS.filter((metric) => metric.needs === needs && metric.covers === covers).map(
    ({ name }) => `\`${name}\``,
  );
  return [...names, ...(needs === 'counts' && covers === 'class' ? ['any F-beta (`f2`, `f0.5`)'] : [])].join(', ');
}
