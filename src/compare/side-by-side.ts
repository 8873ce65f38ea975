// The candidate beside its baseline, over all rows or slice by slice. Gates and reports read nothing else.
import type { Rows } from '../model/rows.js';
import type { Run, SliceColumn } from '../model/run.js';
import type { Settings } from '../settings/parse.js';
import type { Snapshot, Totals } from '../snapshot/snapshot.js';
import { intervalsBetween, type Intervals } from './interval.js';
import { isEdited, type Match, type Paired } from './match.js';
import { countedSide } from './sides/counted.js';
import { baselineSide, candidateSide, type BaselineSide } from './sides/index.js';
import type { Classes, Side } from './sides/side.js';

/** The two models on the rows that are compared. */
export interface Pair {
  baseline: Side;
  candidate: Side;
  /** They answered the very same rows. */
  paired: boolean;
  interval: Intervals;
}

export interface SideBySide extends Classes {
  run: Run;
  /** On all of its own rows. */
  candidate: Side;
  /** Null when there is nothing to compare with. */
  baseline: { own: Side; match: Match; pair: Pair; slide: number | null } | null;
}

/** All rows, or those of one slice. */
export interface Subset {
  slice: { column: string; value: string } | null;
  /** The candidate on all of its own rows here. */
  own: Side;
  /** Null if the baseline has nothing here. */
  pair: Pair | null;
}

function pairOf(baseline: Side, candidate: Side, paired: boolean): Pair {
  const interval = intervalsBetween(baseline.sample, candidate.sample, paired, candidate.sizes.length);
  return { baseline, candidate, paired, interval };
}

/** Both models on the rows they share, against today's truth. */
function pairShared(match: Paired, run: Run, own: Side, { alignment, totals }: BaselineSide): Pair {
  const { rows, removed, relabelled } = match;
  // A snapshot's totals, and with them its ranking, hold only while its own rows are all there unchanged.
  const known =
    removed + relabelled === 0 ? totals : { figures: totals?.figures, ...(!totals?.ranking && { ranking: null }) };
  const sideOf = (answers: Rows, more = {}): Side => countedSide(answers, alignment, { ...more, rows });
  return pairOf(sideOf(match.baseline, known), rows ? sideOf(match.candidate, { figures: run.figures }) : own, true);
}

/** A slide says nothing of another metric or class. */
function slideOf({ context, settings: texts }: Snapshot, today: Settings): number | null {
  if (!context) return null;
  const isSame = ['metric', 'positive-class'].every((name) => texts?.[name]?.[0] === today.texts[name]?.[0]);
  return isSame ? context.slide : 0;
}

export function setSideBySide(
  run: Run,
  totals: Totals | null,
  baseline: Snapshot | null,
  settings: Settings,
): SideBySide {
  const other = baseline && baselineSide(baseline, run, settings);
  const { labels, classCount, positive } = other?.alignment ?? run;
  const classes = { labels, classCount, positive };
  const candidate = candidateSide(run, totals, classes);
  if (!other) return { ...classes, run, candidate, baseline: null };
  const { own, match } = other;
  const pair = match.paired ? pairShared(match, run, candidate, other) : pairOf(own, candidate, false);
  return { ...classes, run, candidate, baseline: { own, match, pair, slide: slideOf(baseline, settings) } };
}

export function basisOf(match: Match): 'same-rows' | 'shared-rows' | 'unpaired' {
  if (!match.paired) return 'unpaired';
  return isEdited(match) ? 'shared-rows' : 'same-rows';
}

export function allRows({ candidate, baseline }: SideBySide): Subset {
  return { slice: null, own: candidate, pair: baseline?.pair ?? null };
}

/** One at a time, because a thousand slices of ten thousand classes would not fit in memory together. */
export function* slicesBy({ candidate, baseline }: SideBySide, column: SliceColumn): Generator<Subset> {
  const pair = baseline?.pair;
  const [whole, before] = [candidate.slices(column), pair?.baseline.slices(column)];
  const shared = pair && pair.candidate !== candidate ? pair.candidate.slices(column) : undefined;
  for (const [code, value] of column.values.entries()) {
    const own = whole?.at(code);
    if (!own) continue;
    const [old, now] = [before?.at(code), shared ? shared.at(code) : own];
    yield { slice: { column: column.name, value }, own, pair: old && now ? pairOf(old, now, pair!.paired) : null };
  }
}
