// One table of stacked runs → the rows of each, once they prove to share a test set.
import { areSameAt } from '../../columns/labels.js';
import { gather } from '../../columns/typed-arrays.js';
import { pick, type Rows } from '../../model/rows.js';
import type { Run } from '../../model/run.js';
import { UserError } from '../../text/errors.js';
import { quote } from '../../text/prose.js';
import type { Dataset } from '../collect/dataset.js';
import { placeOf } from '../../model/place.js';
import { SAME_ROWS } from '../collect/repeats.js';

function firstDifference(size: number, isSame: (row: number) => boolean): number {
  for (let row = 0; row < size; row++) if (!isSame(row)) return row;
  return -1;
}

export function withRepeatsApart(run: Run, stacked: Rows, data: Dataset): Run {
  const { repeats } = data;
  if (!repeats) return run;
  const firstRows = repeats[0]!;
  const require = (subject: string, rows: Uint32Array, advice: string, isSame: (row: number) => boolean): void => {
    const row = firstDifference(rows.length, isSame);
    if (row < 0) return;
    throw new UserError(
      'rows-differ',
      `${placeOf(data, rows[row]!)}: ${subject} differs from that of the same row in the first repeat, at ${placeOf(data, firstRows[row]!)}. ${advice}`,
    );
  };
  const first = pick(stacked, firstRows);
  const order = run.ids ? SAME_ROWS : `Without ids, repeats must be in one order. ${SAME_ROWS}`;
  const later = repeats.slice(1).map((rows): Rows => {
    const own = pick(stacked, rows);
    require('the truth', rows, order, (row) => areSameAt(own.truth, first.truth, row));
    if (own.weights)
      require('the weight', rows, 'A row has one weight in all repeats.', (row) =>
        own.weights![row] === first.weights![row]);
    for (const { name, codes } of run.slices) {
      const advice = 'Slices that change between repeats are not supported.';
      require(`the slice in ${quote(name)}`, rows, advice, (row) => codes[rows[row]!] === codes[firstRows[row]!]);
    }
    return { ...own, truth: first.truth, weights: first.weights };
  });
  return {
    ...run,
    answers: { kind: 'repeats', runs: [first, ...later] },
    slices: run.slices.map((slice) => ({ ...slice, codes: gather(slice.codes, firstRows) })),
    shown: run.shown.map((column) => ({ ...column, rows: column.rows ? gather(column.rows, firstRows) : firstRows })),
  };
}
