// Every kind of side. To add one, write it and give it a line in each function here.
import { isCounted, type Run } from '../../model/run.js';
import type { Figures, Summary } from '../../model/summary.js';
import type { Settings } from '../../settings/parse.js';
import type { Snapshot, Totals } from '../../snapshot/snapshot.js';
import type { Alignment } from '../align.js';
import type { Match } from '../match.js';
import { countedSide } from './counted.js';
import type { Classes, Side } from './side.js';
import { countedBaseline } from './snapshot.js';
import { summaryBaseline, summaryCandidate } from './summary.js';

export interface BaselineSide {
  alignment: Alignment;
  /** The baseline on its own rows, under shared codes. */
  own: Side;
  /** The totals of those rows, where it has rows to pair. */
  totals?: Totals & { figures: Figures };
  match: Match;
}

export function candidateSide(run: Run, totals: Totals | null, classes: Classes): Side {
  if (isCounted(run)) return countedSide(run.answers, classes, { ...totals, figures: run.figures });
  return summaryCandidate(run.answers as Summary, run.figures, classes);
}

export function baselineSide(baseline: Snapshot, run: Run, settings: Settings): BaselineSide {
  if (baseline.kind === 'counted') return countedBaseline(baseline, run, settings);
  return summaryBaseline(baseline, run, settings);
}
