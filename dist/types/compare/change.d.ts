import { type Fraction } from '../metrics/fraction.js';
/** A metric's value, to show and to judge. */
export interface Measure {
    value: number;
    exact: Fraction;
    /** How far rounding may have moved it. */
    slack: number;
}
export interface Change {
    baseline: number;
    candidate: number;
    delta: number;
    dropsMoreThan: (limit: number) => boolean;
}
/** For values that were never ratios of counts. */
export declare function measureOfFloat(value: number, slack?: number): Measure;
export declare function isBelow({ exact, slack }: Measure, floor: number): boolean;
export declare function changeBetween(baseline: Measure, candidate: Measure): Change;
