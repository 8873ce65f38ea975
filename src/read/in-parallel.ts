// A large baseline is read on a second thread while the first reads the candidate.
import path from 'node:path';
import { UserError } from '../errors.js';
import { readBaseline, type LoadedBaseline } from './read-baseline.js';
import type { RunRequest } from './read-run.js';

/** Below this, starting a thread takes longer than the reading. */
const WORTH_A_THREAD = 1_500_000;

export type Reply = { loaded: LoadedBaseline } | { refusal: [message: string, evidence?: string] };

export interface Pending {
  loaded: () => Promise<LoadedBaseline>;
  cancel: () => void;
}

export async function startBaseline(request: RunRequest): Promise<Pending> {
  if (request.input.files.reduce((sum, { size }) => sum + size, 0) < WORTH_A_THREAD) {
    return { loaded: () => readBaseline(request), cancel: () => undefined };
  }
  const { Worker } = await import('node:worker_threads');
  const worker = new Worker(path.join(import.meta.dirname, '..', 'worker', 'index.js'), {
    workerData: { ...request, onProgress: undefined },
    execArgv: [],
  });
  const outcome = new Promise<Reply | { crash: unknown }>((resolve) => {
    worker.once('message', resolve).once('error', (crash) => {
      resolve({ crash });
    });
  });
  return {
    cancel: () => void worker.terminate(),
    async loaded() {
      const reply = await outcome;
      if ('loaded' in reply) return reply.loaded;
      throw 'refusal' in reply ? new UserError(...reply.refusal) : reply.crash;
    },
  };
}
