// Whole-column operations on typed arrays. The built-in `map` is several times slower on millions of rows.

export function lookUp(
  codes: Uint16Array,
  lookup: Uint16Array,
  recoded: Uint16Array = new Uint16Array(codes.length),
): Uint16Array {
  for (let row = 0; row < codes.length; row++) recoded[row] = lookup[codes[row]!]!;
  return recoded;
}

/** `table[code]` for each code, or `codes` itself if that changes none. */
export function recode(codes: Uint16Array, table: number[]): Uint16Array {
  return table.every((recoded, code) => recoded === code) ? codes : lookUp(codes, Uint16Array.from(table));
}

/** The given rows of a column, or the column itself for null. */
export function gather<Column extends Uint8Array | Uint16Array | Uint32Array | Float64Array>(
  column: Column,
  rows: Uint32Array | null,
): Column {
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

/** Where one code follows itself, adding integers takes half the time of adding floats. */
function countEach(codes: Uint16Array, counts: Int32Array): Int32Array {
  for (let row = 0; row < codes.length; row++) counts[codes[row]!]!++;
  return counts;
}

export function countCodes(codes: Uint16Array, codeCount: number, weights: Float64Array | null): Float64Array {
  if (!weights) return Float64Array.from(countEach(codes, new Int32Array(codeCount)));
  const counts = new Float64Array(codeCount);
  for (let row = 0; row < codes.length; row++) counts[codes[row]!]! += weights[row]!;
  return counts;
}

export function sumOf(values: Iterable<number>): number {
  let sum = 0;
  for (const value of values) sum += value;
  return sum;
}

/** Replaces each count by the sum of those up to it. */
export function accumulate(counts: Int32Array): void {
  for (let at = 0, sum = 0; at < counts.length; at++) counts[at] = sum += counts[at]!;
}

/** The first row whose value is NaN or not from `least` to `most`, or -1. */
export function firstOutside(values: Float64Array, least: number, most: number): number {
  for (let row = 0; row < values.length; row++) if (!(values[row]! >= least && values[row]! <= most)) return row;
  return -1;
}

export function firstRows(rowCount: number): Uint32Array {
  const rows = new Uint32Array(rowCount);
  for (let row = 0; row < rowCount; row++) rows[row] = row;
  return rows;
}

export function rowsWhere(rowCount: number, keeps: (row: number) => boolean): Uint32Array {
  const rows = new Uint32Array(rowCount);
  let kept = 0;
  for (let row = 0; row < rowCount; row++) if (keeps(row)) rows[kept++] = row;
  return rows.subarray(0, kept);
}

export function bytesOf(column: Uint16Array | Uint32Array | Int32Array | Float32Array): Buffer {
  return Buffer.from(column.buffer, column.byteOffset, column.byteLength);
}

export function areEqual<Column extends Uint16Array | Uint32Array | Int32Array>(a: Column, b: Column): boolean {
  return bytesOf(a).equals(bytesOf(b));
}

/** Untouched pages cost no memory, so growing in large steps is cheap and leaves little garbage. */
export function withRoom<Column extends Uint8Array | Uint16Array | Uint32Array | Int32Array | Float64Array>(
  column: Column,
  length: number,
): Column {
  if (length <= column.length) return column;
  const larger = new (column.constructor as new (length: number) => Column)(Math.max(length, 4 * column.length));
  larger.set(column);
  return larger;
}
