import type { Answers } from '../run.js';
/** The distinct combinations of some code columns, in ascending order, and the rows that have each. */
export interface Cells {
    columns: Uint16Array[];
    weights: Float64Array;
}
/** Groups two or three columns whose codes are below `base`. */
export declare function groupRows(columns: Uint16Array[], weights: Float64Array | null, base: number): Cells;
/** The same answers as a sparse confusion matrix. */
export declare function countAnswers({ truth, predicted, weights }: Answers, labelCount: number): Answers;
