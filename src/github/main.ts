// The action's one script is also that of its upload thread. Each loads only what it needs.
import { isMainThread } from 'node:worker_threads';

export async function runAction(): Promise<void> {
  if (isMainThread) await (await import('./step.js')).runStep();
  else (await import('./upload-thread.js')).serveUploads();
}
