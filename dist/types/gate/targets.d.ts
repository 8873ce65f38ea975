import { type Change, type Measure } from '../compare/change.js';
import { type Contest } from '../compare/contest.js';
import { type Run } from '../run.js';
import type { Settings } from '../settings/parse.js';
import type { Rule } from '../settings/rule.js';
import type { Totals } from '../snapshot/snapshot.js';
export declare const DISPLAY_LEVEL = 0.95;
/** Everything that gates look at. */
export interface Evidence {
    run: Run;
    totals: Totals;
    contest: Contest | null;
    settings: Settings;
}
export interface Drop extends Change {
    /** Drawn on first use. Null for a ranking or a report JSON. */
    interval: () => [number, number] | null;
    /** The interval is sound enough to excuse a drop. */
    excusable: boolean;
}
export interface Target {
    /** Such as "F1 for `spam` where `region` is `south`". */
    title: string;
    /** What sets it apart from the rule's other targets. */
    short: string;
    /** Null when a slice is too small to judge. */
    own: Measure | null;
    /** The change from the baseline, or why that cannot be told. Null without a baseline. */
    drop: Drop | string | null;
}
export declare function targetsOf(rule: Rule, evidence: Evidence): Generator<Target>;
