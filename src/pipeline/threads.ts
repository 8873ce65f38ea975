// Which threads read what. A large input has a thread of its own, so that the network and the other side go on
// meanwhile and its garbage goes when it ends. The cores that are left help with its ranges and shards.
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { MessageChannel, Worker, type MessagePort } from 'node:worker_threads';
import type { RunRequest } from '../read/read-run.js';
import { UserError } from '../text/errors.js';
import { crewOf } from './crew.js';
import { TASKS, type Task, type TaskResult } from './tasks.js';

/** Below this many bytes, starting a thread takes longer than it saves. */
const WORTH_A_THREAD = 5_000_000;
/** One thread joins what the others read, and each costs memory. */
const MOST_THREADS = 8;
/** Left alone, the nursery grows to several times this and reads no faster. */
const NURSERY_MB = 24;

export type Assignment =
  { task: Task; request: RunRequest; helpers: MessagePort[]; reportsProgress: boolean } | { jobs: MessagePort };

export type Message =
  { progress: [file: string, rows: number] } | { done: unknown } | { refusal: ConstructorParameters<typeof UserError> };

/** What else goes on during a task: nothing, the network, or the reading of the other side. */
export type Beside = 'nothing' | 'network' | 'reading';

function threadsFor({ input, truthInput }: RunRequest, beside: Beside): number {
  const size = [input, truthInput].flatMap((each) => each?.files ?? []).reduce((sum, file) => sum + file.size, 0);
  const cores = Math.ceil(availableParallelism() / (beside === 'reading' ? 2 : 1));
  return Math.min(cores, MOST_THREADS, Math.floor(size / WORTH_A_THREAD));
}

async function onThreads(
  task: Task,
  whole: RunRequest,
  count: number,
  isHere: boolean,
  signal: AbortSignal,
): Promise<unknown> {
  signal.throwIfAborted();
  const { onProgress, ...request } = whole;
  const workers: Worker[] = [];
  const end = (): void => {
    for (const worker of workers) void worker.terminate();
  };
  signal.addEventListener('abort', end);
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
    if (isHere) {
      TASKS[task]({ ...whole, crew: crewOf(helpers) }).then(resolve, reject);
      return;
    }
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

/** The same code runs either way. */
export function perform<Name extends Task>(
  task: Name,
  request: RunRequest,
  beside: Beside,
  signal: AbortSignal,
): Promise<TaskResult<Name>> {
  const count = threadsFor(request, beside);
  const result = count === 0 ? TASKS[task](request) : onThreads(task, request, count, beside === 'nothing', signal);
  return result as Promise<TaskResult<Name>>;
}
