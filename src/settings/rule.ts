import { findMetric, metricNamed, metricNames } from '../metrics/definitions.js';
import { condition, type Condition, type Kind } from './values.js';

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
  /** Only these rows are judged, however few. */
  where: Condition | null;
}

const RULE =
  /^(.+?)\s*((?:\b(?:drop|rise)\s*)?(?:<=|≤)|>=|≥)\s*(-?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)\s?(%?)(\s+(?:by|where)\s.+)?$/i;
const [BY, WHERE] = [/\sby\s+(.+)/i, /\swhere\s+(.+?)(?=\s+by\s[^=]+$|$)/i];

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
  const [, subject, operator = '', bound = '', percent, scope = ''] = RULE.exec(text) ?? [];
  if (subject === undefined || /\s(drop|rise)$|[<>=]$/i.test(subject)) return undefined;
  const [conditionClause = '', conditionText] = WHERE.exec(scope) ?? [];
  const by = BY.exec(scope.replace(conditionClause, ''))?.[1] ?? null;
  const where = conditionText === undefined ? null : condition.parse(conditionText);
  const [, name = '', label] = /^([^(]+?)\s*\((.+)\)$/.exec(subject) ?? [];
  const ofClass = findMetric(name);
  const { name: metric, needs } = ofClass ?? metricNamed(subject);
  const [kind, relative] = [kindOf(operator), percent === '%'];
  const limit = relative ? Number((Number(bound) / 100).toPrecision(15)) : Number(bound);
  const fits = relative ? !isBound({ kind }) && limit >= 0 : isInRange(metric, kind, limit);
  if (!fits || ofClass?.covers === 'all' || where === undefined) return undefined;
  if ((needs === 'figures' && scope !== '') || (needs === 'pairs' && kind !== 'ceiling')) return undefined;
  return { text, metric, label: ofClass ? label!.trim() : null, kind, limit, relative, by, where };
}

export const BUILT_IN = `The built-in metrics are ${metricNames()}`;

export const rule: Kind<Rule> = {
  parse: parseRule,
  expected:
    'a rule such as `recall >= 0.80`, `f1(spam) drop <= 0.05`, `f1 drop <= 0.10 by region`, `broken <= 0 where golden=true` or `latency.p95 rise <= 10%`, ' +
    `with a limit that the metric can reach. ${BUILT_IN}`,
};

export const gatedMetric: Kind<string> = {
  parse(text) {
    const { name } = metricNamed(text);
    return name === 'broken' || name === 'non-answers' ? undefined : name;
  },
  expected: 'a metric other than `broken` and `non-answers`, which belong in `rules`',
};
