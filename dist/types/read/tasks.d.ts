import type { Run } from '../run.js';
import { type Totals } from '../snapshot/snapshot.js';
import { type RunRequest } from './read-run.js';
import type { LoadedBaseline } from './stored-baseline.js';
export declare const TASKS: {
    candidate(request: RunRequest): Promise<{
        run: Run;
        totals: Totals;
    }>;
    baseline(request: RunRequest): Promise<LoadedBaseline>;
};
export type Task = keyof typeof TASKS;
export type TaskResult<Name extends Task> = Awaited<ReturnType<(typeof TASKS)[Name]>>;
