import type { Run } from '../run.js';
import type { Settings } from '../settings/parse.js';
import type { Progress } from './collector.js';
import type { Input } from './files.js';
export interface RunRequest {
    input: Input;
    truthInput: Input | null;
    settings: Settings;
    /** A baseline may lack the positive class and the slices, and keeps its own predictions. */
    isBaseline?: boolean;
    onProgress?: Progress;
}
export declare function readRun(request: RunRequest, readOthers?: boolean): Promise<Run>;
