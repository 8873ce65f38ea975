// Judges a rule for each of its classes in each of its slices. The main gate is a rule like any other.
import { changeIn, goneClasses, isBelow, type Change } from '../compare/change.js';
import { allRows, slicesBy, type SideBySide } from '../compare/side-by-side.js';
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

type Subject = Pick<Check, 'metric' | 'label' | 'column' | 'slice'>;

function cannotJudge(rule: Rule, why: string): UserError {
  return new UserError('cannot-judge', `The rule ${quote(rule.text)} ${why}`.trim());
}

function classesOf(rule: Rule, metric: Metric, sides: SideBySide, { caseSensitive }: Settings): number[] {
  if (rule.label === null) return [metric.covers === 'all' ? NO_ANSWER : sides.positive!];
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
  const column = sides.run.slices.find(({ name }) => name === rule.by);
  let count = 0;
  for (const side of (column && sides.baseline!.pair.baseline.slices(column)?.gone()) ?? [])
    if (codes.some((code) => supportFor(side, metric, code) >= ENOUGH_ROWS)) count++;
  return count > 0 ? [{ outcome: 'failed', reason: 'slices-gone', column: column!.name, count }] : [];
}

function checkDrops(changes: [Subject, Change][], limit: number, confidence: number | undefined): Check[] {
  const among = changes.filter(([, change]) => change.excusable && change.dropsMoreThan(limit)).length;
  return changes.map(([subject, change]) => {
    const { baseline, candidate, delta } = change;
    const check = { ...subject, reason: 'drop', baseline, candidate, delta, limit } as const;
    if (!change.dropsMoreThan(limit)) return { ...check, outcome: 'passed' };
    if (confidence === undefined) return { ...check, outcome: 'failed' };
    if (!change.excusable) return { ...check, outcome: 'failed', reason: 'drop-without-interval' };
    return { ...check, outcome: change.interval(confidence, among)![1] < 0 ? 'failed' : 'excused' };
  });
}

/** Empty for a drop that waits for a first baseline. */
function judgeRule(rule: Rule, kind: Ruling['kind'], sides: SideBySide, settings: Settings): Ruling[] {
  const metric = metricNamed(rule.metric);
  const codes = classesOf(rule, metric, sides, settings);
  if (metric.needs === 'scores' && !sides.candidate.measure(metric, codes[0]!))
    throw cannotJudge(
      rule,
      `needs a score for every row. Write one, or set \`score-column\`. ${sides.run.notes.join(' ')}`,
    );

  const column = sides.run.slices.find(({ name }) => name === rule.by);
  const checks: Check[] = [];
  const changes: [Subject, Change][] = [];
  let measured = 0;
  for (const subset of column ? slicesBy(sides, column) : [allRows(sides)]) {
    const { slice, own } = subset;
    for (const code of codes) {
      if (codes.length > 1 && own.sizes[code] === 0) continue;
      const subject: Subject = {
        metric: metric.name,
        ...(metric.covers === 'class' && { label: sides.labels[code] }),
        ...(slice && { column: slice.column, slice: slice.value }),
      };
      const measure = slice && supportFor(own, metric, code) < ENOUGH_ROWS ? null : own.measure(metric, code);
      if (measure) measured++;
      if (!measure) checks.push({ ...subject, outcome: 'not-judged', reason: 'too-few-rows' });
      else if (rule.kind === 'floor') {
        const outcome = isBelow(measure, rule.limit) ? 'failed' : 'passed';
        checks.push({ ...subject, outcome, reason: 'floor', candidate: measure.value, limit: rule.limit });
      } else if (sides.baseline) {
        const change = changeIn(sides, subset, metric, code);
        if ('reason' in change) checks.push({ ...subject, outcome: 'not-judged', ...change });
        else changes.push([subject, change]);
      }
    }
  }
  if (measured === 0)
    throw cannotJudge(
      rule,
      `cannot be judged: no slice has ${ENOUGH_ROWS} rows of the class. Slice by a coarser column.`,
    );
  if (rule.kind === 'floor') return [rulingOn(kind, rule.text, checks)];
  if (!sides.baseline) return [];
  const drops = checkDrops(changes, rule.limit, settings.confidence);
  return [rulingOn(kind, rule.text, [...checkGone(rule, metric, codes, sides), ...drops, ...checks])];
}

export const mainGate: GateFunction = (sides, settings) => {
  const { metric, tolerance: limit } = settings;
  const rule: Rule = { text: `${metric} drop <= ${limit}`, metric, label: null, kind: 'drop', limit, by: null };
  return judgeRule(rule, 'main', sides, settings);
};

export const ruleGates: GateFunction = (sides, settings) =>
  settings.rules.flatMap((rule) => judgeRule(rule, rule.kind, sides, settings));
