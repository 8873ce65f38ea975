// Judges a rule for each of its classes in each of its slices. The main gate is a rule like any other.
import { changeIn, breaksBound, goneClasses, type Change, type Limit } from '../compare/change.js';
import { LEFT_OUT, rowsMeeting } from '../compare/conditions.js';
import { countFlips } from '../compare/flips.js';
import { allRows, slicesBy, type SideBySide, type Subset } from '../compare/side-by-side.js';
import { supportFor } from '../compare/sides/side.js';
import { metricNamed } from '../metrics/definitions.js';
import type { Metric } from '../metrics/metric.js';
import { labelFinder, unknownClass } from '../model/labels.js';
import type { Check } from '../model/result.js';
import { ENOUGH_ROWS, NO_ANSWER } from '../model/rows.js';
import type { Ruling } from '../model/ruling.js';
import type { Settings } from '../settings/parse.js';
import type { Rule } from '../settings/rule.js';
import { UserError } from '../text/errors.js';
import { quote } from '../text/prose.js';
import { rulingOn, type GateFunction } from './ruling.js';
import { whyUnanswered } from './unanswered.js';

export type Subject = Pick<Check, 'metric' | 'label' | 'column' | 'slice' | 'where'>;

function cannotJudge(rule: Rule, why: string): UserError {
  return new UserError('cannot-judge', `The rule ${quote(rule.text)} ${why}`.trim());
}

function classesOf(rule: Rule, metric: Metric, sides: SideBySide, { caseSensitive }: Settings): number[] {
  if (rule.label === null) return [metric.covers === 'all' ? NO_ANSWER : (sides.positive ?? NO_ANSWER)];
  const classes = sides.labels.slice(0, sides.classCount + 1);
  const code = labelFinder(classes, caseSensitive)(rule.label);
  if (code === undefined && rule.label !== '*')
    throw unknownClass(`In the rule ${quote(rule.text)}, ${quote(rule.label)}`, classes, sides.candidate.sizes);
  if (metric.needs === 'scores' && code !== sides.positive)
    throw cannotJudge(rule, 'cannot be judged: scores are read for `positive-class` only. Leave the class out.');
  return rule.label === '*' ? [...classes.keys()].slice(1) : [code!];
}

/** What the rule could judge in the baseline and today's run lacks. */
function checkGone(rule: Rule, metric: Metric, codes: number[], sides: SideBySide): Check[] {
  const classes = rule.label === '*' ? goneClasses(sides, ENOUGH_ROWS) : [];
  if (classes.length > 0) return [{ outcome: 'failed', reason: 'classes-gone', classes }];
  const column = rule.where ? undefined : sides.run.slices.find(({ name }) => name === rule.by);
  let count = 0;
  for (const side of (column && sides.baseline!.pair.baseline.slices(column)?.gone()) ?? [])
    if (codes.some((code) => supportFor(side, metric, code) >= ENOUGH_ROWS)) count++;
  return count > 0 ? [{ outcome: 'failed', reason: 'slices-gone', column: column!.name, count }] : [];
}

export function checkChanges(changes: [Subject, Change][], bound: Limit, confidence: number | undefined): Check[] {
  const { kind, limit, relative } = bound;
  const among = changes.filter(([, change]) => change.excusable && change.goesPast(bound)).length;
  return changes.map(([subject, change]) => {
    const { baseline, candidate, delta } = change;
    const check = { ...subject, reason: kind, baseline, candidate, delta, limit, ...(relative && { relative }) };
    if (!change.goesPast(bound)) return { ...check, outcome: 'passed' };
    if (confidence === undefined) return { ...check, outcome: 'failed' };
    if (!change.excusable) return { ...check, outcome: 'failed', inexcusable: true };
    const [low, high] = change.interval(confidence, among)!;
    return { ...check, outcome: (kind === 'drop' ? high < 0 : low > 0) ? 'failed' : 'excused' };
  });
}

function* subsetsOf({ by, where }: Rule, sides: SideBySide): Generator<Subset> {
  const [split, filter] = [by, where?.column].map((wanted) => sides.run.slices.find(({ name }) => name === wanted));
  if ((by !== null && !split) || (where && !filter)) return;
  const column = where ? rowsMeeting(where, filter!, split) : split;
  for (const subset of column ? slicesBy(sides, column) : [allRows(sides)])
    if (subset.slice?.value !== LEFT_OUT) yield subset;
}

