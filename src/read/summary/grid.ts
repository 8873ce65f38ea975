import Papa from 'papaparse';
import { UserError } from '../../text/errors.js';
import { quote, whole } from '../../text/prose.js';
import { countLines } from '../formats/text.js';

const SEPARATORS = [',', ';', '\t', '|'];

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

/** The rows of a small CSV file that are not blank, split by whatever gives its first line the most cells. */
export function gridOf(text: string): GridRow[] {
  const [first = ''] = text.trimStart().split('\n', 1);
  const width = (delimiter: string): number => Papa.parse<string[]>(first, { delimiter }).data[0]?.length ?? 0;
  const [delimiter] = SEPARATORS.toSorted((a, b) => width(b) - width(a));
  let next = 1;
  return Papa.parse<string[]>(text, { delimiter, newline: '\n' })
    .data.map((cells) => {
      const line = next;
      next += 1 + countLines(cells.join(''));
      return { line, cells: cells.map((cell) => cell.trim()) };
    })
    .filter(({ cells }) => cells.some((cell) => cell !== ''));
}
