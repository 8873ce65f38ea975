import { startWorker } from '../core/index.js';
await startWorker();
