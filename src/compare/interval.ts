// How far chance could move a change: the luck of training where there are repeats, and else that of the test set.
import { againstRest, type LabelSets } from '../columns/labels.js';
import type { CountMetric, Metric } from '../metrics/metric.js';
import { mean, standardDeviation } from '../metrics/spread.js';
import { hasLabelSets, isWeighted, type Answers, type PlainAnswers, type Rows } from '../model/rows.js';
import type { Interval } from './bootstrap.js';
import { countIntervals } from './count-interval.js';
import { rowIntervals } from './row-interval.js';
import { classMask } from './sides/counted.js';
import type { Classes, Side } from './sides/side.js';
import { twoSidedT } from './student.js';

export type { Interval };

const [HAS, LACKS] = [1, 2];

/** `among` counts the intervals that share one budget of time. */
export type Draw = (metric: CountMetric, code: number, level: number, among: number) => Interval;

/** Null where none can be drawn. */
export type Intervals = (metric: Metric, code: number, level: number, among?: number) => Interval | null;

export function valuesOf(side: Side, metric: Metric, code: number): number[] {
  return (side.parts ?? [side]).flatMap((part) => part.measure(metric, code)?.value ?? []);
}

/** The candidate's own spread is left out, or one collapsed seed would excuse itself. */
function overRepeats(baseline: Side, candidate: Side): Intervals {
  return (metric, code, level) => {
    const [before, now] = [valuesOf(baseline, metric, code), valuesOf(candidate, metric, code)];
    if (before.length < 2 || metric.needs === 'figures') return null;
    const reach =
      twoSidedT(level, before.length - 1) * standardDeviation(before) * Math.sqrt(1 / before.length + 1 / now.length);
    const delta = mean(now) - mean(before);
    return [delta - reach, delta + reach];
  };
}

/** One label of label sets is a class against the rest, and its counts are far quicker to redraw than the rows. */
function ofOneLabel(baseline: Rows, candidate: Rows): Draw {
  return (metric, code, level, among) => {
    const truth = againstRest(candidate.truth as LabelSets, code, HAS, LACKS);
    const [before, now] = [baseline, candidate].map((rows) => ({
      ...rows,
      truth,
      predicted: againstRest(rows.predicted as LabelSets, code, HAS, LACKS),
    }));
    return countIntervals(before!, now!, true, Uint8Array.of(0, 1, 1))(metric, HAS, level, among);
  };
}

/** Nothing is worked out until it is asked for, and nothing twice. */
function overRows(
  baseline: Answers | undefined,
  candidate: Answers | undefined,
  paired: boolean,
  classes: Classes,
): Intervals {
  if (!baseline || !candidate) return () => null;
  const needsRows = [baseline, candidate].some((answers) => isWeighted(answers) || hasLabelSets(answers));
  let draw: Draw | undefined;
  const drawn = new Map<string, Interval>();
  return (metric, code, level, among = 1) => {
    if (!metric.ofTally || (needsRows && !paired)) return null;
    const isOfOneLabel = hasLabelSets(candidate) && !isWeighted(candidate) && metric.covers === 'class' && among === 1;
    const method = isOfOneLabel
      ? ofOneLabel(baseline as Rows, candidate as Rows)
      : (draw ??= needsRows
          ? rowIntervals(baseline as Rows, candidate as Rows, classes)
          : countIntervals(baseline as PlainAnswers, candidate as PlainAnswers, paired, classMask(classes)));
    const key = [metric.name, code, level, among].join();
    if (!drawn.has(key)) drawn.set(key, method(metric as CountMetric, code, level, among));
    return drawn.get(key)!;
  };
}

export function intervalsBetween(baseline: Side, candidate: Side, paired: boolean, classes: Classes): Intervals {
  return (baseline.parts ?? candidate.parts)
    ? overRepeats(baseline, candidate)
    : overRows(baseline.repeats[0], candidate.repeats[0], paired, classes);
}
