import { quote } from '../../text/prose.js';
import { isRecord, pluck, type Batch, type FormatOptions, type Range, type Table } from './table.js';
import { innerRows, keysToRows, underPath, type JsonRows } from './json-path.js';
import { unguarded } from './json-syntax.js';

const DEEPEST_PATH = 6;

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
  options: FormatOptions,
  rangeOf?: (range: Range) => { groups: AsyncIterable<JsonRows>; lines: () => number },
): Promise<Table> {
  const first: JsonRows[] = [];
  for (let sampled = 0; sampled < SAMPLE_ROWS; sampled += first.at(-1)!.rows.length) {
    const next = await groups.next();
    if (next.done) break;
    first.push(next.value);
  }
  const sample = ({ rows }: JsonRows): JsonRows['rows'] => rows.slice(0, SAMPLE_ROWS);
  const keys = keysToRows(first.flatMap(sample), options);
  const opened = (group: JsonRows): JsonRows => (keys ? innerRows(group, keys, `${quote(name)}, ${unit}`) : group);
  const leading = first.map(opened).flatMap(sample);
  const paths = pathsIn(leading);
  const batchOf = (wanted: number[], { rows, lines }: JsonRows): Batch => ({
    cells: wanted.map((at) => pluck(rows, paths[at]!)),
    lines,
  });

  async function* batches(wanted: number[]): AsyncGenerator<Batch> {
    for (const group of first.splice(0)) yield batchOf(wanted, opened(group));
    for (let next = await groups.next(); !next.done; next = await groups.next())
      yield batchOf(wanted, opened(next.value));
  }
  const table: Table = {
    name,
    unit,
    columns: paths.map((path) => path.map(unguarded).join('.')),
    isEmpty: paths.length === 0,
    preview: (wanted) => batchOf(wanted, { rows: leading, lines: 1 }),
    batches,
    range:
      rangeOf &&
      ((range) => {
        const { groups: own, lines } = rangeOf(range);
        return {
          lines,
          async *batches(wanted) {
            for await (const group of own) yield batchOf(wanted, opened(group));
          },
        };
      }),
  };
  return keys ? underPath(table, keys, options) : table;
}
