import type { CountMetric } from '../metrics/definitions.js';
import type { Slice } from '../result.js';
import { type Run } from '../run.js';
import { type Contest } from './contest.js';
/** The metric in each slice, on the rows compared: those that fell most first, then the lowest. */
export declare function slicesOf(run: Run, contest: Contest | null, metric: CountMetric): Slice[];
