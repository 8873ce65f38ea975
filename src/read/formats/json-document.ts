// The layouts of a JSON file that is parsed in one piece, pandas' among them.
import { UserError } from '../../text/errors.js';
import { counted, quote, sensitive } from '../../text/prose.js';
import { countKnownNames, isRecord, pluck, type Batch, type Cells, type FormatOptions, type Table } from './table.js';
import { innerRows, keysToColumns, keysToRows, underPath } from './json-path.js';
import { tableOfRows } from './json-rows.js';
import { unguarded } from './json-syntax.js';

type NamedCells = [name: string, cells: Cells];

function tableOfColumns(name: string, columns: NamedCells[]): Table {
  const whole = (wanted: number[]): Batch => {
    const cells = wanted.map((position) => columns[position]![1]);
    const uneven = wanted.find((_, at) => cells[at]!.length !== cells[0]!.length);
    if (uneven === undefined) return { cells, lines: 1 };
    const [first, other] = [wanted[0]!, uneven].map((position) => {
      const [key, values] = columns[position]!;
      return `${sensitive(quote(key), `column ${position + 1}`)} has ${counted(values.length, 'value')}`;
    });
    throw new UserError('bad-row', `${quote(name)}: ${first!} but ${other!}. Every column must have one value a row.`);
  };
  return {
    name,
    unit: 'row',
    columns: columns.map(([key]) => unguarded(key)),
    isEmpty: columns.every(([, cells]) => cells.length === 0),
    preview: (wanted) => ({ cells: wanted.map((position) => columns[position]![1]), lines: 1 }),
    batches: (wanted) => [whole(wanted)],
  };
}

function transpose(name: string, header: unknown[], rows: unknown[]): NamedCells[] {
  const odd = rows.findIndex((row) => !Array.isArray(row) || row.length !== header.length);
  if (odd >= 0)
    throw new UserError(
      'bad-row',
      `${quote(name)}, row ${odd + 1}: expected a list of ${counted(header.length, 'value')}.`,
    );
  return header.map((key, position) => [String(key), pluck(rows, [String(position)])]);
}

async function tableOfArray(name: string, items: unknown[], options: FormatOptions): Promise<Table> {
  const [first] = items;
  if (items.every(isRecord)) return tableOfRows(name, 'row', [{ rows: items, lines: 1 }].values(), options);
  if (!Array.isArray(first)) return tableOfColumns(name, [['', items]]);
  const hasHeader = first.every((cell) => typeof cell === 'string') && countKnownNames(first, options) > 1;
  return tableOfColumns(name, transpose(name, hasHeader ? first : first.map(() => ''), items.slice(Number(hasHeader))));
}

/** Objects in an object: pandas' default of columns keyed by the index, or its `orient="index"`. */
function columnsOfNested(nested: [string, Record<string, unknown>][], options: FormatOptions): NamedCells[] {
  const outerKeys = nested.map(([key]) => key);
  const innerKeys = [...new Set(nested.flatMap(([, inner]) => Object.keys(inner)))];
  const known = (keys: string[]): number => countKnownNames(keys.slice(0, 1000), options);
  if (known(innerKeys) > known(outerKeys)) {
    const rows = nested.map(([, row]) => row);
    return [['', outerKeys.map(unguarded)], ...innerKeys.map((key): NamedCells => [key, pluck(rows, [key])])];
  }
  const columns = nested.map(([key, cells]): NamedCells => [key, innerKeys.map((index) => cells[index])]);
  return [['', innerKeys.map(unguarded)], ...columns];
}

export async function tableOfDocument(name: string, document: unknown, options: FormatOptions): Promise<Table> {
  if (!isRecord(document)) return tableOfArray(name, document as unknown[], options);
  const toRows = keysToRows([document], options);
  if (toRows) {
    const { rows } = innerRows({ rows: [document], lines: 1 }, toRows, `${quote(name)}, object`);
    return underPath(await tableOfArray(name, rows, { ...options, answerNames: [] }), toRows, options);
  }
  const toColumns = options.answerNames.map((path) => keysToColumns(document, path)).find((keys) => keys?.length);
  if (toColumns) {
    const inner = Object.entries(pluck([document], toColumns)[0] as object);
    return underPath(
      tableOfColumns(
        name,
        inner.filter(([, cells]) => Array.isArray(cells)),
      ),
      toColumns,
      options,
    );
  }
  const { columns, index, data } = document;
  if (Array.isArray(columns) && Array.isArray(data)) {
    return tableOfColumns(name, [
      ...(Array.isArray(index) ? [['', index] as NamedCells] : []),
      ...transpose(name, columns, data),
    ]);
  }
  const entries = Object.entries(document);
  const lists = entries.filter((entry): entry is [string, unknown[]] => Array.isArray(entry[1]));
  const listsOfRows = lists.filter(([, items]) => isRecord(items[0]));
  const nested = entries.filter((entry): entry is [string, Record<string, unknown>] => isRecord(entry[1]));
  const holdsColumns =
    countKnownNames(
      lists.map(([key]) => key),
      options,
    ) > 1;
  if (listsOfRows.length === 1 && !holdsColumns) return tableOfArray(name, listsOfRows[0]![1], options);
  if (lists.length > 0) return tableOfColumns(name, lists);
  if (nested.length === entries.length) return tableOfColumns(name, columnsOfNested(nested, options));
  return tableOfArray(name, [document], options);
}
