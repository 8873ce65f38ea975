import type { RowIds, TextPage } from '../run.js';
import type { Settings } from '../settings/parse.js';
import { type Progress, type Stretch } from './collector.js';
import type { Column } from './column.js';
import type { Input } from './files.js';
import { type Header, type Holds, type Plan } from './plan.js';
export interface Dataset {
    header: Header;
    plan: Plan;
    rows: number;
    /** By position in the header. */
    columns: Map<number, Column>;
    shown: Map<string, TextPage[]>;
    ids: RowIds | null;
    stretches: Stretch[];
    files: string[];
    notes: string[];
}
export interface ReadOptions {
    holds: Holds;
    /** Also read the columns whose names give them no role. */
    readOthers?: boolean;
    /** The ids' text is the largest thing in memory, and only reports and errors need it. */
    keepsIdText: boolean;
    onProgress?: Progress;
}
/** The file and line of a row, to start a message with. */
export declare function placeOf({ stretches }: Pick<Dataset, 'stretches'>, row: number): string;
export declare function readDataset(input: Input, settings: Settings, options: ReadOptions): Promise<Dataset>;
