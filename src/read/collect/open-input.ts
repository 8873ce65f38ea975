// Opens an input as far as its first rows, from which it is decided what else to read.
import { UserError } from '../../text/errors.js';
import { quoteAll } from '../../text/prose.js';
import type { Settings } from '../../settings/parse.js';
import type { Input, InputFile } from '../files.js';
import { tablesIn } from '../formats/index.js';
import { sourceOf } from '../formats/source.js';
import { cellText, type Cells, type FormatOptions, type Table } from '../formats/table.js';
import { givenNames, isNone, type Header } from './header.js';
import { soleItem } from './label-cells.js';
import { labelColumnNames } from './label-columns.js';
import { FILE_COLUMN, hasKnownName, LONGEST_NAME, squash } from './names.js';
import { pathColumnsOf, withPathColumns } from './path-columns.js';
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
  const given = new Set(
    [...givenNames(settings), ...settings.labelColumns].filter((name) => name !== FILE_COLUMN).map(squash),
  );
  const answerNames = [settings.truthColumn, settings.predictionColumn, settings.scoreColumn].filter(
    (name) => name !== undefined,
  );
  const { sliceBy, showColumns, where } = settings;
  return {
    picksByPosition: settings.truthColumn?.startsWith('#') === true,
    hasEmptyAnswers: settings.labelSeparator !== undefined && !isNone(settings.labelSeparator),
    notes,
    answerNames,
    settingNames: [...givenNames(settings), ...sliceBy, ...showColumns, ...where.map(({ column }) => column)],
    lastPosition: Math.max(0, ...answerNames.map((name) => Number(/^#(\d+)$/.exec(name)?.[1] ?? 0))),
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

async function* eachWithPathColumns(
  tables: AsyncIterable<Table>,
  given: string[],
  files: InputFile[],
  found: string[],
): AsyncGenerator<Table, void> {
  let isFirst = true;
  for await (const table of tables) {
    if (isFirst) found.push(...pathColumnsOf(table, given));
    isFirst = false;
    yield withPathColumns(table, found, files);
  }
}

/** `#file` is the file of the predictions, so a truth file has none. */
export async function openInput(input: Input, settings: Settings, isTruthFile = false): Promise<OpenInput> {
  const format = formatOptions(settings, [...input.notes]);
  const given = format.settingNames;
  const mayBeInPath = given.filter(
    (name) => !format.answerNames.includes(name) && !(isTruthFile && name === FILE_COLUMN),
  );
  const fromPath: string[] = [];
  const later = eachWithPathColumns(tablesWithRows(input.files, format), mayBeInPath, input.files, fromPath);
  const first = (await later.next()).value!;
  const header = { file: first.name, names: first.columns, fromPath, given: [...given, ...labelColumnNames(settings)] };
  return { input, format, header, first, later };
}

/** The cells of some columns in the first rows that `where` keeps. */
export async function previewCells({ first }: OpenInput, { where }: Plan, positions: number[]): Promise<unknown[][]> {
  if (positions.length === 0) return [];
  const { cells, lines } = await first.preview([...where.map(({ position }) => position), ...positions]);
  const leading = cells.map((column) =>
    Array.from({ length: Math.min(column.length, PREVIEW_ROWS) }, (_, row) => column[row]),
  );
  const conditions = where.map((item, slot) => ({ ...item, slot }));
  return filterBatch({ cells: leading, lines }, conditions).cells.slice(where.length) as unknown[][];
}

export function asText(cells: Cells): string[] {
  return Array.from(cells, (cell) => cellText(soleItem(cell)).trim());
}

export async function preview(opened: OpenInput, plan: Plan, positions: number[]): Promise<string[][]> {
  return (await previewCells(opened, plan, positions)).map(asText);
}
