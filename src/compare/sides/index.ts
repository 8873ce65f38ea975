// Every kind of side. To add one, write it and give it a line in each function here.
import { repeatsOf, type Run } from '../../model/run.js';
import type { Summary } from '../../model/summary.js';
import type { Settings } from '../../settings/parse.js';
import { pick } from '../../model/rows.js';
import type { Snapshot, Totals } from '../../snapshot/snapshot.js';
import type { Alignment } from '../align.js';
import type { Match } from '../match.js';
import { countedSide } from './counted.js';
import { repeatedSide } from './repeated.js';
import type { Classes, Side } from './side.js';
import { countedBaseline } from './snapshot.js';
import { summaryBaseline, summaryCandidate } from './summary.js';

export interface BaselineSide {
  alignment: Alignment;
  /** The baseline on its own rows, under shared codes. */
  own: Side;
  /** The same on the rows that it shares with the candidate, if they are paired. */
  shared?: Side;
  match: Match;
}

/** `rows` picks some of the candidate's rows, to which `totals` then do not apply. */
export function candidateSide(run: Run, totals: Totals[], classes: Classes, rows: Uint32Array | null = null): Side {
  const { figures } = run;
  const parts = repeatsOf(run).map((answers, at) =>
    countedSide(pick(answers, rows), classes, { ...(rows ? { rows } : totals[at]), figures }),
  );
  return parts.length > 0 ? repeatedSide(parts, classes) : summaryCandidate(run.answers as Summary, figures, classes);
}

export function baselineSide(baseline: Snapshot, run: Run, settings: Settings): BaselineSide {
  if (baseline.kind === 'counted') return countedBaseline(baseline, run, settings);
  return summaryBaseline(baseline, run, settings);
}
