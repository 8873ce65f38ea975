import type { TextPage } from '../run.js';
import { ColumnBuilder } from './column.js';
import { type Header, type Plan } from './plan.js';
import type { Batch, Table } from './table.js';
import { IdsBuilder } from './row-ids.js';
import { TextPacker } from './text-pages.js';
/** Where a stretch of rows came from. */
export interface Stretch {
    firstRow: number;
    /** Counts the tables, from zero. */
    shard: number;
    file: string;
    unit: Table['unit'];
    lines: Batch['lines'];
}
export type Progress = (file: string, rows: number) => void;
export declare class Collector {
    readonly header: Header;
    readonly plan: Plan;
    readonly columns: Map<number, ColumnBuilder>;
    readonly shown: Map<string, TextPage[]>;
    readonly ids: IdsBuilder;
    readonly idPacker: TextPacker;
    readonly stretches: Stretch[];
    readonly files: string[];
    rows: number;
    /** Before `where`. */
    rowsRead: number;
    private readonly wanted;
    private readonly shownPackers;
    constructor(header: Header, plan: Plan, keepsIdText: boolean);
    add(table: Table, onProgress?: Progress): Promise<void>;
    /** Where the first shard's columns are in this one. */
    private lineUp;
    /** Stops a long read as soon as a limit is sure to be passed. */
    private refuseEarly;
}
