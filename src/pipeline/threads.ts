// Large inputs are read on threads of their own: both sides at once, and all their garbage goes when they end.
import path from 'node:path';
import { UserError } from '../text/errors.js';
import type { RunRequest } from '../read/read-run.js';
import { TASKS, type Task, type TaskResult } from './tasks.js';

/** Below this many bytes, starting a thread takes longer than it saves. */
const WORTH_A_THREAD = 5_000_000;
/** Left alone, the nursery grows to several times this and reads no faster. */
const NURSERY_MB = 24;

export type Message =
  { progress: [file: string, rows: number] } | { done: unknown } | { refusal: ConstructorParameters<typeof UserError> };

async function onThread(task: Task, { onProgress, ...request }: RunRequest, signal: AbortSignal): Promise<unknown> {
  const { Worker } = await import('node:worker_threads');
  signal.throwIfAborted();
  const worker = new Worker(path.join(import.meta.dirname, '..', 'worker', 'index.js'), {
    workerData: { task, request, reportsProgress: onProgress !== undefined },
    resourceLimits: { maxYoungGenerationSizeMb: NURSERY_MB },
    execArgv: [],
  });
  signal.addEventListener('abort', () => void worker.terminate());
  return new Promise((resolve, reject) => {
    worker.on('error', reject).on('message', (message: Message) => {
      if ('progress' in message) onProgress?.(...message.progress);
      else if ('done' in message) resolve(message.done);
      else reject(new UserError(...message.refusal));
    });
  });
}

/** The same code runs either way. */
export function perform<Name extends Task>(
  task: Name,
  request: RunRequest,
  signal: AbortSignal,
): Promise<TaskResult<Name>> {
  const size = request.input.files.reduce((sum, file) => sum + file.size, 0);
  return (size < WORTH_A_THREAD ? TASKS[task](request) : onThread(task, request, signal)) as Promise<TaskResult<Name>>;
}
