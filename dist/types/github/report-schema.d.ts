import type { Failure } from '../report/compose.js';
import type { Result } from '../result.js';
/** Throws unless the data is a report. */
export declare function parseReportJson(json: string): Result | Failure;
