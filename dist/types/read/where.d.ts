import type { Condition } from '../settings/values.js';
import { type Batch } from './table.js';
/** Keeps the rows that meet every condition. Several `=` on one column allow any of their values. */
export declare function filterBatch(batch: Batch, conditions: (Condition & {
    slot: number;
})[]): Batch;
