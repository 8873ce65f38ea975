import type { BrokenRows } from '../result.js';
import type { Run } from '../run.js';
import type { Paired } from './match.js';
export declare function countFlips({ baseline, candidate }: Paired): {
    fixed: number;
    broken: number;
};
/** Missed positives come first, then false alarms, then rows of other classes. */
export declare function listBrokenRows(run: Run, { rows, baseline, candidate }: Paired): BrokenRows;
