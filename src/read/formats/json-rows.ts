import { isRecord, pluck, type Batch, type Table } from './table.js';
import { unguarded } from './json-syntax.js';

const DEEPEST_PATH = 6;

export interface JsonRows {
  rows: Record<string, unknown>[];
  lines: Batch['lines'];
}

/** The path to every value that is not itself an object. Writers leave out nulls, so one row is not enough. */
function pathsIn(rows: Record<string, unknown>[], parent: string[] = []): string[][] {
  const keys = new Set<string>();
  for (const row of rows) for (const key in row) keys.add(key);
  return [...keys].flatMap((key) => {
    const path = [...parent, key];
    const nested = rows.map((row) => (Object.hasOwn(row, key) ? row[key] : null)).filter(isRecord);
    return nested.length > 0 && path.length < DEEPEST_PATH ? pathsIn(nested, path) : [path];
  });
}

const SAMPLE_ROWS = 1000;

/** A table of JSON objects, whose columns are the dotted paths found in its first rows. */
export async function tableOfRows(
  name: string,
  unit: Table['unit'],
  groups: AsyncIterator<JsonRows, unknown> | Iterator<JsonRows, unknown>,
): Promise<Table> {
  const first: JsonRows[] = [];
  for (let sampled = 0; sampled < SAMPLE_ROWS; sampled += first.at(-1)!.rows.length) {
    const next = await groups.next();
    if (next.done) break;
    first.push(next.value);
  }
  const leading = first.flatMap(({ rows }) => rows.slice(0, SAMPLE_ROWS));
  const paths = pathsIn(leading);
  const batchOf = (wanted: number[], { rows, lines }: JsonRows): Batch => ({
    cells: wanted.map((at) => pluck(rows, paths[at]!)),
    lines,
  });

  async function* batches(wanted: number[]): AsyncGenerator<Batch> {
    for (const group of first.splice(0)) yield batchOf(wanted, group);
    for (let next = await groups.next(); !next.done; next = await groups.next()) yield batchOf(wanted, next.value);
  }
  return {
    name,
    unit,
    columns: paths.map((path) => path.map(unguarded).join('.')),
    isEmpty: paths.length === 0,
    preview: (wanted) => batchOf(wanted, { rows: leading, lines: 1 }),
    batches,
  };
}
