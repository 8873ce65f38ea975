import type { Ranking } from '../result.js';
import type { Answers, Run } from '../run.js';
/** The rows of a test set in one order. With ids, that is the order of their keys. */
export interface TestSet {
    keys: Int32Array | null;
    truth: Uint16Array;
}
export interface OpenRows extends TestSet {
    predicted: Uint16Array;
}
/** Predictions that only a holder of the same test set can open. */
export interface SealedRows {
    digest: string;
    sealed: Uint8Array;
    /** Null for any other test set. It travels with the rows so that only runs which need node:crypto load it. */
    open: (testSet: TestSet) => Uint16Array | null;
}
/** The totals of a run, which say nothing of single rows. */
export interface Totals {
    labels: string[];
    /** A sparse confusion matrix. */
    cells: Answers;
    /** With the code of the class that it is for. */
    ranking: (Ranking & {
        positive: number;
    }) | null;
}
export interface Snapshot extends Totals {
    kind: 'snapshot';
    /** The cells of each slice, under the hashes of its column and value. */
    slices: Map<string, Map<string, Answers>>;
    ids: {
        counting: boolean;
        witness: number;
    } | null;
    /** Null for a count table. */
    byPosition: OpenRows | SealedRows | null;
    byId: OpenRows | SealedRows | null;
}
export declare function totalsOf({ labels, answers, scores, positive }: Run): Totals;
export declare function snapshotOf(run: Run, totals?: Totals): Snapshot;
