// Which threads read what. A large input gets a thread of its own where the network or the other side must go on
// meanwhile. The cores that are left help with its ranges and shards.
import { sizeOf } from '../read/files.js';
import type { RunRequest } from '../read/read-run.js';
import { TASKS, type Task, type TaskResult } from './tasks.js';

/** Below this many bytes, starting a thread takes longer than it saves. */
const WORTH_A_THREAD = 5_000_000;

export interface Staffing {
  /** The other side is read at the same time, and gets half of the cores. */
  sharesCores: boolean;
  /** The calling thread leads the reading, which spares the start of another but lets nothing else go on here. */
  leadsHere: boolean;
}

function threadsWorthStarting({ input, truthInput }: RunRequest): number {
  return Math.floor((sizeOf(input) + (truthInput ? sizeOf(truthInput) : 0)) / WORTH_A_THREAD);
}

/** The same code runs either way. */
export async function perform<Name extends Task>(
  task: Name,
  request: RunRequest,
  staffing: Staffing,
  signal: AbortSignal,
): Promise<TaskResult<Name>> {
  const most = threadsWorthStarting(request);
  const result =
    most === 0
      ? TASKS[task](request)
      : (await import('./workers.js')).onThreads(task, request, { ...staffing, most }, signal);
  return result as Promise<TaskResult<Name>>;
}
