import Papa from 'papaparse';
import { UserError } from '../../text/errors.js';
import { quote, whole } from '../../text/prose.js';
import { countLines } from '../formats/text.js';

const SEPARATORS = [',', ';', '\t', '|'];
const LINES_TO_HEADER = 20;

export interface GridRow {
  line: number;
  cells: string[];
}

export function lineError(name: string, line: number | undefined, problem: string): UserError {
  return new UserError(
    'damaged-file',
    `${quote(name)}${line === undefined ? '' : `, line ${whole(line)}`}: ${problem}`,
  );
}

function rowsOf(text: string, delimiter: string, preview = 0): GridRow[] {
  let next = 1;
  const rows = Papa.parse<string[]>(text, { delimiter, newline: '\n', preview })
    .data.map((cells) => {
      const line = next;
      next += 1 + countLines(cells.join(''));
      return { line, cells: cells.map((cell) => cell.trim()) };
    })
    .filter(({ cells }) => cells.some((cell) => cell !== ''));
  // A title, a comment or Excel's `sep=,` may stand above the header.
  const header = rows.findIndex(({ cells }) => !/^#\s/.test(cells[0]!) && cells.slice(1).some((cell) => cell !== ''));
  return header < 0 ? [] : rows.slice(header);
}

/** The rows of a small CSV file from its header on, split by whatever gives the earliest and then the widest header. */
export function gridOf(text: string): GridRow[] {
  const [best] = SEPARATORS.flatMap((delimiter) =>
    rowsOf(text, delimiter, LINES_TO_HEADER)
      .slice(0, 1)
      .map((header) => ({ delimiter, ...header })),
  ).sort((a, b) => a.line - b.line || b.cells.length - a.cells.length);
  const rows = best ? rowsOf(text, best.delimiter) : [];
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.findLastIndex((cell) => cell !== '') + 1), 0);
  return rows.map(({ line, cells }) => ({ line, cells: cells.slice(0, width) }));
}
