import { counted, whole } from '../../text/prose.js';
import { lineOf } from '../../model/place.js';
import { TOTAL, type Batch, type FormatOptions, type Range, type Table, type TableRange } from './table.js';
import { findLayout, isBlank, sameCells, SAMPLE_ROWS, type Layout } from './csv-header.js';
import { parserFor, type Parse } from './csv-parser.js';
import { countLines, type TextReader } from './text.js';

const STARTS_LIKE_TOTAL = /^(grand |sub)?totals?($|[\s:])|^sum:?$/i;
const SPACE = 32;
const BYTE_ORDER_MARK = 0xfeff;
const LONG_ROW = 'the row is longer than the limit of 16 MB. Shorten it, or close its open quote.';
const OPEN_QUOTE = 'a quote is opened and not properly closed. Close it, and double any quote inside a cell.';

type Reading = Layout & Pick<FormatOptions, 'hasEmptyAnswers'>;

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
  if (cut === '') return false;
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
  return (
    cell !== columns[probe] &&
    cell.charCodeAt(0) > SPACE &&
    (row[0] === '' || row[0]!.charCodeAt(0) !== BYTE_ORDER_MARK)
  );
}

function allPlainData(rows: string[][], columns: string[], probe: number): boolean {
  let row = 0;
  while (row < rows.length && isPlainData(rows[row]!, columns, probe)) row++;
  return row === rows.length;
}

/** Drops blank rows and repeats of the header, and refuses a row of the wrong width. */
function keepData(
  { rows, lines }: Rows,
  { columns, isSureHeader, hasEmptyAnswers }: Reading,
  reader: TextReader,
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

function wantsMore({ done, text }: TextReader): boolean {
  return !done && countLines(text) < (text.length < 1 << 20 ? SAMPLE_ROWS : 1);
}

async function fillSample(reader: TextReader): Promise<void> {
  while (wantsMore(reader)) await reader.fill();
}

/** The rows of a file, or of a range of it. */
class CsvRows {
  current: Rows;
  closing: Rows | undefined;
  private readonly reader: TextReader;
  private readonly layout: Reading;
  private readonly parse: Parse;
  private readonly endsFile: boolean;

  constructor(reader: TextReader, layout: Reading, startsFile: boolean, endsFile: boolean) {
    [this.reader, this.layout, this.endsFile] = [reader, layout, endsFile];
    this.parse = parserFor(layout.separator);
    const skipped = reader.text.split('\n', startsFile ? layout.skippedLines : 0);
    reader.consume(skipped.join('\n').length + Math.min(skipped.length, 1), skipped.length);
    this.current = this.next();
  }

  async *batches(wanted: number[]): AsyncGenerator<Batch> {
    const { reader } = this;
    for (;;) {
      yield batchOf(this.current, wanted);
      if (reader.done) break;
      // Wide rows are gathered too, or each column would be handed over a few cells at a time.
      do await reader.fill(undefined, LONG_ROW);
      while (this.current.rows.length < SAMPLE_ROWS && wantsMore(reader));
      this.current = this.next();
    }
    if (this.closing) yield { ...batchOf(this.closing, wanted), mayBeTotal: true };
  }

  private next(): Rows {
    const { reader, layout } = this;
    const taken = takeRows(reader, this.parse);
    if (reader.done && this.endsFile && layout.columns.length > 1) {
      if (endsMidLabel(taken.rows))
        throw reader.error(
          'the file seems cut off in the middle of a label. Write it again, or end it with a line break.',
        );
      this.closing = takeClosingRow(taken, layout.columns.length);
    }
    return keepData(taken, layout, reader);
  }
}

function rangeOf(whole: TextReader, layout: Reading, range: Range): TableRange {
  const reader = whole.ofRange(range);
  return {
    async *batches(wanted) {
      await fillSample(reader);
      yield* new CsvRows(reader, layout, range.from === 0, range.to === range.count).batches(wanted);
    },
    lines: () => reader.line - 1 - range.linesBefore,
  };
}

export async function openCsv(reader: TextReader, options: FormatOptions): Promise<Table> {
  await fillSample(reader);
  const layout = { ...findLayout(reader, options), hasEmptyAnswers: options.hasEmptyAnswers };
  const rows = new CsvRows(reader, layout, true, true);
  return {
    name: reader.name,
    unit: 'line',
    columns: layout.columns,
    isEmpty: reader.done && rows.current.rows.length === 0 && !rows.closing,
    preview: (wanted) => batchOf(rows.current, wanted),
    batches: (wanted) => rows.batches(wanted),
    range: reader.canSplit() ? (range) => rangeOf(reader, layout, range) : undefined,
    measure: () => reader.drain(),
  };
}
