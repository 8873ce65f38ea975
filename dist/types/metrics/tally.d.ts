import type { Outcomes } from '../result.js';
import { type Answers } from '../run.js';
/** For each class code: its rows, the times it was predicted, and the times that was right. */
export interface Tally {
    rows: number;
    support: Float64Array;
    predicted: Float64Array;
    hits: Float64Array;
}
export declare function emptyTally(labelCount: number): Tally;
/** Counts into `tally`, replacing what it held. */
export declare function retally(tally: Tally, { truth, predicted, weights }: Answers): Tally;
export declare function tallyOf(answers: Answers, labelCount: number): Tally;
export declare function outcomesOf({ rows, support, predicted, hits }: Tally, code: number): Outcomes;
export declare function pickAnswers({ truth, predicted, weights }: Answers, rows: Uint32Array | null): Answers;
/** A rare answer that is no class may quote the row it was given for, so it loses its text. */
export declare function maskRareAnswers(labels: string[], tally: Tally): string[];
