// Opens an input as far as its first rows, from which it is decided what else to read.
import { UserError } from '../../text/errors.js';
import { quoteAll } from '../../text/prose.js';
import type { Settings } from '../../settings/parse.js';
import type { Input, InputFile } from '../files.js';
import { tablesIn } from '../formats/index.js';
import { sourceOf } from '../formats/source.js';
import { cellText, type FormatOptions, type Table } from '../formats/table.js';
import { givenNames, type Header } from './header.js';
import { hasKnownName, LONGEST_NAME, squash } from './names.js';
import type { Plan } from './plan.js';
import { filterBatch } from './where.js';

const PREVIEW_ROWS = 1000;

export interface OpenInput {
  input: Input;
  format: FormatOptions;
  header: Header;
  first: Table;
  /** The other tables that have rows. Close it when done. */
  later: AsyncGenerator<Table, void>;
}

function formatOptions(settings: Settings, notes: string[]): FormatOptions {
  const given = new Set(givenNames(settings).map(squash));
  return {
    picksByPosition: settings.truthColumn?.startsWith('#') === true,
    notes,
    givenNames: givenNames(settings),
    isKnownName: (name) =>
      name.length < LONGEST_NAME && (hasKnownName(name) || (name !== '' && given.has(squash(name)))),
  };
}

async function* tablesWithRows(files: InputFile[], format: FormatOptions): AsyncGenerator<Table, void> {
  const empty = new Set(files);
  for (const file of files) {
    for await (const table of tablesIn(sourceOf(file), format)) {
      if (table.isEmpty) continue;
      empty.delete(file);
      yield table;
    }
  }
  const message = `There are no rows in ${quoteAll(
    [...empty].map(({ name }) => name),
    5,
  )}.`;
  if (empty.size === files.length)
    throw new UserError('no-rows', `${message} Check the step that writes the predictions.`);
  if (empty.size > 0) format.notes.push(message);
}

export async function openInput(input: Input, settings: Settings): Promise<OpenInput> {
  const format = formatOptions(settings, [...input.notes]);
  const later = tablesWithRows(input.files, format);
  const first = (await later.next()).value!;
  const given = [
    ...format.givenNames,
    ...settings.sliceBy,
    ...settings.showColumns,
    ...settings.where.map(({ column }) => column),
  ];
  return { input, format, header: { file: first.name, names: first.columns, given }, first, later };
}

/** The text of some columns in the first rows that `where` keeps. */
export async function preview({ first }: OpenInput, { where }: Plan, positions: number[]): Promise<string[][]> {
  if (positions.length === 0) return [];
  const { cells, lines } = await first.preview([...where.map(({ position }) => position), ...positions]);
  const leading = cells.map((column) =>
    Array.from({ length: Math.min(column.length, PREVIEW_ROWS) }, (_, row) => column[row]),
  );
  const kept = filterBatch(
    { cells: leading, lines },
    where.map((item, slot) => ({ ...item, slot })),
  );
  return kept.cells.slice(where.length).map((column) => Array.from(column, (cell) => cellText(cell).trim()));
}
