import { type BaselineFiles, type Evaluation } from '../evaluate.js';
import type { Result } from '../result.js';
import type { Job } from './job.js';
export interface Judged extends Evaluation {
    baselineFiles: BaselineFiles | undefined;
}
export declare function judgeRun(job: Job): Promise<Judged>;
/** A tag that failed, with a verdict or an error, is noted so that the next release passes over it. */
export declare function noteTagOutcome({ api, event, settings, inputs }: Job, failed: boolean): Promise<void>;
/** Stores what the event calls for, and returns the result with a word on that. */
export declare function recordRun(job: Job, { result, run, totals }: Evaluation): Promise<Result>;
