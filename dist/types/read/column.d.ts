import { type Cells } from './table.js';
export interface CodedColumn {
    kind: 'coded';
    name: string;
    /** The distinct cells, as text. */
    values: string[];
    codes: Uint16Array;
}
/** A column of too many values to be labels, or one that can only be a score. */
interface NumberColumn {
    kind: 'numbers';
    name: string;
    /** NaN where a cell is missing or no number. */
    numbers: Float64Array;
}
/** Too many values to be labels, and not numbers either. Its cells are not kept. */
interface TextColumn {
    kind: 'text';
    name: string;
}
export type Column = CodedColumn | NumberColumn | TextColumn;
/** Null for a column of text. */
export declare function numbersIn(column: Column): Float64Array | null;
export declare class ColumnBuilder {
    readonly name: string;
    kind: Column['kind'];
    readonly values: string[];
    private readonly codeOfCell;
    private codes;
    private numbers;
    private rows;
    constructor(name: string, kind: 'coded' | 'numbers');
    add(cells: Cells): void;
    finish(): Column;
    /** Returns how many cells it took before the column had too many values. */
    private addCodes;
    private learn;
    private giveUpCodes;
    private addNumbers;
}
export {};
