// The thread that reads a large baseline. See read/in-parallel.ts.
import { parentPort, workerData } from 'node:worker_threads';
import { UserError } from './errors.js';
import type { Reply } from './read/in-parallel.js';
import { readBaseline } from './read/read-baseline.js';
import type { RunRequest } from './read/read-run.js';

try {
  const loaded = await readBaseline(workerData as RunRequest);
  const views = loaded.baseline.kind === 'snapshot' ? [loaded.baseline.byPosition, loaded.baseline.byId] : [];
  const columns = views.flatMap((view) => (view && 'truth' in view ? [view.truth, view.predicted, view.keys] : []));
  const buffers = new Set(columns.flatMap((column) => (column ? [column.buffer as ArrayBuffer] : [])));
  parentPort!.postMessage({ loaded } satisfies Reply, [...buffers]);
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  parentPort!.postMessage({ refusal: [error.publicMessage, error.evidence] } satisfies Reply);
}
