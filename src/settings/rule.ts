import { findMetric, metricNames } from '../metrics/definitions.js';
import type { Kind } from './values.js';

export interface Rule {
  text: string;
  metric: string;
  /** A class, `*` for every class, or null for the positive class or a metric over all classes. */
  label: string | null;
  kind: 'floor' | 'drop';
  limit: number;
  /** The column whose values are judged one by one. */
  by: string | null;
}

const RULE = /^([\w.-]+)\s*(?:\((.+)\))?\s*(drop\s*(?:<=|≤)|>=|≥)\s*(-?\d*\.?\d+(?:e-\d+)?)(?:\s+by\s+(.+))?$/i;

function parseRule(text: string): Rule | undefined {
  const [, name = '', label, operator = '', bound, by] = RULE.exec(text) ?? [];
  const metric = findMetric(name);
  const kind = /^drop/i.test(operator) ? 'drop' : 'floor';
  const limit = Number(bound);
  const lowest = kind === 'floor' && metric?.name === 'mcc' ? -1 : 0;
  if (metric === undefined || !(limit >= lowest && limit <= 1)) return undefined;
  if (label !== undefined && metric.covers === 'all') return undefined;
  return { text, metric: metric.name, label: label?.trim() ?? null, kind, limit, by: by ?? null };
}

export const rule: Kind<Rule> = {
  parse: parseRule,
  expected:
    'a rule such as `recall >= 0.80`, `f1(spam) drop <= 0.05` or `f1 drop <= 0.10 by region`, with a limit from 0 to 1. ' +
    `The metrics of one class are ${metricNames('counts', 'class')}; of all classes, ${metricNames('counts', 'all')}; ` +
    `of scores, ${metricNames('scores', 'class')}`,
};

export const gatedMetric: Kind<string> = {
  parse: (text) => {
    const metric = findMetric(text);
    return metric?.needs === 'scores' ? undefined : metric?.name;
  },
  expected: `one of ${metricNames('counts', 'class')}, ${metricNames('counts', 'all')}. A metric of scores belongs in \`rules\``,
};
