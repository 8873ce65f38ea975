// A sheet is handed on as CSV, so that its titles, header and total are treated alike.
import { readFileSync, statSync } from 'node:fs';
import readWorkbook from 'read-excel-file/universal';
import { UserError } from '../../text/errors.js';
import { quote, sensitive, whole } from '../../text/prose.js';
import { checkHeldSize, LIMITS } from '../limits.js';
import { damaged, type Source } from './source.js';
import { cellText } from './table.js';

const FILLED_CELL = /<(?:\w+:)?c r="([A-Z]{1,3})(\d+)"[^<>/]*>/g;
const ROWS_A_CHUNK = 1000;

function columnNumber(letters: string): number {
  return Array.from(letters).reduce((number, letter) => number * 26 + parseInt(letter, 36) - 9, 0);
}

/** The library checks no size, and fills the rectangle up to a sheet's farthest cell. */
async function checkSize(name: string, parts: AsyncIterable<Source>): Promise<void> {
  let [size, cells] = [0, 0];
  for await (const part of parts) {
    let [width, height, tail] = [0, 0, ''];
    for await (const chunk of part.chunks) {
      checkHeldSize(name, 'excelBytes', (size += chunk.length));
      const text = tail + Buffer.from(chunk).toString('latin1');
      for (const [, letters, row] of text.matchAll(FILLED_CELL))
        [width, height] = [Math.max(width, columnNumber(letters!)), Math.max(height, Number(row))];
      tail = text.slice(-100);
    }
    cells += width * height;
  }
  if (cells <= LIMITS.excelCells) return;
  throw new UserError(
    'past-limit',
    `${quote(name)} spans more than the limit of ${whole(LIMITS.excelCells)} cells. Delete stray cells far from the table, or save it as CSV.`,
  );
}

/** A row stays on one line, so that errors give its number. */
function* asCsv(rows: unknown[][]): Generator<Uint8Array> {
  const quoted = (cell: unknown): string =>
    `"${cellText(cell)
      .replaceAll('"', '""')
      .replace(/[\r\n]+/g, ' ')}"`;
  for (let from = 0; from < rows.length; from += ROWS_A_CHUNK) {
    const lines = rows.slice(from, from + ROWS_A_CHUNK).map((row) => `${row.map(quoted).join(',')}\n`);
    yield Buffer.from(lines.join(''));
  }
}

/** `parts` are the entries of the zip that `file` is. */
export async function sheetOf(
  name: string,
  file: string,
  parts: AsyncIterable<Source>,
  notes: string[],
): Promise<Source> {
  checkHeldSize(name, 'excelBytes', statSync(file).size);
  await checkSize(name, parts);
  // An id may have more digits than a double holds.
  const parseNumber = (text: string): string | number => (/^-?\d+$/.test(text) ? text : Number(text));
  const sheets = await readWorkbook(readFileSync(file), { parseNumber }).catch((error: unknown) => {
    throw damaged(name, 'Excel', error);
  });
  const [first, another] = sheets.filter(
    ({ data }) => data.filter((row) => row.some((cell) => cell !== null)).length > 1,
  );
  if (another)
    notes.push(`Of ${quote(name)}, only the first sheet with rows was read${sensitive(`: ${quote(first!.sheet)}`)}.`);
  return { name, chunks: asCsv(first?.data ?? []) };
}
