import type { CountMetric } from '../metrics/definitions.js';
import { type Reported } from '../metrics/reported.js';
import { type Tally } from '../metrics/tally.js';
import type { Ranking } from '../result.js';
import type { Answers, Run, SliceColumn } from '../run.js';
import type { Snapshot, Totals } from '../snapshot/snapshot.js';
import { type Measure } from './change.js';
import type { Sides } from './interval.js';
import { type Alignment, type Paired, type Unpaired } from './match.js';
/** One model on some rows, under shared class codes. */
export interface Side {
    support: Float64Array;
    /** Null for a report JSON. */
    tally: Tally | null;
    /** Null where this side cannot answer. */
    measure: (metric: CountMetric, code: number) => Measure | null;
}
export interface Versus {
    baseline: Side;
    candidate: Side;
    /** What an interval is drawn from. Null for a report JSON. */
    sides: Sides | null;
}
export interface Contest {
    baseline: Snapshot | Reported;
    alignment: Alignment;
    match: Paired | Unpaired;
    overall: Versus;
    /** Null unless both sides ranked the positive class. */
    rankings: {
        baseline: Ranking;
        candidate: Ranking;
    } | null;
}
export interface Scope {
    /** Null for all rows. */
    slice: {
        column: string;
        value: string;
        rows: Uint32Array;
    } | null;
    /** The candidate on all of its own rows here. */
    own: Side;
    /** Null if the baseline has nothing here. */
    versus: Versus | null;
}
export declare function sideOf(answers: Answers, labelCount: number): Side;
export declare function contestOf(run: Run, totals: Totals, baseline: Snapshot | Reported, caseSensitive: boolean): Contest;
/** One at a time, because a thousand slices of ten thousand classes would not fit in memory together. */
export declare function sliceScopes(run: Run, contest: Contest | null, column: SliceColumn): Generator<Scope>;
/** The rows that a metric is about: those of its class, or all. */
export declare function supportFor({ support }: Side, covers: 'class' | 'all' | 'ranking', code: number): number;
