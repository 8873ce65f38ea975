// What a rule is about: one target for each of its classes in each of its slices.
import { gather } from '../typed-arrays.js';
import { changeBetween, measureOfFloat, type Change, type Measure } from '../compare/change.js';
import { sideOf, sliceScopes, supportFor, type Contest, type Scope } from '../compare/contest.js';
import { intervalOf } from '../compare/interval.js';
import { UserError } from '../errors.js';
import { labelFinder, unknownClass } from '../labels.js';
import { metricNamed, type Metric } from '../metrics/definitions.js';
import { rank } from '../metrics/ranking.js';
import { quote } from '../prose.js';
import { ENOUGH_ROWS, NO_ANSWER, type Run } from '../run.js';
import type { Settings } from '../settings/parse.js';
import type { Rule } from '../settings/rule.js';
import type { Totals } from '../snapshot/snapshot.js';

export const DISPLAY_LEVEL = 0.95;

/** Everything that gates look at. */
export interface Evidence {
  run: Run;
  totals: Totals;
  contest: Contest | null;
  settings: Settings;
}

export interface Drop extends Change {
  /** Drawn on first use. Null for a ranking or a report JSON. */
  interval: () => [number, number] | null;
  /** The interval is sound enough to excuse a drop. */
  excusable: boolean;
}

export interface Target {
  /** Such as "F1 for `spam` where `region` is `south`". */
  title: string;
  /** What sets it apart from the rule's other targets. */
  short: string;
  /** Null when a slice is too small to judge. */
  own: Measure | null;
  /** The change from the baseline, or why that cannot be told. Null without a baseline. */
  drop: Drop | string | null;
}

function classesOf(rule: Rule, metric: Metric, { run, totals, settings }: Evidence): number[] {
  if (rule.label === null) return [metric.covers === 'all' ? NO_ANSWER : run.positive!];
  const classes = run.labels.slice(0, run.classCount + 1);
  const code = labelFinder(classes, settings.caseSensitive)(rule.label);
  if (code === undefined && rule.label !== '*') {
    throw unknownClass(
      `In the rule ${quote(rule.text)}, ${quote(rule.label)}`,
      classes,
      sideOf(totals.cells, run.labels.length).support,
    );
  }
  if (metric.covers === 'ranking' && code !== run.positive) {
    throw new UserError(
      `The rule ${quote(rule.text)} cannot be judged: scores are read for \`positive-class\` only. Leave the class out.`,
    );
  }
  return rule.label === '*' ? [...classes.keys()].slice(1) : [code!];
}

function measureOwn(metric: Metric, code: number, { slice, own }: Scope, { run, totals }: Evidence): Measure | null {
  if (slice && supportFor(own, metric.covers, code) < ENOUGH_ROWS) return null;
  if (metric.covers !== 'ranking') return own.measure(metric, code);
  const ranking = slice
    ? rank(gather(run.scores!, slice.rows), gather(run.answers.truth, slice.rows), code)
    : totals.ranking;
  return ranking && measureOfFloat(metric.value(ranking));
}

function measureDrop(
  metric: Metric,
  code: number,
  { slice, versus }: Scope,
  contest: Contest,
  level: number,
): Drop | string {
  if (metric.covers === 'ranking') {
    if (!contest.rankings) return 'it has no scores for this class';
    const [before, after] = [contest.rankings.baseline, contest.rankings.candidate].map((ranking) =>
      measureOfFloat(metric.value(ranking)),
    );
    return { ...changeBetween(before!, after!), interval: () => null, excusable: false };
  }
  if (!versus) return 'it has no such slice';
  const { baseline, candidate, sides } = versus;
  if (supportFor(baseline, metric.covers, code) < (slice ? ENOUGH_ROWS : 1))
    return `it has ${slice ? 'too few' : 'no'} rows of this class`;
  const before = baseline.measure(metric, code);
  if (!before) return 'a classification report lacks the counts for this metric';

  const smallest =
    metric.covers === 'class' ? candidate.support[code]! : Math.min(...candidate.support.filter((rows) => rows > 0));
  let drawn: [number, number] | null = null;
  return {
    ...changeBetween(before, candidate.measure(metric, code)!),
    interval: () => (drawn ??= sides && intervalOf(sides, metric, code, level)),
    excusable: sides?.paired === true && smallest >= ENOUGH_ROWS,
  };
}

export function* targetsOf(rule: Rule, evidence: Evidence): Generator<Target> {
  const { run, totals, contest, settings } = evidence;
  const metric = metricNamed(rule.metric);
  const codes = classesOf(rule, metric, evidence);
  if (metric.covers === 'ranking' && !totals.ranking) {
    throw new UserError(
      `The rule ${quote(rule.text)} needs a score for every row. Write one, or set \`score-column\`. ${run.notes.join(' ')}`.trim(),
    );
  }
  const column = run.slices.find(({ name }) => name === rule.by);
  const scopes = column
    ? sliceScopes(run, contest, column)
    : [{ slice: null, own: sideOf(totals.cells, run.labels.length), versus: contest?.overall ?? null }];

  for (const scope of scopes) {
    const { slice } = scope;
    for (const code of codes) {
      if (codes.length > 1 && scope.own.support[code] === 0) continue;
      const label = metric.covers === 'all' ? '' : quote(run.labels[code]!);
      const own = measureOwn(metric, code, scope, evidence);
      yield {
        title: `${metric.title}${label && ` for ${label}`}${slice ? ` where ${quote(slice.column)} is ${quote(slice.value)}` : ''}`,
        short: [codes.length > 1 || !slice ? label : '', slice ? quote(slice.value) : ''].filter(Boolean).join(' in '),
        own,
        drop:
          own && contest && rule.kind === 'drop'
            ? measureDrop(metric, code, scope, contest, settings.confidence ?? DISPLAY_LEVEL)
            : null,
      };
    }
  }
}
