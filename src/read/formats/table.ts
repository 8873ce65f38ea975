// The one interface through which every format delivers its rows.
import { isUtf8 } from 'node:buffer';
import type { Lines } from '../../model/place.js';

/** Cells as the format has them: text, numbers, booleans, bytes, nulls or nested values. */
export type Cells = ArrayLike<unknown>;

export interface Batch {
  /** One entry for each wanted column. */
  cells: Cells[];
  lines: Lines;
  /** Set on a last row that starts like a spreadsheet's total. Only its label can tell whether it is one. */
  mayBeTotal?: true;
}

/** The ranges from `from` up to `to`, of the `count` that a file is cut into. */
export interface Range {
  from: number;
  to: number;
  count: number;
  /** The lines before it, where they are known. */
  linesBefore: number;
}

export interface TableRange extends Pick<Table, 'batches'> {
  /** Once it has been read: what it adds to the numbers of the lines after it. */
  lines: () => number;
}

export interface Table {
  name: string;
  /** What `lines` counts. */
  unit: 'line' | 'row';
  /** An unnamed column is the empty string. */
  columns: string[];
  /** In place of `batches`: the number of lines or rows, found without parsing. Absent where that takes parsing. */
  measure?: () => Promise<number>;
  /** The columns of float32, which meet a threshold in that precision. */
  singlePrecision?: number[];
  /** The columns that are known to hold plain numbers, without a look at them. */
  numeric?: number[];
  isEmpty: boolean;
  /** The first rows, which `batches` delivers again. */
  preview: (wanted: number[]) => Batch | Promise<Batch>;
  /** The column `id` is needed only as an id, so it may come as `ByteCells`. */
  batches: (wanted: number[], id?: number) => AsyncIterable<Batch> | Iterable<Batch>;
  /** Present if the file can be read from the middle. A range that does not end with a row is an error. */
  range?: (range: Range) => TableRange;
}

export interface FormatOptions {
  /** Whether a column's name is one that we know or were given. */
  isKnownName: (name: string) => boolean;
  /** Column names from the settings. */
  givenNames: string[];
  /** Those of the truth, the predictions and the score. */
  answerNames: string[];
  /** With those of slices, shown columns and conditions. */
  settingNames: string[];
  /** The highest position, as in `#3`, by which the truth, the predictions or the score are picked. Else zero. */
  lastPosition: number;
  /** The truth is picked by position, so the file may have no header, whatever words its first row has. */
  picksByPosition: boolean;
  /** Labels are joined, so an empty cell is an answer with none. */
  hasEmptyAnswers: boolean;
  notes: string[];
}

/** The word that opens a spreadsheet's total, with no other text but a count in brackets. */
export const TOTAL = /^((grand |sub)?totals?|sum):?( \(.*\))?$/i;

export function countKnownNames(names: string[], { isKnownName }: FormatOptions): number {
  return new Set(names.filter(isKnownName).map((name) => name.trim().toLowerCase())).size;
}

export const LIST_CELL = '[...]';
export const OBJECT_CELL = '{...}';

export function asHex(bytes: Uint8Array): string {
  return `0x${Buffer.from(bytes).toString('hex')}`;
}

/** What a CSV file would hold in the cell's place. */
export function cellText(cell: unknown): string {
  switch (typeof cell) {
    case 'string':
      return cell;
    case 'number':
      return Number.isNaN(cell) ? '' : String(cell);
    case 'bigint':
    case 'boolean':
      return String(cell);
    default:
      if (cell === null || cell === undefined) return '';
      if (cell instanceof Uint8Array) return isUtf8(cell) ? Buffer.from(cell).toString() : asHex(cell);
      if (cell instanceof Date) return Number.isNaN(cell.getTime()) ? '' : cell.toISOString();
      return Array.isArray(cell) ? LIST_CELL : OBJECT_CELL;
  }
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The value at a path of keys in each of `rows`. */
export function pluck(rows: Cells, path: string[]): Cells {
  return path.reduce((parents: Cells, key) => {
    const cells = new Array<unknown>(parents.length);
    for (let row = 0; row < cells.length; row++) cells[row] = (parents[row] as Record<string, unknown> | null)?.[key];
    return cells;
  }, rows);
}
