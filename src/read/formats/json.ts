// JSON Lines and arrays of rows are read as streams. Other layouts are parsed in one piece.
import { UserError } from '../../text/errors.js';
import { quote, whole } from '../../text/prose.js';
import { checkLineCount, LIMITS } from '../limits.js';
import { isRecord, type FormatOptions, type Range, type Table } from './table.js';
import { tableOfDocument } from './json-document.js';
import type { JsonRows } from './json-path.js';
import { tableOfRows } from './json-rows.js';
import { guardKeyOrder, needsRepair, textBeforeFault, tryParseJson } from './json-syntax.js';
import { countLines, type TextReader } from './text.js';

const NOT_JSON = 'the JSON is cut off or not valid. Write the file again with a JSON library.';
const DOCUMENT_TOO_LONG = 'JSON in this layout has a limit of 256 MB. Write JSON Lines or Parquet instead.';
const ARRAY_OF_ROWS = /^(\s*\[\s*)\{\s*("(?:[^"\\]|\\.)*")/;

export function looksLikeJson(text: string): boolean {
  return /^\s*(\{\s*(["'}]|$)|\[\s*([{["\]]|(-?[\d.]+|true|false|null|NaN)\s*[,\]]|$))/.test(text);
}

function notJson(reader: TextReader, text: string): UserError {
  return reader.error(NOT_JSON, reader.line + countLines(textBeforeFault(text)));
}

/** One call for all lines is much quicker than one each. Undefined unless each gives one object. */
function parseTogether(text: string, line: number, lineCount: number): JsonRows | undefined {
  const rows = tryParseJson(`[${text.replaceAll('\n', ',\n').slice(0, -2)}]`);
  const fits = Array.isArray(rows) && rows.length === lineCount && rows.every(isRecord);
  return fits ? { rows, lines: line } : undefined;
}

function parseEach(text: string, reader: TextReader): JsonRows {
  const repairs = needsRepair(text);
  const group = { rows: [] as JsonRows['rows'], lines: [] as number[] };
  text.split('\n').forEach((line, at) => {
    if (line.length > LIMITS.lineLength)
      throw reader.error('the line is longer than the limit of 16 MB. Shorten it.', reader.line + at);
    const content = line.trim();
    if (content === '') return;
    const row = tryParseJson(content, repairs);
    if (!isRecord(row))
      throw reader.error(row === undefined ? NOT_JSON : 'expected an object on every line.', reader.line + at);
    group.rows.push(row);
    group.lines.push(reader.line + at);
  });
  return group;
}

async function* linesIn(reader: TextReader): AsyncGenerator<JsonRows> {
  for (;;) {
    const text = reader.done ? reader.text : reader.text.slice(0, reader.text.lastIndexOf('\n') + 1);
    const lineCount = countLines(text);
    const isRoutine = text.endsWith('\n') && text.length <= LIMITS.lineLength;
    yield (isRoutine ? parseTogether(text, reader.line, lineCount) : undefined) ?? parseEach(text, reader);
    reader.consume(text.length, lineCount);
    if (reader.done) return;
    await reader.fill();
  }
}

/** The rows before the last one that starts in the text. A cut inside a row cannot parse, so it is never taken. */
function takeWholeRows(text: string, firstKey: string): { items: unknown; end: number } | undefined {
  for (
    let key = text.lastIndexOf(firstKey), tries = 0;
    key > 0 && tries < 20;
    key = text.lastIndexOf(firstKey, key - 1), tries++
  ) {
    const comma = text.lastIndexOf(',', key);
    if (!/^,\s*\{\s*$/.test(text.slice(comma, key))) continue;
    const items = tryParseJson(`[${text.slice(0, comma)}]`);
    if (items !== undefined) return { items, end: comma + 1 };
  }
  return undefined;
}

async function* arrayRowsIn(reader: TextReader, firstKey: string): AsyncGenerator<JsonRows> {
  for (let row = 1; ;) {
    const taken = reader.done
      ? { items: tryParseJson(`[${reader.text}`), end: 0 }
      : takeWholeRows(reader.text, firstKey);
    if (taken) {
      if (!Array.isArray(taken.items)) throw notJson(reader, `[${reader.text}`);
      const rows = taken.items as unknown[];
      if (!rows.every(isRecord)) {
        throw new UserError(
          'bad-row',
          `${quote(reader.name)}, row ${whole(row + rows.findIndex((item) => !isRecord(item)))}: expected an object.`,
        );
      }
      yield { rows, lines: row };
      row += rows.length;
      checkLineCount(reader.name, row - 1);
      reader.consume(taken.end, countLines(reader.text.slice(0, taken.end)));
    }
    if (reader.done) return;
    await reader.fill(undefined, `a row is longer than the limit of 16 MB, or ${NOT_JSON}`);
  }
}

export async function openJson(reader: TextReader, options: FormatOptions): Promise<Table> {
  const [, opening, firstKey] = ARRAY_OF_ROWS.exec(reader.text) ?? [];
  if (opening !== undefined && firstKey !== undefined) {
    reader.consume(opening.length, countLines(opening));
    return tableOfRows(reader.name, 'row', arrayRowsIn(reader, firstKey), options);
  }
  const firstOfSeveralLines = (): string | undefined => /^\s*(\S[^\n]*)\n\s*\S/.exec(reader.text)?.[1];
  while (!reader.done && firstOfSeveralLines() === undefined)
    await reader.fill(LIMITS.jsonDocumentLength, DOCUMENT_TOO_LONG);
  if (isRecord(tryParseJson(firstOfSeveralLines() ?? ''))) {
    const rangeOf = (range: Range): { groups: AsyncIterable<JsonRows>; lines: () => number } => {
      const own = reader.ofRange(range);
      return { groups: linesIn(own), lines: () => own.line - 1 - range.linesBefore };
    };
    const table = await tableOfRows(
      reader.name,
      'line',
      linesIn(reader),
      options,
      reader.canSplit() ? rangeOf : undefined,
    );
    return { ...table, measure: () => reader.drain() };
  }

  while (!reader.done) await reader.fill(LIMITS.jsonDocumentLength, DOCUMENT_TOO_LONG);
  const document = tryParseJson(guardKeyOrder(reader.text));
  if (document === undefined) throw notJson(reader, reader.text);
  return tableOfDocument(reader.name, document, options);
}
