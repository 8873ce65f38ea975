import type { Result } from '../result.js';
import type { Job } from './job.js';
export declare function applyAcceptance(job: Job, result: Result, baselineCommit: string | undefined): Promise<Result>;
