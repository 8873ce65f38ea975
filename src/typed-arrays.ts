// Whole-column operations on typed arrays. The built-in `map` is several times slower on millions of rows.

/** `table[code]` for each code. Pass `codes` again as `recoded` to reuse its memory. */
export function recode(
  codes: Uint16Array,
  table: ArrayLike<number>,
  recoded: Uint16Array = new Uint16Array(codes.length),
): Uint16Array {
  const lookup = Uint16Array.from(table);
  for (let row = 0; row < codes.length; row++) recoded[row] = lookup[codes[row]!]!;
  return recoded;
}

/** The given rows of a column, or the column itself for null. */
export function gather<Column extends Uint16Array | Float64Array>(column: Column, rows: Uint32Array | null): Column {
  if (rows === null) return column;
  const picked = new (column.constructor as new (length: number) => Column)(rows.length);
  for (let at = 0; at < rows.length; at++) picked[at] = column[rows[at]!]!;
  return picked;
}

/** The rows that hold each code. */
export function rowsByCode(codes: Uint16Array, codeCount: number): Uint32Array[] {
  const groups = Array.from(countCodes(codes, codeCount, null), (size) => new Uint32Array(size));
  const filled = new Uint32Array(codeCount);
  for (let row = 0; row < codes.length; row++) groups[codes[row]!]![filled[codes[row]!]!++] = row;
  return groups;
}

export function countCodes(codes: Uint16Array, codeCount: number, weights: Float64Array | null): Float64Array {
  const counts = new Float64Array(codeCount);
  for (let row = 0; row < codes.length; row++) counts[codes[row]!]! += weights ? weights[row]! : 1;
  return counts;
}

export function rowsWhere(rowCount: number, keeps: (row: number) => boolean): Uint32Array {
  const rows = new Uint32Array(rowCount);
  let kept = 0;
  for (let row = 0; row < rowCount; row++) if (keeps(row)) rows[kept++] = row;
  return rows.subarray(0, kept);
}

export function bytesOf(column: Uint16Array | Uint32Array | Int32Array): Buffer {
  return Buffer.from(column.buffer, column.byteOffset, column.byteLength);
}

/** Untouched pages cost no memory, so growing in large steps is cheap and leaves little garbage. */
export function withRoom<Column extends Uint8Array | Uint16Array | Int32Array | Float64Array>(
  column: Column,
  length: number,
): Column {
  if (length <= column.length) return column;
  const larger = new (column.constructor as new (length: number) => Column)(Math.max(length, 4 * column.length));
  larger.set(column);
  return larger;
}
