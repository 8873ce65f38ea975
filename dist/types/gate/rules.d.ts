import type { Gate } from '../result.js';
import type { Rule } from '../settings/rule.js';
import { type Drop, type Evidence } from './targets.js';
export interface Judged {
    gate: Gate;
    /** The change that came closest to failing, or went furthest past it. */
    drop: Drop | null;
}
/** Null for a drop that waits for a first baseline. */
export declare function judgeRule(rule: Rule, kind: Gate['kind'], evidence: Evidence): Judged | null;
