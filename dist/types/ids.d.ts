import type { TextPage } from './run.js';
/** Ends each cell of a page. It never occurs in UTF-8. */
export declare const END_OF_CELL = 255;
/** Parts an id of several columns. */
export declare const BETWEEN_COLUMNS = 31;
/** Writes a 64-bit key for each cell of the page into `keys`, and returns the sum of the cells' witnesses. */
export declare function hashPage(bytes: Uint8Array, keys: Int32Array): number;
/** The witness of all rows but the ascending `kept`. */
export declare function witnessOfOthers(text: TextPage[], kept: Uint32Array): number;
/** The key of one text, for names that a snapshot must recognise but not hold. */
export declare function keyOf(text: string): string;
export declare function textAt(text: TextPage[], row: number): string;
/** Calls `onMatch` with the positions of each key that both lists have. Both are in ascending order. */
export declare function matchKeys(keys: Int32Array, others: Int32Array, onMatch: (key: number, other: number) => void): void;
