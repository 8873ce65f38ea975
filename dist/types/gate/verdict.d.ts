import type { Gate, Result, Status } from '../result.js';
import type { Drop, Evidence } from './targets.js';
export interface Verdict {
    status: Status;
    gates: Gate[];
    /** The change that the main gate judged. */
    drop: Drop | null;
}
export declare function judge(evidence: Evidence): Verdict;
export declare function hasFailed({ gates }: Pick<Result, 'gates'>, kind: Gate['kind']): boolean;
/** A floor is a promise about the model and not about a change, so no one can wave it through. */
export declare function canBeAccepted(result: Result): boolean;
