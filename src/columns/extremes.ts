export type Extremes = Record<'lowestYes' | 'highestYes' | 'lowestNo' | 'highestNo', number>;

function widen(ends: Float64Array, values: Float64Array, codes: Uint16Array, yes: number, skipped: number): void {
  for (let row = 0; row < values.length; row++) {
    if (codes[row] === skipped) continue;
    const first = 2 * Number(codes[row] !== yes);
    if (values[row]! < ends[first]!) ends[first] = values[row]!;
    if (values[row]! > ends[first + 1]!) ends[first + 1] = values[row]!;
  }
}

/** Of the values of the rows whose code is `yes`, and of the others but for those whose code is `skipped`. */
export function extremesOf(values: Float64Array, codes: Uint16Array, yes: number, skipped = -1): Extremes {
  const ends = Float64Array.of(Infinity, -Infinity, Infinity, -Infinity);
  widen(ends, values, codes, yes, skipped);
  return { lowestYes: ends[0]!, highestYes: ends[1]!, lowestNo: ends[2]!, highestNo: ends[3]! };
}
