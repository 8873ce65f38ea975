import { type Input } from '../read/files.js';
import type { Job } from './job.js';
export interface Files {
    /** A truth or baseline file, from the workspace or else the artifacts. */
    locate: (setting: string, pattern: string) => Promise<Input>;
    /** Ask for these last: they leave out what `locate` has found. */
    predictions: () => Promise<Input>;
}
export declare function openFiles({ api, event, settings, inputs, scratch }: Job): Promise<Files>;
