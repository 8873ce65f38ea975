import { type Batch, type Table } from '../table.js';
export interface JsonRows {
    rows: Record<string, unknown>[];
    lines: Batch['lines'];
}
/** A table of JSON objects, whose columns are the dotted paths found in its first rows. */
export declare function tableOfRows(name: string, unit: Table['unit'], groups: AsyncIterator<JsonRows, unknown> | Iterator<JsonRows, unknown>): Promise<Table>;
