/** Ways to write "nothing" in a column of numbers. Anywhere else they are ordinary labels. */
export declare function meansMissing(text: string): boolean;
/** NaN for a cell that is no number. Decimal commas and percentages are numbers. */
export declare function parseNumber(cell: unknown): number;
