// Columns that come from where a file lies: `#file`, and a folder's `key=value`. They follow the table's own.
import { UserError } from '../../text/errors.js';
import { quote } from '../../text/prose.js';
import type { InputFile } from '../files.js';
import type { Batch, Table } from '../formats/table.js';
import { columnsCalled, FILE_COLUMN } from './names.js';

const HIVE_NULL = '__HIVE_DEFAULT_PARTITION__';

/** Writers escape marks such as `/` as `%2F`. A stray `%` is itself. */
function unescaped(text: string): string {
  return text.replace(/(%[\da-f]{2})+/gi, (escapes) => Buffer.from(escapes.replaceAll('%', ''), 'hex').toString());
}

function folderValue(file: string, column: string): string | undefined {
  const pairs = file
    .split(/[/\\]/)
    .slice(0, -1)
    .map((folder) => /^([^=]+)=(.*)$/.exec(folder))
    .filter((pair) => pair !== null);
  const at = columnsCalled(
    column,
    pairs.map(([, key]) => unescaped(key!)),
  ).at(-1);
  if (at === undefined || column.startsWith('#')) return undefined;
  return pairs[at]![2] === HIVE_NULL ? '' : unescaped(pairs[at]![2]!);
}

/** Without the folder or archive that all the files share, so that a baseline in another place has the same names. */
function fileValue(name: string, files: InputFile[]): string {
  const first = files[0]!.name;
  if (files.length === 1 && name !== first) return name.slice(first.length + 1);
  const folders = [...first.matchAll(/[/\\]/g)].map(({ index }) => first.slice(0, index + 1));
  const shared = folders.findLast((folder) => files.every((file) => file.name.startsWith(folder))) ?? '';
  return name.slice(shared.length).replaceAll('\\', '/');
}

/** Those of the names in the settings that the table lacks and its path has. */
export function pathColumnsOf({ name, columns }: Table, given: string[]): string[] {
  return [...new Set(given)].filter(
    (column) =>
      columnsCalled(column, columns).length === 0 &&
      (column === FILE_COLUMN || folderValue(name, column) !== undefined),
  );
}

export function withPathColumns(table: Table, names: string[], files: InputFile[]): Table {
  if (names.length === 0) return table;
  const width = table.columns.length;
  const values = names.map((name) => {
    const value = name === FILE_COLUMN ? fileValue(table.name, files) : folderValue(table.name, name);
    if (value !== undefined) return value;
    throw new UserError(
      'unclear-columns',
      `${quote(table.name)} is in no folder named ${quote(`${name}=…`)}, as the files before it are. Move it, or name only the others.`,
    );
  });
  const own = (wanted: number[]): number[] => {
    const positions = wanted.filter((position) => position < width);
    return positions.length > 0 ? positions : [0];
  };
  const filled = (wanted: number[], batch: Batch): Batch => {
    let next = 0;
    const repeated = (value: string): string[] => new Array<string>(batch.cells[0]!.length).fill(value);
    return { ...batch, cells: wanted.map((at) => (at < width ? batch.cells[next++]! : repeated(values[at - width]!))) };
  };
  const widened = <Rows extends Pick<Table, 'batches'>>(rows: Rows): Rows => ({
    ...rows,
    async *batches(wanted, id) {
      for await (const batch of rows.batches(own(wanted), id)) yield filled(wanted, batch);
    },
  });
  const { range: rangeOf } = table;
  return {
    ...widened(table),
    preview: async (wanted) => filled(wanted, await table.preview(own(wanted))),
    range: rangeOf && ((range) => widened(rangeOf(range))),
  };
}
