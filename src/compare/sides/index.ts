// Every kind of baseline. To add one, write its side and give it a line in `baselineSide`.
import type { ClassificationReport } from '../../metrics/reported.js';
import type { Run } from '../../model/run.js';
import type { Settings } from '../../settings/parse.js';
import type { Snapshot, Totals } from '../../snapshot/snapshot.js';
import type { Alignment } from '../align.js';
import type { Match } from '../match.js';
import { reportSide } from './report.js';
import type { Side } from './side.js';
import { snapshotSide } from './snapshot.js';

export type Baseline = Snapshot | ClassificationReport;

export interface BaselineSide {
  alignment: Alignment;
  /** The baseline on its own rows, under shared codes. */
  own: Side;
  /** The totals of those rows, where it has rows to pair. */
  totals?: Totals;
  match: Match;
  /** How far its gated metric is below its branch's best, if it is from a branch. */
  slide?: number;
}

export function baselineSide(baseline: Baseline, run: Run, settings: Settings): BaselineSide {
  switch (baseline.kind) {
    case 'snapshot':
      return snapshotSide(baseline, run, settings);
    case 'report':
      return reportSide(baseline, run, settings);
  }
}
