import type { TextPage } from '../run.js';
import { type Cells } from './table.js';
/** The page's bytes are reused once this returns. */
type PageSink = (page: TextPage, rows: number) => void;
export declare class TextPacker {
    /** The first row with nothing in it. */
    firstEmpty: number | undefined;
    private rows;
    private scratch;
    private readonly sink;
    constructor(sink: PageSink);
    /** Adds one text a row, made of the trimmed cells of all the columns. */
    add(columns: Cells[]): void;
    private addPage;
    private write;
}
export {};
