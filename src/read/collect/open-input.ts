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
  settings: Settings;
  notes: string[];
  header: Header;
  /** The first file with rows, its first table, and its other tables. */
  firstFile: number;
  first: Table;
  later: AsyncIterable<Table>;
  close: () => Promise<unknown>;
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

export function noRowsIn(files: InputFile[]): string {
  const names = files.map(({ name }) => name);
  return `There are no rows in ${quoteAll(names, 5)}.`;
}

async function* tablesWithRows(file: InputFile, format: FormatOptions): AsyncGenerator<Table, void> {
  for await (const table of tablesIn(sourceOf(file), format)) if (!table.isEmpty) yield table;
}

async function* widened(tables: AsyncIterable<Table>, input: Input, header: Header): AsyncGenerator<Table, void> {
  for await (const table of tables) yield withPathColumns(table, header.fromPath, input.files);
}

/** The tables with rows in one of the input's files. What is noted of them goes into `notes`. */
export function tablesOf(
  { input, settings, header }: Pick<OpenInput, 'input' | 'settings' | 'header'>,
  file: number,
  notes: string[],
): AsyncGenerator<Table, void> {
  return widened(tablesWithRows(input.files[file]!, formatOptions(settings, notes)), input, header);
}

/** `#file` is the file of the predictions, so a truth file has none. */
export async function openInput(input: Input, settings: Settings, isTruthFile = false): Promise<OpenInput> {
  const notes = [...input.notes];
  const format = formatOptions(settings, notes);
  const mayBeInPath = format.settingNames.filter(
    (name) => !format.answerNames.includes(name) && !(isTruthFile && name === FILE_COLUMN),
  );
  for (const [firstFile, file] of input.files.entries()) {
    const tables = tablesWithRows(file, format);
    const { value: table } = await tables.next();
    if (!table) continue;
    const given = [...format.settingNames, ...labelColumnNames(settings)];
    const header = { file: table.name, names: table.columns, fromPath: pathColumnsOf(table, mayBeInPath), given };
    const first = withPathColumns(table, header.fromPath, input.files);
    const later = widened(tables, input, header);
    return { input, settings, notes, header, firstFile, first, later, close: () => tables.return() };
  }
  throw new UserError('no-rows', `${noRowsIn(input.files)} Check the step that writes the predictions.`);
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