function subjectOf({ metric, by, where }: Rule, label: string | undefined, { slice }: Subset): Subject {
  return {
    metric,
    ...(label && { label }),
    ...(by !== null && { column: by, slice: slice!.value }),
    ...(where && { where: `${where.column}${where.equals ? '=' : '!='}${where.value}` }),
  };
}

function checkBroken(subject: Subject, { pair }: Subset, limit: number): Check {
  const flips = pair?.flips();
  if (!flips) return { ...subject, outcome: 'not-judged', reason: 'rows-unpaired' };
  const { broken } = countFlips(flips);
  return { ...subject, outcome: broken > limit ? 'failed' : 'passed', reason: 'ceiling', candidate: broken, limit };
}

function nothingToJudge(rule: Rule, hasWeightless: boolean): UserError {
  if (hasWeightless)
    return cannotJudge(
      rule,
      'cannot be judged: its rows all weigh 0. Give them a weight, or set `weight-column` to `none`.',
    );
  const why =
    rule.by === null
      ? 'no row meets its condition. Check the value.'
      : `no slice has ${ENOUGH_ROWS} rows of the class. Slice by a coarser column.`;
  return cannotJudge(rule, `cannot be judged: ${why}`);
}

/** Empty for a rule about a change, which waits for a first baseline. */
function judgeRule(rule: Rule, kind: Ruling['kind'], sides: SideBySide, settings: Settings): Ruling[] {
  const metric = metricNamed(rule.metric);
  const codes = classesOf(rule, metric, sides, settings);
  const isOfPairs = metric.needs === 'pairs';
  if (!isOfPairs && !sides.candidate.measure(metric, codes[0]!)) throw cannotJudge(rule, whyUnanswered(metric, sides));

  const leastRows = rule.by === null ? 0 : ENOUGH_ROWS;
  const checks: Check[] = [];
  const changes: [Subject, Change][] = [];
  let measured = 0;
  let hasWeightless = false;
  for (const subset of subsetsOf(rule, sides)) {
    const { own } = subset;
    for (const code of codes) {
      if (codes.length > 1 && own.sizes[code] === 0) continue;
      const subject = subjectOf(rule, sides.labels[code], subset);
      // Any model scores 0 on rows that weigh nothing, so no drop there could show.
      const isWeightless = !isOfPairs && metric.needs !== 'figures' && own.weighsNothing?.(metric, code) === true;
      hasWeightless ||= isWeightless;
      const measure = isWeightless || supportFor(own, metric, code) < leastRows ? null : own.measure(metric, code);
      if (measure ?? isOfPairs) measured++;
      if (isOfPairs) checks.push(checkBroken(subject, subset, rule.limit));
      else if (!measure) checks.push({ ...subject, outcome: 'not-judged', reason: 'too-few-rows' });
      else if (rule.kind === 'floor' || rule.kind === 'ceiling') {
        const outcome = breaksBound(measure, rule.kind, rule.limit) ? 'failed' : 'passed';
        checks.push({ ...subject, outcome, reason: rule.kind, candidate: measure.value, limit: rule.limit });
      } else if (sides.baseline) {
        const change = changeIn(sides, subset, metric, code, leastRows);
        if ('reason' in change) checks.push({ ...subject, outcome: 'not-judged', ...change });
        else changes.push([subject, change]);
      }
    }
  }
  if (measured === 0) throw nothingToJudge(rule, hasWeightless);
  // Rows break in a change and not in a model, so such a rule can be accepted.
  if (isOfPairs) return sides.baseline ? [rulingOn('rise', rule.text, checks)] : [];
  if (rule.kind === 'floor' || rule.kind === 'ceiling') return [rulingOn(kind, rule.text, checks)];
  if (!sides.baseline) return [];
  const moves = checkChanges(changes, { ...rule, kind: rule.kind }, settings.confidence);
  return [rulingOn(kind, rule.text, [...checkGone(rule, metric, codes, sides), ...moves, ...checks])];
}

export const mainGate: GateFunction = (sides, settings) => {
  const { metric, tolerance: limit } = settings;
  const kind = settings.direction === 'higher' ? 'drop' : 'rise';
  const rule: Rule = {
    text: `${metric} ${kind} <= ${limit}`,
    metric,
    label: null,
    kind,
    limit,
    relative: false,
    by: null,
    where: null,
  };
  return judgeRule(rule, 'main', sides, settings);
};

export const ruleGates: GateFunction = (sides, settings) =>
  settings.rules.flatMap((rule) => judgeRule(rule, rule.kind, sides, settings));
