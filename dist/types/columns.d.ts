/** `table[code]` for each code. Pass `codes` again as `recoded` to reuse its memory. */
export declare function recode(codes: Uint16Array, table: ArrayLike<number>, recoded?: Uint16Array): Uint16Array;
/** The given rows of a column, or the column itself for null. */
export declare function gather<Column extends Uint16Array | Float64Array>(column: Column, rows: Uint32Array | null): Column;
/** The rows that hold each code. */
export declare function rowsByCode(codes: Uint16Array, codeCount: number): Uint32Array[];
export declare function countCodes(codes: Uint16Array, codeCount: number, weights: Float64Array | null): Float64Array;
export declare function rowsWhere(rowCount: number, keeps: (row: number) => boolean): Uint32Array;
export declare function bytesOf(column: Uint16Array | Uint32Array | Int32Array): Buffer;
/** Untouched pages cost no memory, so growing in large steps is cheap and leaves little garbage. */
export declare function withRoom<Column extends Uint8Array | Uint16Array | Int32Array | Float64Array>(column: Column, length: number): Column;
