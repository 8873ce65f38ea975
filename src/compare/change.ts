// How a metric moved from the baseline to the candidate, or what keeps that from being told.
import { decimal, exceeds, minus } from '../metrics/fraction.js';
import type { Measure, Metric } from '../metrics/metric.js';
import type { Reason } from '../model/result.js';
import { ENOUGH_ROWS } from '../model/rows.js';
import type { Interval } from './interval.js';
import type { Pair, SideBySide, Subset } from './side-by-side.js';
import { supportFor } from './sides/side.js';

export interface Movement {
  baseline: number;
  candidate: number;
  delta: number;
  dropsMoreThan: (limit: number) => boolean;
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

export function isBelow({ exact, slack }: Measure, floor: number): boolean {
  return exceeds(minus(decimal(floor), exact()), decimal(slack));
}

export function movementBetween(baseline: Measure, candidate: Measure): Movement {
  const slack = decimal(baseline.slack + candidate.slack);
  const [top, bottom] = minus(baseline.exact(), candidate.exact());
  const drop = minus([top, bottom], slack);
  const moved = exceeds([top < 0n ? -top : top, bottom], slack);
  return {
    baseline: baseline.value,
    candidate: candidate.value,
    delta: moved ? candidate.value - baseline.value : 0,
    dropsMoreThan: (limit) => exceeds(drop, decimal(limit)),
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
  if (!match.paired || match.relabelled === 0) return null;
  const classes = goneClasses(sides, 1);
  const hasNewClass =
    classes.length > 0 && pair.baseline.sizes.some((rows, other) => rows > 0 && own.sizes[other] === 0);
  return hasNewClass ? { reason: 'classes-renamed', classes } : null;
}

function whyUnmeasured({ baseline }: SideBySide, metric: Metric, code: number): Reason {
  if (metric.needs === 'counts') return 'baseline-lacks-counts';
  return baseline!.own.measure(metric, code) ? 'scores-of-other-rows' : 'baseline-lacks-scores';
}

function isExcusable({ paired, candidate: { sizes } }: Pair, metric: Metric, code: number): boolean {
  const isLarge =
    metric.covers === 'class' ? sizes[code]! >= ENOUGH_ROWS : sizes.every((rows) => rows === 0 || rows >= ENOUGH_ROWS);
  return paired && metric.needs === 'counts' && isLarge;
}

/** Apart, so that what it keeps for later is the interval's rows and not both sides' tallies. */
function deferred(intervals: Pair['interval'], metric: Metric, code: number): Change['interval'] {
  return (level, among) => intervals(metric, code, level, among);
}

/** There must be a baseline. */
export function changeIn(sides: SideBySide, { slice, pair }: Subset, metric: Metric, code: number): Change | Obstacle {
  const renaming = renamingIn(sides, metric, code);
  if (renaming) return renaming;
  if (!pair) return { reason: 'baseline-lacks-slice' };
  if (supportFor(pair.baseline, metric, code) < (slice ? ENOUGH_ROWS : 1)) return { reason: 'baseline-too-few-rows' };
  const [before, after] = [pair.baseline.measure(metric, code), pair.candidate.measure(metric, code)];
  if (!before || !after) return { reason: whyUnmeasured(sides, metric, code) };
  return {
    ...movementBetween(before, after),
    interval: deferred(pair.interval, metric, code),
    excusable: isExcusable(pair, metric, code),
  };
}
