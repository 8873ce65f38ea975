import type { Kind } from './values.js';
export interface Rule {
    text: string;
    metric: string;
    /** A class, `*` for every class, or null for the positive class or a metric over all classes. */
    label: string | null;
    kind: 'floor' | 'drop';
    limit: number;
    /** The column whose values are judged one by one. */
    by: string | null;
}
export declare const rule: Kind<Rule>;
export declare const gatedMetric: Kind<string>;
