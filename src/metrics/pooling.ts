import { recode, sumOf } from '../columns/typed-arrays.js';
import type { Confusion, SetTotals } from '../model/rows.js';

/** The cells of one or more matrices as one, under the codes that `table` gives. */
export function pooled(parts: Confusion[], table: number[]): Confusion {
  const cells = sumOf(parts.map(({ counts }) => counts.length));
  const joined = <Column extends Uint16Array | Float64Array>(all: Column, of: (part: Confusion) => Column): Column => {
    let from = 0;
    for (const part of parts) {
      all.set(of(part), from);
      from += part.counts.length;
    }
    return all;
  };
  const total = (field: keyof SetTotals): number => sumOf(parts.map(({ sets }) => sets![field]));
  return {
    kind: 'confusion',
    truth: recode(
      joined<Uint16Array>(new Uint16Array(cells), ({ truth }) => truth),
      table,
    ),
    predicted: recode(
      joined<Uint16Array>(new Uint16Array(cells), ({ predicted }) => predicted),
      table,
    ),
    counts: joined<Float64Array>(new Float64Array(cells), ({ counts }) => counts),
    weights: parts[0]!.weights && joined<Float64Array>(new Float64Array(cells), ({ weights }) => weights!),
    sets: parts[0]!.sets && {
      rows: total('rows'),
      total: total('total'),
      exactMatches: total('exactMatches'),
      rowF1: total('rowF1'),
      nonAnswers: total('nonAnswers'),
    },
  };
}
