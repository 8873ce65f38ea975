// A thread that reads one large input, or helps to. See pipeline/workers.ts.
import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import { TASKS } from './pipeline/tasks.js';
import { crewOf } from './pipeline/crew.js';
import type { Assignment, Message } from './pipeline/workers.js';
import { ShareReader, type ShareJob, type ShareRead } from './read/collect/shares.js';
import { UserError } from './text/errors.js';

/** The memory behind every typed array in a value, so that it can be handed over and not copied. */
function buffersIn(value: unknown, found = new Set<ArrayBuffer>()): Set<ArrayBuffer> {
  if (ArrayBuffer.isView(value)) found.add(value.buffer as ArrayBuffer);
  else if (typeof value === 'object' && value !== null)
    for (const item of value instanceof Map ? value.values() : Object.values(value)) buffersIn(item, found);
  return found;
}

function send(message: Message | ShareRead, port: MessagePort = parentPort!): void {
  port.postMessage(message, [...buffersIn(message)]);
}

interface Order {
  job: ShareJob;
  port: MessagePort;
}

async function help({ job, port }: Order): Promise<void> {
  const reader = new ShareReader(job);
  for (let read = await reader.next(); read; read = await reader.next()) send(read, port);
  await reader.close();
}

const assignment = workerData as Assignment;
if ('jobs' in assignment) assignment.jobs.on('message', (order: Order) => void help(order));
else {
  const { task, request, helpers, reportsProgress } = assignment;
  try {
    const onProgress = (file: string, rows: number): void => {
      if (reportsProgress) send({ progress: [file, rows] });
    };
    send({ done: await TASKS[task]({ ...request, crew: crewOf(helpers), onProgress }) });
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    send({ refusal: [error.code, error.marked] });
  }
}
