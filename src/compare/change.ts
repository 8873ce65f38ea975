// How a metric moved from the baseline to the candidate, or what keeps that from being told.
import { decimal, exceeds, magnitude, minus, times } from '../metrics/fraction.js';
import type { Measure, Metric } from '../metrics/metric.js';
import type { Reason } from '../model/result.js';
import { nonAnswers } from '../metrics/overall.js';
import { ENOUGH_ROWS, hasLabelSets } from '../model/rows.js';
import type { Interval } from './interval.js';
import type { Pair, SideBySide, Subset } from './side-by-side.js';
import { supportFor } from './sides/side.js';

export interface Limit {
  kind: 'drop' | 'rise';
  limit: number;
  relative?: boolean;
}

export interface Movement {
  baseline: number;
  candidate: number;
  delta: number;
  /** Whether it moved that way by more than the limit, or by more than that share of the baseline. */
  goesPast: (limit: Limit) => boolean;
}

export interface Change extends Movement {
  /** Null where none can be drawn. `among` counts the intervals that share one budget of time. */
  interval: (level: number, among?: number) => Interval | null;
  /** The interval is sound enough to excuse a drop. */
  excusable: boolean;
}

export interface Obstacle {
  reason: Reason;
  classes?: string[];
}

export function breaksBound({ exact, slack }: Measure, kind: 'floor' | 'ceiling', bound: number): boolean {
  const beyond = kind === 'floor' ? minus(decimal(bound), exact()) : minus(exact(), decimal(bound));
  return exceeds(beyond, decimal(slack));
}

/** Two rates that were rounded alike are compared as printed. Otherwise only the coarser one's rounding is excused. */
function roundingBetween({ decimals: a = Infinity }: Measure, { decimals: b = Infinity }: Measure): number {
  return a === b ? 0 : 0.5 * 10 ** -Math.min(a, b);
}

export function movementBetween(baseline: Measure, candidate: Measure): Movement {
  const slack = decimal(baseline.slack + candidate.slack + roundingBetween(baseline, candidate));
  const [before, after] = [baseline.exact(), candidate.exact()];
  const moves = { drop: minus(before, after), rise: minus(after, before) };
  return {
    baseline: baseline.value,
    candidate: candidate.value,
    delta: exceeds(magnitude(moves.drop), slack) ? candidate.value - baseline.value : 0,
    goesPast: ({ kind, limit, relative }) =>
      exceeds(minus(moves[kind], slack), relative ? times(decimal(limit), magnitude(before)) : decimal(limit)),
  };
}

/** The baseline's classes of at least this many rows that today's truth lacks. */
export function goneClasses({ labels, classCount, baseline }: SideBySide, rows: number): string[] {
  return labels.filter((_, code) => code > classCount && baseline!.own.sizes[code]! >= rows);
}

/** Paired rows take today's truth, on which a baseline that knew a class by another name would score 0. */
function renamingIn(sides: SideBySide, metric: Metric, code: number): Obstacle | null {
  const { own, match, pair } = sides.baseline!;
  if (metric.covers === 'class') return own.sizes[code] === 0 ? { reason: 'baseline-lacks-class' } : null;
  if (!match.paired || match.relabelled === 0 || metric === nonAnswers) return null;
  const classes = goneClasses(sides, 1);
  const hasNewClass =
    classes.length > 0 && pair.baseline.sizes.some((rows, other) => rows > 0 && own.sizes[other] === 0);
  return hasNewClass ? { reason: 'classes-renamed', classes } : null;
}

function whyUnmeasured({ baseline }: SideBySide, metric: Metric, code: number): Reason {
  if (metric.needs === 'figures' || baseline!.own.rows === 0) return 'baseline-lacks-figure';
  if (metric.needs === 'counts') return 'baseline-lacks-counts';
  return baseline!.own.measure(metric, code) ? 'scores-of-other-rows' : 'baseline-lacks-scores';
}

const FEWEST_REPEATS = 3;

function isExcusable({ paired, baseline, candidate }: Pair, metric: Metric, code: number): boolean {
  if (baseline.parts ?? candidate.parts) return baseline.repeats.length >= FEWEST_REPEATS && metric.needs !== 'figures';
  const sizes =
    metric === nonAnswers
      ? [candidate.rows]
      : metric.covers === 'class'
        ? [candidate.sizes[code]!]
        : candidate.sizes.filter((rows) => rows > 0);
  return paired && metric.needs === 'counts' && sizes.every((rows) => rows >= ENOUGH_ROWS);
}

/** Unpaired sides each keep their own weights, and their own kind of labels. */
function mismatchIn({ paired, baseline, candidate }: Pair): Obstacle | null {
  const [before, now] = [baseline.repeats[0], candidate.repeats[0]];
  if (before && now && hasLabelSets(before) !== hasLabelSets(now)) return { reason: 'sets-against-labels' };
  return !paired && baseline.isWeighted !== candidate.isWeighted ? { reason: 'weighted-against-unweighted' } : null;
}

/** Apart, so that what it keeps for later is the interval's rows and not both sides' tallies. */
function deferred(intervals: Pair['interval'], metric: Metric, code: number): Change['interval'] {
  return (level, among) => intervals(metric, code, level, among);
}

/** There must be a baseline. */
export function changeIn(
  sides: SideBySide,
  { slice, pair }: Subset,
  metric: Metric,
  code: number,
  leastRows = ENOUGH_ROWS,
): Change | Obstacle {
  if (!pair) return renamingIn(sides, metric, code) ?? { reason: 'baseline-lacks-slice' };
  // Figures know nothing of classes or rows.
  if (metric.needs !== 'figures' && pair.baseline.rows > 0 && pair.candidate.rows > 0) {
    const obstacle = mismatchIn(pair) ?? renamingIn(sides, metric, code);
    if (obstacle) return obstacle;
    if (supportFor(pair.baseline, metric, code) < (slice ? leastRows : Number.MIN_VALUE))
      return { reason: 'baseline-too-few-rows' };
  }
  // A figure of that name cannot be matched with a class of the baseline that nobody named.
  if (metric.covers === 'class' && sides.positive === null && pair.candidate.rows === 0 && pair.baseline.rows > 0)
    return { reason: 'baseline-lacks-figure' };
  const [before, after] = [pair.baseline.measure(metric, code), pair.candidate.measure(metric, code)];
  if (!before || !after) return { reason: whyUnmeasured(sides, metric, code) };
  if (before.isOfAllClasses !== after.isOfAllClasses) return { reason: 'baseline-lacks-scores' };
  return {
    ...movementBetween(before, after),
    interval: deferred(pair.interval, metric, code),
    excusable: isExcusable(pair, metric, code),
  };
}
