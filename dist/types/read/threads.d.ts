import type { RunRequest } from './read-run.js';
import { type Task, type TaskResult } from './tasks.js';
export type Message = {
    progress: [file: string, rows: number];
} | {
    done: unknown;
} | {
    refusal: [message: string, evidence?: string];
};
/** The same code runs either way. */
export declare function perform<Name extends Task>(task: Name, request: RunRequest, signal: AbortSignal): Promise<TaskResult<Name>>;
