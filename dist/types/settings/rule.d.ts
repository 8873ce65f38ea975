import { type Condition, type Kind } from './values.js';
export interface Rule {
    text: string;
    /** A built-in name, or the path of a figure. */
    metric: string;
    /** A class, `*` for every class, or null for the positive class or a metric over all classes. */
    label: string | null;
    /** A floor and a ceiling bound the value, and a drop and a rise its change. */
    kind: 'floor' | 'ceiling' | 'drop' | 'rise';
    limit: number;
    /** The limit is a share of the baseline's value. */
    relative: boolean;
    /** The column whose values are judged one by one. */
    by: string | null;
    /** Only these rows are judged, however few. */
    where: Condition | null;
}
export declare function isBound({ kind }: Pick<Rule, 'kind'>): boolean;
/** Whether a limit is one that the metric can reach. */
export declare function isInRange(metric: string, kind: Rule['kind'], limit: number): boolean;
export declare const BUILT_IN: string;
export declare const rule: Kind<Rule>;
export declare const gatedMetric: Kind<string>;
