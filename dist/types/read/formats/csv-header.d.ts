import type { FormatOptions } from '../table.js';
import type { TextReader } from './text.js';
export declare const SAMPLE_ROWS = 200;
export interface Layout {
    separator: string;
    columns: string[];
    hasHeader: boolean;
    /** The lines before the first row of data. */
    skippedLines: number;
}
export declare function isBlank(row: string[]): boolean;
export declare function findLayout(reader: TextReader, options: FormatOptions): Layout;
