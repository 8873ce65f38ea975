// The one build behind the library, the CLI and the worker. scripts/launchers.js writes the files that start each.
export * as library from './index.js';
export { startCli } from './cli.js';
export const startWorker = (): Promise<unknown> => import('./worker.js');
