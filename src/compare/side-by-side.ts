// The candidate beside its baseline, over all rows or slice by slice. Gates and reports read nothing else.
import { sortedIds } from '../model/ids.js';
import type { Rows } from '../model/rows.js';
import type { Run, SliceColumn } from '../model/run.js';
import type { Settings } from '../settings/parse.js';
import type { Snapshot, Totals } from '../snapshot/snapshot.js';
import { intervalsBetween, type Intervals } from './interval.js';
import { classesOf } from './align.js';
import { flipsBetween } from './flips.js';
import { isEdited, type Match } from './match.js';
import { baselineSide, candidateSide } from './sides/index.js';
import type { Classes, Side } from './sides/side.js';

/** The two models on the rows that are compared. */
export interface Pair {
  baseline: Side;
  candidate: Side;
  /** They answered the very same rows. */
  paired: boolean;
  interval: Intervals;
  /** For each paired row, whether it broke or was fixed. Worked out on first use. */
  flips: () => Uint8Array | null;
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

function pairOf(baseline: Side, candidate: Side, paired: boolean, classes: Classes): Pair {
  let flips: Uint8Array | undefined;
  return {
    baseline,
    candidate,
    paired,
    interval: intervalsBetween(baseline, candidate, paired, classes),
    flips: () =>
      paired
        ? (flips ??= flipsBetween(baseline.repeats as Rows[], candidate.repeats as Rows[], classes.classCount))
        : null,
  };
}

/** A slide says nothing of another metric or class. */
function slideOf({ context, settings: texts }: Snapshot, today: Settings): number | null {
  if (!context) return null;
  const isSame = ['metric', 'positive-class'].every((name) => texts?.[name]?.[0] === today.texts[name]?.[0]);
  return isSame ? context.slide : 0;
}

export function setSideBySide(run: Run, totals: Totals[], baseline: Snapshot | null, settings: Settings): SideBySide {
  const other = baseline && baselineSide(baseline, run, settings);
  // Pairing by id has shown that no id comes twice. Without it, that is still to be seen.
  if (run.ids && !run.ids.counting && !(other?.match.paired && baseline?.kind === 'counted' && baseline.ids))
    sortedIds(run.ids);
  const classes: Classes = other?.alignment ?? classesOf(run);
  const candidate = candidateSide(run, totals, classes);
  if (!other) return { ...classes, run, candidate, baseline: null };
  const { own, shared, match } = other;
  const today = match.paired && match.rows ? candidateSide(run, totals, classes, match.rows) : candidate;
  const pair = pairOf(shared ?? own, today, match.paired, classes);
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
export function* slicesBy(sides: SideBySide, column: SliceColumn): Generator<Subset> {
  const { candidate, baseline } = sides;
  const pair = baseline?.pair;
  const [whole, before] = [candidate.slices(column), pair?.baseline.slices(column)];
  const shared = pair && pair.candidate !== candidate ? pair.candidate.slices(column) : undefined;
  for (const [code, value] of column.values.entries()) {
    const own = whole?.at(code);
    if (!own) continue;
    const [old, now] = [before?.at(code), shared ? shared.at(code) : own];
    yield {
      slice: { column: column.name, value },
      own,
      pair: old && now ? pairOf(old, now, pair!.paired, sides) : null,
    };
  }
}
