import type { Finding, Result } from '../result.js';
export declare function findingsIn(result: Result): Finding[];
