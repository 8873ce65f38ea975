import { counted, whole } from '../../text/prose.js';
import { lineOf, TOTAL, type Batch, type FormatOptions, type Table } from './table.js';
import { findLayout, isBlank, sameCells, SAMPLE_ROWS, type Layout } from './csv-header.js';
import { parserFor, type Parse } from './csv-parser.js';
import { countLines, type TextReader } from './text.js';

const STARTS_LIKE_TOTAL = /^(grand |sub)?totals?($|[\s:])|^sum:?$/i;
const SPACE = 32;
const BYTE_ORDER_MARK = '\ufeff';
const LONG_ROW = 'the row is longer than the limit of 16 MB. Shorten it, or close its open quote.';
const OPEN_QUOTE = 'a quote is opened and not properly closed. Close it, and double any quote inside a cell.';

interface Rows {
  rows: string[][];
  lines: Batch['lines'];
}

/** Takes the complete rows out of the reader. */
function takeRows(reader: TextReader, parse: Parse): Rows {
  const { text, line, done } = reader;
  const { data: rows, errors, meta } = parse(text, !done);
  const hasLineBreaksInCells =
    text.includes('"') && countLines(text.slice(0, meta.cursor)) !== rows.length - Number(done);
  const starts = [line];
  if (hasLineBreaksInCells) for (const row of rows) starts.push(starts.at(-1)! + 1 + countLines(row.join('')));
  const lines = hasLineBreaksInCells ? starts : line;

  const fault = errors.find((error) => error.row! < rows.length);
  if (fault) throw reader.error(OPEN_QUOTE, lineOf(lines, fault.row!));
  reader.consume(meta.cursor, lineOf(lines, rows.length) - line - Number(done));
  return { rows, lines };
}

/** Takes out a last row that starts with the word Total, beside nothing but figures or that word. */
function takeClosingRow({ rows, lines }: Rows, width: number): Rows | undefined {
  const last = rows.findLastIndex((row) => !isBlank(row));
  const [word = '', ...rest] = (rows[last] ?? []).map((cell) => cell.trim()).filter((cell) => cell !== '');
  const isFigure = (cell: string): boolean => /^(-?[\d.]|=)/.test(cell) || cell === word;
  if (!STARTS_LIKE_TOTAL.test(word) || !rest.every(isFigure)) return undefined;
  const row = rows[last]!;
  if (row.length !== width && !TOTAL.test(word)) return undefined;
  rows.length = last;
  // A row of another width cannot be data, and has no label.
  return { rows: [row.length === width ? row : new Array<string>(width).fill('')], lines: lineOf(lines, last) };
}

/** A last line without its line end, whose last cell is the start of one of the few words that its column holds. */
function endsMidLabel(rows: string[][]): boolean {
  const cut = rows.at(-1)?.at(-1) ?? '';
  const words = new Set(rows.slice(0, -1).map((row) => row.at(-1)!));
  return (
    /\p{L}$/u.test(cut) &&
    words.size * 3 <= rows.length &&
    [...words].some((word) => word.startsWith(cut)) &&
    rows.flat().filter((cell) => cell.trim() === cut.trim()).length === 1
  );
}

/** One cell, at `probe`, settles nearly every row, which matters at millions of them. */
function isPlainData(row: string[], columns: string[], probe: number): boolean {
  if (row.length !== columns.length) return false;
  const cell = row[probe]!;
  return cell !== columns[probe] && cell.charCodeAt(0) > SPACE && !row[0]!.startsWith(BYTE_ORDER_MARK);
}

function allPlainData(rows: string[][], columns: string[], probe: number): boolean {
  let row = 0;
  while (row < rows.length && isPlainData(rows[row]!, columns, probe)) row++;
  return row === rows.length;
}

/** Drops blank rows and repeats of the header, and refuses a row of the wrong width. */
function keepData(
  { rows, lines }: Rows,
  { columns, isSureHeader }: Layout,
  reader: TextReader,
  { hasEmptyAnswers }: FormatOptions,
): Rows {
  const width = columns.length;
  // With no column beside the answers, a row without labels is blank. What follows the last line break is no row.
  const isUnlabelled = (row: string[], at: number): boolean =>
    hasEmptyAnswers && width <= 2 && row.length === width && !(width === 1 && reader.done && at === rows.length - 1);
  const probe = Math.max(
    0,
    columns.findLastIndex((name) => name !== ''),
  );
  const isHeader = (row: string[]): boolean => isSureHeader && sameCells(row, columns);
  if (allPlainData(rows, columns, probe)) return { rows, lines };

  const kept = { rows: [] as string[][], lines: [] as number[] };
  rows.forEach((row, at) => {
    if (!isPlainData(row, columns, probe) && (isBlank(row) ? !isUnlabelled(row, at) : isHeader(row))) return;
    if (row.length !== width) {
      const cause =
        row.length < width
          ? 'If the file is cut off, write it again'
          : 'Put quotes round any cell that holds the separator';
      throw reader.error(
        `found ${counted(row.length, 'cell')} where the header has ${whole(width)}. ${cause}.`,
        lineOf(lines, at),
      );
    }
    kept.rows.push(row);
    kept.lines.push(lineOf(lines, at));
  });
  return kept;
}

function columnOf(rows: string[][], position: number): string[] {
  const cells = new Array<string>(rows.length);
  for (let row = 0; row < cells.length; row++) cells[row] = rows[row]![position]!;
  return cells;
}

function batchOf({ rows, lines }: Rows, wanted: number[]): Batch {
  return { cells: wanted.map((position) => columnOf(rows, position)), lines };
}

export async function openCsv(reader: TextReader, options: FormatOptions): Promise<Table> {
  const wantsMore = (): boolean =>
    !reader.done && countLines(reader.text) < (reader.text.length < 1 << 20 ? SAMPLE_ROWS : 1);
  while (wantsMore()) await reader.fill();
  const layout = findLayout(reader, options);
  const { columns } = layout;
  const skipped = reader.text.split('\n', layout.skippedLines);
  reader.consume(skipped.join('\n').length + Math.min(skipped.length, 1), skipped.length);

  const parse = parserFor(layout.separator);
  let closing: Rows | undefined;
  const nextRows = (): Rows => {
    const taken = takeRows(reader, parse);
    if (reader.done && columns.length > 1) {
      if (endsMidLabel(taken.rows))
        throw reader.error(
          'the file seems cut off in the middle of a label. Write it again, or end it with a line break.',
        );
      closing = takeClosingRow(taken, columns.length);
    }
    return keepData(taken, layout, reader, options);
  };
  let current = nextRows();

  async function* batches(wanted: number[]): AsyncGenerator<Batch> {
    for (;;) {
      yield batchOf(current, wanted);
      if (reader.done) break;
      // Wide rows are gathered too, or each column would be handed over a few cells at a time.
      do await reader.fill(undefined, LONG_ROW);
      while (current.rows.length < SAMPLE_ROWS && wantsMore());
      current = nextRows();
    }
    if (closing) yield { ...batchOf(closing, wanted), mayBeTotal: true };
  }
  return {
    name: reader.name,
    unit: 'line',
    columns,
    isEmpty: reader.done && current.rows.length === 0 && !closing,
    preview: (wanted) => batchOf(current, wanted),
    batches,
    measure: () => reader.drain(),
  };
}
