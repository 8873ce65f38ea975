import type { Baseline } from '../assess.js';
import type { BaselineFiles } from '../evaluate.js';
import type { Job } from './job.js';
import type { Files } from './workspace.js';
export interface Found {
    source: Baseline | BaselineFiles;
    /** The commit that the baseline describes, if it has one. */
    commit?: string;
}
export declare function findBaseline(job: Job, files: Files): Promise<Found>;
