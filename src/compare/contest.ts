// The candidate against the baseline, over all rows or one slice, whatever kind of baseline it is.
import { countCodes, gather, recode, rowsByCode } from '../columns/typed-arrays.js';
import { keyOf } from '../columns/id-keys.js';
import type { CountMetric } from '../metrics/definitions.js';
import { reportedValue, type Reported } from '../metrics/reported.js';
import { pickAnswers, tallyOf, type Tally } from '../metrics/tally.js';
import type { Answers, Run, SliceColumn } from '../model/run.js';
import type { Settings } from '../settings/parse.js';
import type { Snapshot, Totals } from '../snapshot/snapshot.js';
import { alignLabels, type Alignment } from './align.js';
import { measureOfFloat, type Measure } from './change.js';
import type { Sides } from './interval.js';
import { isEdited, matchRows, type Paired, type Unpaired } from './match.js';
import { NO_SCORES, rankingsOf, type Rankings } from './rankings.js';

/** One model on some rows, under shared class codes. */
export interface Side {
  support: Float64Array;
  /** Null for a report JSON. */
  tally: Tally | null;
  /** Null where this side cannot answer. */
  measure: (metric: CountMetric, code: number) => Measure | null;
}

export interface Versus {
  baseline: Side;
  candidate: Side;
  /** What an interval is drawn from. Null for a report JSON. */
  sides: Sides | null;
}

export interface Contest {
  baseline: Snapshot | Reported;
  alignment: Alignment;
  match: Paired | Unpaired;
  overall: Versus;
  rankings: Rankings;
}

export interface Scope {
  /** Null for all rows. */
  slice: { column: string; value: string; rows: Uint32Array } | null;
  /** The candidate on all of its own rows here. */
  own: Side;
  /** Null if the baseline has nothing here. */
  versus: Versus | null;
}

export function sideOf(answers: Answers, labelCount: number): Side {
  const tally = tallyOf(answers, labelCount);
  const measure = (metric: CountMetric, code: number): Measure => ({
    value: metric.value(tally, code),
    exact: metric.exact(tally, code),
    slack: 0,
  });
  return { tally, support: tally.support, measure };
}

function reportedSide(report: Reported, { fromBaseline, baselineSupport }: Alignment): Side {
  const byCode = new Map(report.classes.flatMap((item, at) => (item.support > 0 ? [[fromBaseline[at]!, item]] : [])));
  return {
    tally: null,
    support: baselineSupport,
    measure: (metric, code) => {
      const value = reportedValue(report, metric, byCode.get(code));
      return value === null ? null : measureOfFloat(value, report.slack);
    },
  };
}

type Both = Pick<Sides, 'baseline' | 'candidate'>;

/** `counted` stands for the same rows as `answers`, and may be quicker to add up. */
function versusOf(answers: Both, paired: boolean, { labels }: Alignment, counted = answers): Versus {
  const labelCount = labels.length;
  return {
    baseline: sideOf(counted.baseline, labelCount),
    candidate: sideOf(counted.candidate, labelCount),
    sides: { baseline: answers.baseline, candidate: answers.candidate, paired, labelCount },
  };
}

function underSharedCodes({ truth, predicted, weights }: Answers, { fromBaseline }: Alignment): Answers {
  return { truth: recode(truth, fromBaseline), predicted: recode(predicted, fromBaseline), weights };
}

export function contestOf(run: Run, totals: Totals, baseline: Snapshot | Reported, settings: Settings): Contest {
  if (baseline.kind === 'report') {
    const alignment = alignLabels(
      run,
      baseline.classes.map(({ label }) => label),
      baseline.classes.map(({ support }) => support),
      settings,
    );
    const overall = {
      baseline: reportedSide(baseline, alignment),
      candidate: sideOf(totals.cells, alignment.labels.length),
      sides: null,
    };
    const match = {
      reason:
        'a classification report has no rows to pair. Use predictions or a snapshot as the baseline to see which rows changed.',
    };
    return { baseline, alignment, match, overall, rankings: NO_SCORES };
  }
  const { support } = tallyOf(baseline.cells, baseline.labels.length);
  const alignment = alignLabels(run, baseline.labels, support, settings);
  const match = matchRows(run, baseline, alignment);
  const own = { baseline: underSharedCodes(baseline.cells, alignment), candidate: totals.cells };
  const overall =
    'rows' in match ? versusOf(match, true, alignment, isEdited(match) ? match : own) : versusOf(own, false, alignment);
  return { baseline, alignment, match, overall, rankings: rankingsOf(run, totals, baseline, alignment, match) };
}

/** The keys under which a baseline may hold one value's rows. */
function keysOf({ values, spellings }: SliceColumn, code: number): string[] {
  return [...new Set([values[code]!, ...spellings[code]!])].map(keyOf);
}

function pooled(parts: Answers[]): Answers {
  return {
    truth: Uint16Array.from(parts.flatMap(({ truth }) => [...truth])),
    predicted: Uint16Array.from(parts.flatMap(({ predicted }) => [...predicted])),
    weights: Float64Array.from(parts.flatMap(({ weights }) => [...weights!])),
  };
}

/** An unpaired baseline's slices that have no rows today. */
export function* goneSlices(run: Run, { baseline, match, alignment }: Contest, column: SliceColumn): Generator<Side> {
  if (baseline.kind === 'report' || 'rows' in match) return;
  const sizes = countCodes(column.codes, column.values.length, run.answers.weights);
  const present = new Set(column.values.flatMap((_, code) => (sizes[code]! > 0 ? keysOf(column, code) : [])));
  for (const [key, cells] of baseline.slices.get(keyOf(column.name)) ?? []) {
    if (!present.has(key)) yield sideOf(underSharedCodes(cells, alignment), alignment.labels.length);
  }
}

/** Paired rows take their slice from the candidate. Unpaired sides each bring their own. */
function slicer(contest: Contest | null, column: SliceColumn): (code: number, own: Answers) => Versus | null {
  if (!contest || contest.baseline.kind === 'report') return () => null;
  const { match, alignment } = contest;
  if ('rows' in match) {
    const groups = rowsByCode(gather(column.codes, match.rows), column.values.length);
    return (code) => {
      const rows = groups[code]!;
      return rows.length === 0
        ? null
        : versusOf(
            { baseline: pickAnswers(match.baseline, rows), candidate: pickAnswers(match.candidate, rows) },
            true,
            alignment,
          );
    };
  }
  const stored = contest.baseline.slices.get(keyOf(column.name));
  return (code, own) => {
    const parts = keysOf(column, code).flatMap((key) => stored?.get(key) ?? []);
    if (parts.length === 0) return null;
    return versusOf({ baseline: underSharedCodes(pooled(parts), alignment), candidate: own }, false, alignment);
  };
}

/** One at a time, because a thousand slices of ten thousand classes would not fit in memory together. */
export function* sliceScopes(run: Run, contest: Contest | null, column: SliceColumn): Generator<Scope> {
  const versusIn = slicer(contest, column);
  for (const [code, rows] of rowsByCode(column.codes, column.values.length).entries()) {
    const own = pickAnswers(run.answers, rows);
    yield {
      slice: { column: column.name, value: column.values[code]!, rows },
      own: sideOf(own, run.labels.length),
      versus: versusIn(code, own),
    };
  }
}

/** The rows that a metric is about: those of its class, or all. */
export function supportFor({ support }: Side, covers: 'class' | 'all' | 'ranking', code: number): number {
  return covers === 'all' ? support.reduce((sum, rows) => sum + rows, 0) : (support[code] ?? 0);
}
