/** The denominator is positive. */
export type Fraction = readonly [top: bigint, bottom: bigint];
/** The decimal that a person typed, not the binary float nearest to it. */
export declare function decimal(value: number): Fraction;
export declare function plus([a, b]: Fraction, [c, d]: Fraction): Fraction;
export declare function minus(first: Fraction, [c, d]: Fraction): Fraction;
export declare function exceeds([a, b]: Fraction, [c, d]: Fraction): boolean;
/** Cut to 40 decimals, so equal fractions have equal roots. */
export declare function squareRoot([top, bottom]: Fraction): Fraction;
