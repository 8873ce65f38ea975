// Finds the separator and the header from the first rows of a file.
import { looseSpelling, spell } from '../../model/labels.js';
import { quote } from '../../text/prose.js';
import { meansMissing, parseNumber } from '../numbers.js';
import { parserFor, SPACES } from './csv-parser.js';
import { countKnownNames, type FormatOptions } from './table.js';
import { countLines, type TextReader } from './text.js';

export const SAMPLE_ROWS = 200;
const SEPARATORS = [',', '\t', ';', '|'];
/** Stands in for the separator of a file with one column. Text never holds it. */
const NO_SEPARATOR = '\0';
const BOOLEAN = /^(true|false|y|n)$/i;

export interface Layout {
  separator: string;
  columns: string[];
  /** A row equal to `columns` is a repeat of the header, and cannot be data. */
  isSureHeader: boolean;
  /** The lines before the first row of data. */
  skippedLines: number;
}

export function isBlank(row: string[]): boolean {
  return row.every((cell) => cell.trim() === '');
}

function isComment(row: string[]): boolean {
  return /^#(\s|$)/.test(row[0]!);
}

export function sameCells(row: string[], other: string[]): boolean {
  const plain = (cell: string): string => cell.trim().replaceAll('"', '');
  return row.length === other.length && row.every((cell, at) => plain(cell) === plain(other[at]!));
}

interface Reading {
  separator: string;
  rows: string[][];
  /** The row with the column names, else the first. */
  header: number;
  knownNames: number;
}

/** A spreadsheet pads a title with empty cells. */
function isTitle(row: string[]): boolean {
  return isComment(row) || (row[0] !== '' && isBlank(row.slice(1)));
}

/** The cells in a column of some rows that are the same label as `cell`, or booleans like it. */
function countAlike(cell: string, rows: string[][], column: number): number {
  const [label, cells] = [cell.trim(), rows.map((row) => row[column]?.trim() ?? '')];
  return cells.filter(BOOLEAN.test(label) ? (other) => BOOLEAN.test(other) : (other) => other === label).length;
}

/** A word such as `True` or `label` is no name where its column holds such values. */
function namesIn(row: string[], rows: string[][], options: FormatOptions): number {
  if (row.length < 2 || !row.some(options.isKnownName)) return 0;
  const others = rows.filter((other) => other.length === row.length && !sameCells(other, row));
  const isValue = (cell: string, column: number): boolean =>
    countAlike(cell, others, column) * 2 >= Math.max(1, others.length);
  return countKnownNames(
    row.filter((cell, column) => options.isKnownName(cell) && !isValue(cell, column)),
    options,
  );
}

/** Whether a row's cells are of the kind that the columns hold in the other rows. */
function looksLikeData(row: string[], others: string[][]): boolean {
  const fits = (cell: string, column: number): boolean => {
    const [label, isNumber] = [looseSpelling(cell), Number.isFinite(parseNumber(cell))];
    const isLike = (other = ''): boolean =>
      looseSpelling(other) === label || (isNumber && Number.isFinite(parseNumber(other)));
    return label !== '' && (others.some((other) => isLike(other[column])) || countAlike(cell, others, column) > 0);
  };
  return row.length === others[0]?.length && row.filter(fits).length >= Math.min(2, row.length - 1);
}

/** A row for each line. A cell that spans lines leaves the later ones blank, unless its quote is a stray one in a title. */
function rowsIn(lines: string[], separator: string): string[][] {
  const parse = parserFor(separator, 1);
  const rows: string[][] = [];
  for (let rest = lines.join('\n'); rows.length < lines.length;) {
    const { data, errors } = parse(rest, false);
    const row = (errors.length > 0 ? parse(lines[rows.length]!, false).data : data)[0] ?? [''];
    const spanned = lines.slice(rows.length, rows.length + 1 + countLines(row.join('')));
    rows.push(...spanned.map((_, at) => (at === 0 ? row : [''])));
    rest = rest.slice(spanned.join('\n').length + 1);
  }
  return rows;
}

function readWith(separator: string, lines: string[], options: FormatOptions): Reading {
  const rows = rowsIn(lines, separator);
  const hasNames = (least: number) => (row: string[], at: number) => {
    if (namesIn(row, rows, options) < least) return false;
    const alike = (other: string[]): boolean => other.length === row.length && !isBlank(other) && !isTitle(other);
    if (!rows.slice(0, at).some(alike)) return true;
    // Below a row that could head the table, one known word is text, and a row with labels in it is data.
    return (
      least > 1 &&
      !looksLikeData(
        row,
        rows.filter((other) => alike(other) && !sameCells(other, row)),
      )
    );
  };
  // A title may hold one known word, so a row with two is preferred.
  let header = rows.findIndex(hasNames(2));
  if (header < 0) header = rows.findIndex((row, at) => !isTitle(row) && hasNames(1)(row, at));
  if (header >= 0) return { separator, rows, header, knownNames: namesIn(rows[header]!, rows, options) };
  const first = rows.findIndex((row) => !isBlank(row) && !isComment(row));
  return { separator, rows, header: Math.max(0, first), knownNames: 0 };
}

