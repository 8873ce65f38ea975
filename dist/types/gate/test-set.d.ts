import type { Contest } from '../compare/contest.js';
import type { Gate } from '../result.js';
import type { Run } from '../run.js';
export declare function judgeTestSet(contest: Contest, run: Run): Gate;
