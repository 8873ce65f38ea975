// scikit-learn's report as pandas writes it, with the classes down the side or across the top.
import { squash } from '../collect/names.js';
import { parseNumber } from '../numbers.js';
import { lineError, type GridRow } from './grid.js';
import { checkComplete, FIELDS, reportOf, withAccuracy, type Entry, type ReadReport } from './report.js';

/** The position of each of FIELDS, or -1. */
function fieldsAmong(names: string[]): number[] {
  const squashed = names.map(squash);
  return FIELDS.map((field) => squashed.indexOf(squash(field)));
}

function hasFieldsOnTop([header]: GridRow[]): boolean {
  const cells = header?.cells ?? [];
  return cells.length <= (cells[0] === '' ? 6 : 5) && !fieldsAmong(cells).includes(-1);
}

/** Support may be absent, so that a file cut off before it is still known for a report. */
function hasFieldsOnSide([header, ...rows]: GridRow[]): boolean {
  const fields = fieldsAmong(rows.map(({ cells }) => cells[0]!));
  const hasAverage = header?.cells.some((cell) => cell.endsWith(' avg')) === true;
  return rows.length <= FIELDS.length && (hasAverage ? fields[0] === 0 : !fields.includes(-1));
}

export function isCsvReport(grid: GridRow[]): boolean {
  return hasFieldsOnTop(grid) || hasFieldsOnSide(grid);
}

/** pandas leaves a NaN empty, which zero_division=np.nan gives where this tool counts 0. No row is right then. */
function entryOf(label: string, line: number, cells: (string | undefined)[]): Entry {
  const mayBeEmpty = label !== 'accuracy' && !cells.slice(0, 3).some((cell) => parseNumber(cell) > 0);
  const isZero = (cell: string | undefined, at: number): boolean => cell === '' && at < 3 && mayBeEmpty;
  return { label, line, values: cells.map((cell, at) => (isZero(cell, at) ? 0 : parseNumber(cell))) };
}

function entriesOf(name: string, grid: GridRow[]): Entry[] {
  const [header, ...rows] = grid as [GridRow, ...GridRow[]];
  if (!hasFieldsOnTop(grid)) {
    const fields = fieldsAmong(rows.map(({ cells }) => cells[0]!));
    const column = (at: number): (string | undefined)[] => fields.map((row) => rows[row]?.cells[at]);
    return header.cells.map((label, at) => entryOf(label, header.line, column(at))).slice(1);
  }
  const fields = fieldsAmong(header.cells);
  const before = Math.min(...fields) - 1;
  const labels = before >= 0 ? before : header.cells.findIndex((_, at) => !fields.includes(at));
  if (labels < 0) throw lineError(name, header.line, 'the report does not name its classes. Leave out `index=False`.');
  const picked = (cells: string[]): (string | undefined)[] => fields.map((at) => cells[at]);
  return rows.map(({ cells, line }) => entryOf(cells[labels] ?? '', line, picked(cells)));
}

export function readCsvReport(name: string, grid: GridRow[]): ReadReport {
  const found = withAccuracy(entriesOf(name, grid));
  checkComplete(name, found, grid.at(-1)!.line);
  return reportOf(name, found);
}