function rowsBelow({ rows, header }: Reading): string[][] {
  return rows.slice(header + 1).filter((row) => !isBlank(row));
}

function isTable(reading: Reading): boolean {
  const width = reading.rows[reading.header]!.length;
  const below = rowsBelow(reading);
  const fitting = below.filter((row) => row.length === width).length;
  return width > 1 && (fitting * 2 >= below.length || (reading.knownNames > 0 && reading.header === 0));
}

/** One label a line needs no header, and a label may be a word such as `true` or `gold`. */
function singleColumn(reading: Reading, options: FormatOptions): Layout {
  const first = reading.rows[reading.header]![0]!.trim();
  const below = rowsBelow(reading).map((row) => row[0]!.trim());
  const isNumber = (cell: string): boolean => Number.isFinite(parseNumber(spell(cell)));
  const known = options.isKnownName(first) && !/^(true|y)$/i.test(first);
  const hasHeader =
    options.givenNames.includes(first) ||
    // pandas calls an unnamed column 0.
    (first === '0' && below.length > 0 && !below.some(isNumber)) ||
    (known && (/_|pred|label/i.test(first) || !below.includes(first))) ||
    (!isNumber(first) && !meansMissing(first) && below.length > 0 && below.every(isNumber));
  return {
    separator: NO_SEPARATOR,
    columns: [hasHeader ? first : ''],
    isSureHeader: hasHeader,
    skippedLines: reading.header + Number(hasHeader),
  };
}

/** The separator that parts every row alike, then uncovers the most known names, then the most columns. */
function bestReading(lines: string[], options: FormatOptions): Reading | undefined {
  const present = SEPARATORS.filter((separator) => lines.some((line) => line.includes(separator)));
  const readings = present.map((separator) => readWith(separator, lines, options));
  const width = ({ rows, header }: Reading): number => rows[header]!.length;
  const evenness = (reading: Reading): number =>
    Number(reading.rows.every((row) => row.length === width(reading) || isBlank(row) || isComment(row)));
  if (!readings.some(({ knownNames }) => knownNames > 1)) {
    // Labels can hold spaces, so a space separates only if it parts the header and every row alike.
    const spaced = readWith(' ', lines, options);
    if (spaced.knownNames > 1 && rowsBelow(spaced).every(({ length }) => length === width(spaced)))
      readings.push(spaced);
  }
  const [best] = readings
    .filter((reading) => reading.knownNames > 1 || isTable(reading))
    .sort((a, b) => evenness(b) - evenness(a) || b.knownNames - a.knownNames || width(b) - width(a));
  if (options.lastPosition < 2 || (best && (best.knownNames > 1 || width(best) >= options.lastPosition))) return best;
  // No separator gives the columns that the settings pick by position.
  const words = readWith(SPACES, lines, options);
  return isTable(words) && width(words) >= options.lastPosition ? words : best;
}

export function findLayout(reader: TextReader, options: FormatOptions): Layout {
  const lines = reader.text.split('\n', SAMPLE_ROWS + 1).slice(0, reader.done ? undefined : -1);
  // The text after fastText's label may hold any separator.
  if (options.lastPosition === 0 && lines[0]?.startsWith('__label__'))
    return { separator: NO_SEPARATOR, columns: [''], isSureHeader: false, skippedLines: 0 };
  const reading = bestReading(lines, options);
  if (!reading) return singleColumn(readWith(NO_SEPARATOR, lines, options), options);

  const { separator, rows, header } = reading;
  const names = rows[header]!.map((cell) => cell.trim().replace(/^"(.*)"$/, '$1'));
  const below = rowsBelow(reading).filter((row) => !sameCells(row, rows[header]!));
  const stray = rows.slice(0, header).findIndex((row) => looksLikeData(row, below));
  if (stray >= 0) {
    throw reader.error(
      `this looks like a row of data, but the table starts on line ${header + 1}. Put a header on the first line.`,
      stray + 1,
    );
  }
  const startsWithIndex = names[0] === '' && below[0]?.[0] !== '';
  const headless = reading.knownNames === 0 && !startsWithIndex && looksLikeData(names, rowsBelow(reading));
  if (headless && names.filter((name) => name !== '').every((name, position) => name === String(position))) {
    throw reader.error(
      `this could be a header or a row of data. Start the file with names such as ${quote('y_true,y_pred')}.`,
      header + 1,
    );
  }
  return {
    separator,
    columns: headless ? names.map(() => '') : names,
    isSureHeader: reading.knownNames > 0 && !options.picksByPosition,
    skippedLines: header + (headless ? 0 : 1 + countLines(rows[header]!.join(''))),
  };
}
