import type { Progress } from '../read/collector.js';
/** Shows a long read on a terminal, and nothing anywhere else. */
export declare function withProgress<Value>(work: (onProgress?: Progress) => Promise<Value>): Promise<Value>;
