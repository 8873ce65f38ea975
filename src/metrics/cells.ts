import type { Answers } from '../model/run.js';
import { rowsWhere } from '../columns/typed-arrays.js';

/** The distinct combinations of some code columns, in ascending order, and the rows that have each. */
export interface Cells {
  columns: Uint16Array[];
  weights: Float64Array;
}

const LARGEST_DENSE_TABLE = 1 << 21;

interface Rows {
  first: Uint16Array;
  second: Uint16Array;
  third: Uint16Array | null;
  weights: Float64Array | null;
  base: number;
}

interface Counted {
  keys: ArrayLike<number>;
  countOf: (key: number) => number;
}

function keyAt({ first, second, third, base }: Rows, row: number): number {
  const pair = first[row]! * base + second[row]!;
  return third ? pair * base + third[row]! : pair;
}

function addUp(rows: Rows, table: Float64Array): void {
  const { first, weights } = rows;
  for (let row = 0; row < first.length; row++) table[keyAt(rows, row)]! += weights ? weights[row]! : 1;
}

function countDense(rows: Rows, size: number): Counted {
  const table = new Float64Array(size);
  addUp(rows, table);
  return { keys: rowsWhere(size, (key) => table[key]! > 0), countOf: (key) => table[key]! };
}

function countSparse(rows: Rows): Counted {
  const table = new Map<number, number>();
  for (let row = 0; row < rows.first.length; row++) {
    const key = keyAt(rows, row);
    const weight = rows.weights ? rows.weights[row]! : 1;
    if (weight > 0) table.set(key, (table.get(key) ?? 0) + weight);
  }
  return { keys: Float64Array.from(table.keys()).sort(), countOf: (key) => table.get(key)! };
}

/** Groups two or three columns whose codes are below `base`. */
export function groupRows(columns: Uint16Array[], weights: Float64Array | null, base: number): Cells {
  const [first, second, third = null] = columns as [Uint16Array, Uint16Array, Uint16Array?];
  const rows = { first, second, third, weights, base };
  const size = base ** columns.length;
  const isDense = size <= Math.min(LARGEST_DENSE_TABLE, 16 * first.length);
  const { keys, countOf } = isDense ? countDense(rows, size) : countSparse(rows);

  const cells = { columns: columns.map(() => new Uint16Array(keys.length)), weights: new Float64Array(keys.length) };
  for (let cell = 0; cell < keys.length; cell++) {
    let key = keys[cell]!;
    cells.weights[cell] = countOf(key);
    for (let column = columns.length - 1; column >= 0; column--, key = Math.floor(key / base)) {
      cells.columns[column]![cell] = key % base;
    }
  }
  return cells;
}

/** The same answers as a sparse confusion matrix. */
export function countAnswers({ truth, predicted, weights }: Answers, labelCount: number): Answers {
  const cells = groupRows([truth, predicted], weights, labelCount);
  return { truth: cells.columns[0]!, predicted: cells.columns[1]!, weights: cells.weights };
}
