import { UserError } from './errors.js';
export declare function tidy(text: string): string;
/** A tidy label, with true and false as 1 and 0. */
export declare function spell(text: string): string;
/** The plain spelling of `1.0`, `+1` or `1.000e+00`. A code such as `007` is no number. */
export declare function asWholeNumber(label: string): string | undefined;
/** Whole numbers by value, then text by code unit, so that the order is the same on every machine. */
export declare function byLabel(a: string, b: string): number;
export type LabelFinder = (text: string) => number | undefined;
/** Finds the position in `labels` that a text means: as written, as a whole number, or in another letter case. */
export declare function labelFinder(labels: string[], caseSensitive: boolean): LabelFinder;
export declare function unknownClass(subject: string, labels: string[], support: ArrayLike<number>): UserError;
