import { type Reported } from './metrics/reported.js';
import type { Result } from './result.js';
import { type Run } from './run.js';
import type { Settings } from './settings/parse.js';
import type { Snapshot, Totals } from './snapshot/snapshot.js';
export interface Baseline {
    /** Null when there is nothing to compare with. */
    baseline: Snapshot | Reported | null;
    origin: string;
    notes: string[];
    history?: Result['history'];
}
export declare function assess(run: Run, totals: Totals, { baseline, origin, notes, history }: Baseline, settings: Settings): Result;
