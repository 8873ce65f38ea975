import type { LabelSets } from '../columns/labels.js';
import { confusionOfSets } from './label-sets.js';
import { countsOf, isPlain, type Answers, type Confusion, type Rows } from '../model/rows.js';
import { rowsWhere } from '../columns/typed-arrays.js';

/** The distinct combinations of some code columns, in ascending order, and the rows that have each. */
export interface Groups {
  columns: Uint16Array[];
  counts: Float64Array;
  /** For each of those combinations, the sum of another column over its rows. */
  sumsOf: (weights: Float64Array) => Float64Array;
}

const LARGEST_DENSE_TABLE = 1 << 21;

interface CodeColumns {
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

function keyAt({ first, second, third, base }: CodeColumns, row: number): number {
  const pair = first[row]! * base + second[row]!;
  return third ? pair * base + third[row]! : pair;
}

function addUp(rows: CodeColumns, table: Float64Array): void {
  const { first, weights } = rows;
  for (let row = 0; row < first.length; row++) table[keyAt(rows, row)]! += weights ? weights[row]! : 1;
}

function countDense(rows: CodeColumns, size: number): Counted {
  const table = new Float64Array(size);
  addUp(rows, table);
  return { keys: rowsWhere(size, (key) => table[key]! > 0), countOf: (key) => table[key]! };
}

function countSparse(rows: CodeColumns): Counted {
  const table = new Map<number, number>();
  for (let row = 0; row < rows.first.length; row++) {
    const key = keyAt(rows, row);
    const weight = rows.weights ? rows.weights[row]! : 1;
    if (weight > 0) table.set(key, (table.get(key) ?? 0) + weight);
  }
  return { keys: Float64Array.from(table.keys()).sort(), countOf: (key) => table.get(key) ?? 0 };
}

/** The digit of each key that counts in `unit`s. */
function digitsOf(keys: Counted['keys'], unit: number, base: number): Uint16Array {
  const digits = new Uint16Array(keys.length);
  for (let cell = 0; cell < keys.length; cell++) digits[cell] = Math.floor(keys[cell]! / unit) % base;
  return digits;
}

/** `Float64Array.from` takes several times as long. */
function countsAt(keys: Counted['keys'], countOf: Counted['countOf']): Float64Array {
  const counts = new Float64Array(keys.length);
  for (let cell = 0; cell < keys.length; cell++) counts[cell] = countOf(keys[cell]!);
  return counts;
}

/** Groups two or three columns whose codes are below `base`. */
export function groupRows(columns: Uint16Array[], weights: Float64Array | null, base: number): Groups {
  const [first, second, third = null] = columns as [Uint16Array, Uint16Array, Uint16Array?];
  const rows = { first, second, third, weights, base };
  const size = base ** columns.length;
  const isDense = size <= Math.min(LARGEST_DENSE_TABLE, 16 * first.length);
  const count = (of: CodeColumns): Counted => (isDense ? countDense(of, size) : countSparse(of));
  const { keys, countOf } = count(rows);

  return {
    columns: columns.map((_, at) => digitsOf(keys, base ** (columns.length - 1 - at), base)),
    counts: countsAt(keys, countOf),
    sumsOf: (other) => countsAt(keys, count({ ...rows, weights: other }).countOf),
  };
}

export function confusionOf(
  answers: Answers,
  { labels, classCount }: { labels: string[]; classCount: number },
): Confusion {
  const labelCount = labels.length;
  if (answers.kind === 'confusion') return answers;
  if (!isPlain(answers)) return confusionOfSets(answers as Rows<LabelSets>, labelCount, classCount);
  const { columns, counts, sumsOf } = groupRows([answers.truth, answers.predicted], countsOf(answers), labelCount);
  const weights = answers.kind !== 'counts' && answers.weights ? sumsOf(answers.weights) : null;
  return { kind: 'confusion', truth: columns[0]!, predicted: columns[1]!, counts, weights };
}
