import { type Answers, type Run } from '../run.js';
import type { Snapshot } from '../snapshot/snapshot.js';
/** The labels of both sides under the candidate's codes. */
export interface Alignment {
    labels: string[];
    /** The shared code of each of the baseline's labels. */
    fromBaseline: number[];
}
export interface Paired {
    /** The candidate's rows that the baseline has too, or null for all. */
    rows: Uint32Array | null;
    /** Both models on those rows, against today's truth. */
    candidate: Answers;
    baseline: Answers;
    added: number;
    removed: number;
    relabelled: number;
    /** Rows whose truth and prediction both changed, which can hide a row that broke. */
    rewritten: number;
}
export interface Unpaired {
    reason: string;
}
export declare function alignLabels(run: Run, baselineLabels: string[], caseSensitive: boolean): Alignment;
export declare function matchRows(run: Run, snapshot: Snapshot, alignment: Alignment): Paired | Unpaired;
