import type { CodedColumn } from './column.js';
import { type Dataset } from './dataset.js';
export interface Truth {
    /** No answer, then the classes in order. */
    labels: string[];
    codes: Uint16Array;
}
/** The label of each distinct cell of a column. A missing one is empty. */
export declare function spellColumn(values: string[]): string[];
export declare const MULTI_LABEL = "Multi-label data is not supported: write one column a label, and gate each under its own `name`.";
/** Why a cell cannot be a label at all. */
export declare function shapeProblem(label: string): string | undefined;
/** Uses the column up. `weights` lets a line with a count of zero make no class. */
export declare function readTruth(data: Dataset, column: CodedColumn, weights: Float64Array | null, caseSensitive: boolean): Truth;
