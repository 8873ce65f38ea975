import type { OpenRows, SealedRows } from './snapshot.js';
/** Low bytes, then high bytes, which are all zero below 256 classes and so cost nothing. */
export declare function packCodes(codes: Uint16Array, mask?: Uint16Array): Buffer;
export declare function unpackCodes(packed: Uint8Array, rows: number, mask?: Uint16Array): Uint16Array;
/** The nonce comes from the content, so that the same run always gives the same bytes. */
export declare function seal(rows: OpenRows): SealedRows;
export declare function sealedRows(digest: string, sealed: Uint8Array): SealedRows;
