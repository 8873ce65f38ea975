import type { Answers } from '../run.js';

/** The distinct combinations of some code columns, in ascending order, and the rows that have each. */
export interface Cells {
  columns: Uint16Array[];
  weights: Float64Array;
}

const LARGEST_DENSE_TABLE = 1 << 21;

function countDense(keyAt: (row: number) => number, rows: number, weights: Float64Array | null, size: number): Counted {
  const table = new Float64Array(size);
  for (let row = 0; row < rows; row++) table[keyAt(row)]! += weights ? weights[row]! : 1;
  const keys: number[] = [];
  for (let key = 0; key < size; key++) if (table[key]! > 0) keys.push(key);
  return { keys, countOf: (key) => table[key]! };
}

function countSparse(keyAt: (row: number) => number, rows: number, weights: Float64Array | null): Counted {
  const table = new Map<number, number>();
  for (let row = 0; row < rows; row++) {
    const key = keyAt(row);
    const weight = weights ? weights[row]! : 1;
    if (weight > 0) table.set(key, (table.get(key) ?? 0) + weight);
  }
  return { keys: Float64Array.from(table.keys()).sort(), countOf: (key) => table.get(key)! };
}

interface Counted {
  keys: ArrayLike<number>;
  countOf: (key: number) => number;
}

/** Groups two or three columns whose codes are below `base`. */
export function groupRows(columns: Uint16Array[], weights: Float64Array | null, base: number): Cells {
  const [first, second, third] = columns as [Uint16Array, Uint16Array, Uint16Array?];
  const keyAt = (row: number): number => {
    const pair = first[row]! * base + second[row]!;
    return third ? pair * base + third[row]! : pair;
  };
  const size = base ** columns.length;
  const { keys, countOf } =
    size <= Math.min(LARGEST_DENSE_TABLE, 16 * first.length)
      ? countDense(keyAt, first.length, weights, size)
      : countSparse(keyAt, first.length, weights);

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
