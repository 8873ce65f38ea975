// What a rule is about: one target for each of its classes in each of its slices.
import { gather } from '../columns/typed-arrays.js';
import { changeBetween, measureOfFloat, type Change, type Measure } from '../compare/change.js';
import { goneSlices, sideOf, sliceScopes, supportFor, type Contest, type Scope } from '../compare/contest.js';
import { intervalOf } from '../compare/interval.js';
import { UserError } from '../text/errors.js';
import { labelFinder, unknownClass } from '../model/labels.js';
import { metricNamed, type Metric } from '../metrics/definitions.js';
import { rank } from '../metrics/ranking.js';
import { counted, quote, quoteAll } from '../text/prose.js';
import { ENOUGH_ROWS, NO_ANSWER, type Run } from '../model/run.js';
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
  /** Drawn on first use. Null for a ranking or a report JSON. `among` counts the intervals that its rule draws. */
  interval: (among?: number) => [number, number] | null;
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
      'cannot-judge',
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

/** The baseline's classes of at least this many rows that today's truth lacks. */
function goneClasses({ alignment: { labels, baselineSupport } }: Contest, run: Run, rows: number): string[] {
  return labels.filter((_, code) => code > run.classCount && baselineSupport[code]! >= rows);
}

const IF_RENAMED = 'If a class was renamed, set `label-map: old=new`';

/** Paired rows take today's truth, on which a baseline that knew a class by another name would score 0. */
function namingProblem(metric: Metric, code: number, contest: Contest, run: Run): string | null {
  const { alignment, overall, match } = contest;
  const isNew = (other: number): boolean => alignment.baselineSupport[other] === 0;
  if (metric.covers !== 'all') return isNew(code) ? `it has no rows of this class. ${IF_RENAMED}` : null;
  if (!('rows' in match) || match.relabelled === 0) return null;
  const gone = goneClasses(contest, run, 1);
  return gone.length > 0 && overall.baseline.support.some((rows, other) => rows > 0 && isNew(other))
    ? `its rows of ${quoteAll(gone, 3)} now have a class that it lacks. ${IF_RENAMED}`
    : null;
}

/** Says what a drop rule could judge in the baseline and today's run lacks, if anything. */
export function goneTargets(rule: Rule, evidence: Evidence): string | null {
  const { run, contest } = evidence;
  if (!contest || rule.kind !== 'drop') return null;
  const classes = rule.label === '*' ? goneClasses(contest, run, ENOUGH_ROWS) : [];
  if (classes.length > 0) return `The truth no longer has the baseline's ${quoteAll(classes, 3)}. ${IF_RENAMED}.`;
  const column = run.slices.find(({ name }) => name === rule.by);
  if (!column) return null;
  const metric = metricNamed(rule.metric);
  const codes = classesOf(rule, metric, evidence);
  let gone = 0;
  for (const side of goneSlices(run, contest, column))
    if (codes.some((code) => supportFor(side, metric.covers, code) >= ENOUGH_ROWS)) gone++;
  return gone === 0
    ? null
    : `${counted(gone, 'slice')} of ${quote(column.name)} in the baseline ${gone === 1 ? 'is' : 'are'} gone, so a drop there cannot be judged. Keep the values as they were, or give each row an id so that rows can be paired.`;
}

function measureDrop(
  metric: Metric,
  code: number,
  { slice, versus }: Scope,
  contest: Contest,
  level: number,
): Drop | string {
  if (metric.covers === 'ranking') {
    if (typeof contest.rankings === 'string') return contest.rankings;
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
    interval: (among) => (drawn ??= sides && intervalOf(sides, metric, code, level, among)),
    excusable: sides?.paired === true && smallest >= ENOUGH_ROWS,
  };
}

export function* targetsOf(rule: Rule, evidence: Evidence): Generator<Target> {
  const { run, totals, contest, settings } = evidence;
  const metric = metricNamed(rule.metric);
  const codes = classesOf(rule, metric, evidence);
  if (metric.covers === 'ranking' && !totals.ranking) {
    throw new UserError(
      'cannot-judge',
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
            ? (namingProblem(metric, code, contest, run) ??
              measureDrop(metric, code, scope, contest, settings.confidence ?? DISPLAY_LEVEL))
            : null,
      };
    }
  }
}
