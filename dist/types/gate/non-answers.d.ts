import type { Contest } from '../compare/contest.js';
import type { Gate } from '../result.js';
import { type Run } from '../run.js';
/** Null against a report JSON, which does not tell. */
export declare function judgeNonAnswers({ overall, match, alignment }: Contest, run: Run, tolerance: number): Gate | null;
