// Starts and ends the threads of one task. Loaded only for a large input.
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { MessageChannel, Worker, type MessagePort } from 'node:worker_threads';
import type { RunRequest } from '../read/read-run.js';
import { UserError } from '../text/errors.js';
import { crewOf } from './crew.js';
import { TASKS, type Task } from './tasks.js';
import type { Staffing } from './threads.js';

/** One thread joins what the others read, and each costs memory. */
const MOST_THREADS = 8;
/** Left alone, the nursery grows to several times this and reads no faster. */
const NURSERY_MB = 24;

export type Assignment =
  { task: Task; request: RunRequest; helpers: MessagePort[]; reportsProgress: boolean } | { jobs: MessagePort };

export type Message =
  { progress: [file: string, rows: number] } | { done: unknown } | { refusal: ConstructorParameters<typeof UserError> };

export async function onThreads(
  task: Task,
  { onProgress, ...request }: RunRequest,
  { sharesCores, leadsHere, most }: Staffing & { most: number },
  signal: AbortSignal,
): Promise<unknown> {
  signal.throwIfAborted();
  const count = Math.min(most, MOST_THREADS, Math.ceil(availableParallelism() / (sharesCores ? 2 : 1)));
  const workers: Worker[] = [];
  const end = (): void => {
    for (const worker of workers) void worker.terminate();
  };
  return new Promise((resolve, reject) => {
    const start = (workerData: Assignment, transferList: MessagePort[]): Worker => {
      const script = path.join(import.meta.dirname, '..', 'worker', 'index.js');
      const resourceLimits = { maxYoungGenerationSizeMb: NURSERY_MB };
      workers.push(new Worker(script, { workerData, transferList, resourceLimits, execArgv: [] }));
      return workers.at(-1)!.on('error', reject);
    };
    const helpers = Array.from({ length: count - 1 }, () => {
      const { port1, port2: jobs } = new MessageChannel();
      start({ jobs }, [jobs]);
      return port1;
    });
    if (leadsHere) {
      TASKS[task]({ ...request, crew: crewOf(helpers), onProgress }).then(resolve, reject);
      return;
    }
    signal.addEventListener('abort', end);
    start({ task, request, helpers, reportsProgress: onProgress !== undefined }, helpers).on(
      'message',
      (message: Message) => {
        if ('progress' in message) onProgress?.(...message.progress);
        else if ('done' in message) resolve(message.done);
        else reject(new UserError(...message.refusal));
      },
    );
  }).finally(end);
}
