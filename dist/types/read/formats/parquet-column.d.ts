import { type ParquetReadOptions } from 'hyparquet';
import type { Cells } from '../table.js';
/** One column of one row group, handed out a few rows at a time. */
export interface ColumnCursor {
    /** How many rows can be taken at once. */
    available: () => number;
    take: (rows: number) => Cells;
}
export declare function openColumn(group: ParquetReadOptions, column: string, isFlat: boolean): Promise<ColumnCursor>;
