import { findMetric, metricNamed, metricNames } from '../metrics/definitions.js';
import type { Kind } from './values.js';

export interface Rule {
  text: string;
  /** A built-in name, or the path of a figure. */
  metric: string;
  /** A class, `*` for every class, or null for the positive class or a metric over all classes. */
  label: string | null;
  /** A floor and a ceiling bound the value, and a drop and a rise its change. */
  kind: 'floor' | 'ceiling' | 'drop' | 'rise';
  limit: number;
  /** The limit is a share of the baseline's value. */
  relative: boolean;
  /** The column whose values are judged one by one. */
  by: string | null;
}

const RULE =
  /^(.+?)\s*((?:\b(?:drop|rise)\s*)?(?:<=|≤)|>=|≥)\s*(-?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)\s?(%?)(?:\s+by\s+(.+))?$/i;

export function isBound({ kind }: Pick<Rule, 'kind'>): boolean {
  return kind === 'floor' || kind === 'ceiling';
}

function kindOf(operator: string): Rule['kind'] {
  if (/^(drop|rise)/i.test(operator)) return /^drop/i.test(operator) ? 'drop' : 'rise';
  return /[>≥]/.test(operator) ? 'floor' : 'ceiling';
}

/** Whether a limit is one that the metric can reach. */
export function isInRange(metric: string, kind: Rule['kind'], limit: number): boolean {
  const [lowest, highest] = metricNamed(metric).range ?? [0, 1];
  return Number.isFinite(limit) && limit >= (isBound({ kind }) ? lowest : 0) && limit <= highest;
}

function parseRule(text: string): Rule | undefined {
  const [, subject, operator = '', bound = '', percent, by = null] = RULE.exec(text) ?? [];
  if (subject === undefined || /\s(drop|rise)$|[<>=]$/i.test(subject)) return undefined;
  const [, name = '', label] = /^([^(]+?)\s*\((.+)\)$/.exec(subject) ?? [];
  const ofClass = findMetric(name);
  const { name: metric, needs } = ofClass ?? metricNamed(subject);
  const [kind, relative] = [kindOf(operator), percent === '%'];
  const limit = relative ? Number((Number(bound) / 100).toPrecision(15)) : Number(bound);
  const fits = relative ? !isBound({ kind }) && limit >= 0 : isInRange(metric, kind, limit);
  if (!fits || ofClass?.covers === 'all' || (needs === 'figures' && by !== null)) return undefined;
  return { text, metric, label: ofClass ? label!.trim() : null, kind, limit, relative, by };
}

export const BUILT_IN =
  `The metrics of one class are ${metricNames('counts', 'class')}; of all classes, ${metricNames('counts', 'all')}; ` +
  `of scores, ${metricNames('scores', 'class')}`;

export const rule: Kind<Rule> = {
  parse: parseRule,
  expected:
    'a rule such as `recall >= 0.80`, `f1(spam) drop <= 0.05`, `f1 drop <= 0.10 by region` or `latency.p95 rise <= 10%`, ' +
    `with a limit that the metric can reach. ${BUILT_IN}`,
};

export const gatedMetric: Kind<string> = { parse: (text) => metricNamed(text).name, expected: 'a metric' };
