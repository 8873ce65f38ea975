import type { RowIds, TextPage } from '../run.js';
/** Two rows with the same key. */
export type Repeat = [first: number, second: number];
export declare class IdsBuilder {
    readonly text: TextPage[];
    private readonly keepsText;
    private keys;
    private witness;
    private nextNumber;
    constructor(keepsText: boolean);
    add({ firstRow, bytes }: TextPage, rows: number): void;
    finish(rowCount: number): RowIds | Repeat;
}
