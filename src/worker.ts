// A thread that reads one large input. See pipeline/threads.ts.
import { parentPort, workerData } from 'node:worker_threads';
import { UserError } from './text/errors.js';
import type { RunRequest } from './read/read-run.js';
import { TASKS, type Task } from './pipeline/tasks.js';
import type { Message } from './pipeline/threads.js';

/** The memory behind every typed array in a value, so that it can be handed over and not copied. */
function buffersIn(value: unknown, found = new Set<ArrayBuffer>()): Set<ArrayBuffer> {
  if (ArrayBuffer.isView(value)) found.add(value.buffer as ArrayBuffer);
  else if (typeof value === 'object' && value !== null) for (const item of Object.values(value)) buffersIn(item, found);
  return found;
}

function send(message: Message): void {
  parentPort!.postMessage(message, [...buffersIn(message)]);
}

const { task, request, reportsProgress } = workerData as { task: Task; request: RunRequest; reportsProgress: boolean };
try {
  const onProgress = (file: string, rows: number): void => {
    if (reportsProgress) send({ progress: [file, rows] });
  };
  send({ done: await TASKS[task]({ ...request, onProgress }) });
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  send({ refusal: [error.code, error.marked] });
}
