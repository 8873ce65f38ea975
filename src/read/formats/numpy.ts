// An .npy file is one column, and an .npz file has one for each array. A row of a matrix is a list.
import { parse } from 'npyjs';
import { UserError } from '../../text/errors.js';
import { counted, quote, sensitive } from '../../text/prose.js';
import { checkHeldSize, checkLineCount, LIMITS } from '../limits.js';
import { damaged, type Source } from './source.js';
import type { Batch, Cells, Table } from './table.js';

const CELLS_A_BATCH = 1 << 16;
const NUMBERS = /^[<|](b1|[iu][1248]|f[248])$/;

interface NumpyColumn {
  name: string;
  rows: number;
  width: number;
  isSingle: boolean;
  slice: (from: number, to: number) => Cells;
}

/** Why the type in the header is not read. The library would misread complex numbers and some text. */
function typeProblem(bytes: Uint8Array): string | undefined {
  const type = /'descr':\s*(?:'([^']*)'|\[)/.exec(Buffer.from(bytes.subarray(0, 256)).toString('latin1'));
  if (!type || NUMBERS.test(type[1] ?? '')) return undefined;
  const [, code] = type;
  if (code === undefined) return 'is a structured NumPy array. Save each field as an array of its own, with `np.savez`';
  if (code.includes('O'))
    return 'is a NumPy array of objects, which is a pickle and is never loaded. Save numbers, or write CSV or Parquet';
  if (NUMBERS.test(code.replace('>', '<')))
    return "is a big-endian NumPy array. Save it after `a.astype(a.dtype.newbyteorder('<'))`";
  return 'is a NumPy array of text, dates or other values that are no plain numbers. Save numbers, or write CSV or Parquet';
}

/** An array that is not read is an error only if it is needed: an .npz file often holds others. */
function columnOf(name: string, file: string, bytes: Uint8Array<ArrayBuffer>): NumpyColumn | UserError {
  const refusal = (problem: string): UserError => new UserError('unknown-format', `${file} ${problem}.`);
  const problem = typeProblem(bytes);
  if (problem !== undefined) return refusal(problem);
  const { data, shape, dtype, fortranOrder } = parse(bytes.buffer);
  const values = data as unknown as unknown[];
  if (values.length !== shape.reduce((size, length) => size * length, 1)) throw new Error('its size is not its shape');
  const [rows, width = 1] = shape;
  if (rows === undefined || shape.length > 2 || width < 1 || width > LIMITS.classes)
    return refusal(
      `is a NumPy array of shape (${shape.join(', ')}). Save one label, or one score for each class, a row`,
    );
  const [rowStep, step] = fortranOrder ? [1, rows] : [width, 1];
  const listAt = (row: number): unknown[] =>
    Array.from({ length: width }, (_, at) => values[row * rowStep + at * step]);
  const slice = (from: number, to: number): Cells =>
    width === 1
      ? values.slice(from, to)
      : Array.from({ length: Math.min(to, rows) - from }, (_, at) => listAt(from + at));
  return { name, rows, width, isSingle: dtype === 'f4', slice };
}

function tableOf(name: string, names: string[], columns: (NumpyColumn | UserError)[]): Table {
  const readable = columns.filter((column): column is NumpyColumn => !(column instanceof UserError));
  if (readable.length === 0) throw columns[0] as UserError;
  const step = Math.ceil(CELLS_A_BATCH / Math.max(...readable.map(({ width }) => width)));
  function* batches(wanted: number[]): Generator<Batch> {
    const picked = wanted.map((position) => {
      const column = columns[position]!;
      if (column instanceof UserError) throw column;
      return column;
    });
    const { rows } = picked[0]!;
    checkLineCount(name, rows);
    const uneven = picked.find((column) => column.rows !== rows);
    if (uneven) {
      const sizes = [picked[0]!, uneven].map(
        (column) => `${sensitive(quote(column.name), 'an array')} has ${counted(column.rows, 'row')}`,
      );
      throw new UserError('bad-row', `${quote(name)}: ${sizes.join(' but ')}. Save arrays of one length.`);
    }
    for (let from = 0; from < rows; from += step)
      yield { cells: picked.map(({ slice }) => slice(from, from + step)), lines: from + 1 };
  }
  const start = (column: NumpyColumn | UserError): Cells => (column instanceof UserError ? [] : column.slice(0, step));
  return {
    name,
    unit: 'row',
    columns: names,
    singlePrecision: [...columns.keys()].filter((at) => (columns[at] as Partial<NumpyColumn>).isSingle),
    isEmpty: readable.every(({ rows }) => rows === 0),
    preview: (wanted) => ({ cells: wanted.map((position) => start(columns[position]!)), lines: 1 }),
    batches,
  };
}

/** `arrays` are named as their columns are to be. */
export async function tableOfArrays(name: string, arrays: AsyncIterable<Source> | Source[]): Promise<Table> {
  const names: string[] = [];
  const columns: (NumpyColumn | UserError)[] = [];
  let size = 0;
  for await (const array of arrays) {
    const chunks: Uint8Array[] = [];
    for await (const chunk of array.chunks) {
      checkHeldSize(name, 'numpyBytes', (size += chunk.length));
      chunks.push(chunk);
    }
    const column = array.name.replace(/\.npy$/, '');
    const title = column === '' ? quote(name) : `${sensitive(quote(column), 'An array')} in ${quote(name)}`;
    try {
      columns.push(columnOf(column, title, new Uint8Array(Buffer.concat(chunks.splice(0)))));
    } catch (error) {
      throw damaged(name, 'NumPy', error);
    }
    names.push(column);
  }
  // A short array of the classes is named like a column of the truth, but is none.
  const lengths = columns.map((column) => (column instanceof UserError ? 0 : column.rows));
  const isColumn = (_: unknown, at: number): boolean => names[at] !== 'classes' || lengths[at] === Math.max(...lengths);
  return tableOf(name, names.filter(isColumn), columns.filter(isColumn));
}

export async function* openNumpy(source: Source): AsyncGenerator<Table> {
  yield await tableOfArrays(source.name, [{ ...source, name: '' }]);
}
