import { type Baseline } from './assess.js';
import type { Progress } from './read/collector.js';
import { type Input } from './read/files.js';
import type { RunRequest } from './read/read-run.js';
import type { Result } from './result.js';
import type { Run } from './run.js';
import { type Settings } from './settings/parse.js';
import type { Totals } from './snapshot/snapshot.js';
/** A baseline that has yet to be read. */
export interface BaselineFiles extends Omit<Baseline, 'baseline'> {
    input: Input;
}
export interface Evaluation {
    result: Result;
    run: Run;
    totals: Totals;
    baseline: Baseline['baseline'];
}
export declare function requestFor(settings: Settings, patterns?: string[], onProgress?: Progress): Promise<RunRequest>;
export declare function evaluateRequest(request: RunRequest, source: Baseline | BaselineFiles): Promise<Evaluation>;
export declare function localBaseline(pattern: string | undefined): Promise<Baseline | BaselineFiles>;
export declare function evaluateLocally(settings: Settings, onProgress?: Progress): Promise<Result>;
