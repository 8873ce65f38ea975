/** Cells as the format has them: text, numbers, booleans, bytes, nulls or nested values. */
export type Cells = ArrayLike<unknown>;
export interface Batch {
    /** One entry for each wanted column. */
    cells: Cells[];
    /** The line of each row, or of the first if the rest follow on. */
    lines: number | number[];
}
export interface Table {
    name: string;
    /** What `lines` counts. */
    unit: 'line' | 'row';
    /** An unnamed column is the empty string. */
    columns: string[];
    batches: (wanted: number[]) => AsyncIterable<Batch> | Iterable<Batch>;
}
export interface FormatOptions {
    /** How many different columns of a row have a name that we know or were given. */
    countKnownNames: (row: string[]) => number;
    /** Column names from the settings. */
    givenNames: string[];
    notes: string[];
}
export declare function lineOf(lines: Batch['lines'], row: number): number;
export declare const LIST_CELL = "[...]";
export declare const OBJECT_CELL = "{...}";
/** What a CSV file would hold in the cell's place. */
export declare function cellText(cell: unknown): string;
export declare function isRecord(value: unknown): value is Record<string, unknown>;
/** The value at a path of keys in each of `rows`. */
export declare function pluck(rows: Cells, path: string[]): Cells;
