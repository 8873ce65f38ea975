import { recode, sumOf } from '../columns/typed-arrays.js';
import type { Confusion, SetTotals } from '../model/rows.js';

/** The cells of one or more matrices as one, under the codes that `table` gives. */
export function pooled(parts: Confusion[], table: number[]): Confusion {
  const joined = (column: (part: Confusion) => Iterable<number>): number[] =>
    parts.flatMap((part) => [...column(part)]);
  const total = (field: keyof SetTotals): number => sumOf(parts.map(({ sets }) => sets![field]));
  return {
    kind: 'confusion',
    truth: recode(new Uint16Array(joined(({ truth }) => truth)), table),
    predicted: recode(new Uint16Array(joined(({ predicted }) => predicted)), table),
    counts: new Float64Array(joined(({ counts }) => counts)),
    weights: parts[0]!.weights && new Float64Array(joined(({ weights }) => weights!)),
    sets: parts[0]!.sets && {
      rows: total('rows'),
      total: total('total'),
      exactMatches: total('exactMatches'),
      rowF1: total('rowF1'),
      nonAnswers: total('nonAnswers'),
    },
  };
}
