// scikit-learn's report as it prints it, among any other lines.
import { stripVTControlCharacters } from 'node:util';
import { countLines } from '../formats/text.js';
import { lineError } from './grid.js';
import { AVERAGE, checkComplete, reportOf, WEIGHTED, withAccuracy, type Entries, type ReadReport } from './report.js';

const HEADING = /precision[^\S\n]+recall[^\S\n]+f1-score[^\S\n]+support[^\S\n]*$/gm;
const NUMBER = /^(\d+(\.\d+)?(e[+-]?\d+)?|nan)$/i;

/** Where each report starts. One inside the quoted cell of a CSV file is only that cell's text. */
export function headingsIn(text: string): number[] {
  const isInCell = (at: number): boolean => {
    const before = text.slice(0, at);
    return before.split('"').length % 2 === 0 && /(^|[,;\t\n])"[^"]*$/.test(before.replaceAll('""', ''));
  };
  const starts = [...text.matchAll(HEADING)].map(({ index }) => index);
  return starts.length > 0 && isInCell(starts[0]!) ? [] : starts;
}

/** zero_division=np.nan prints nan where this tool counts 0. */
function numberOf(word: string): number {
  return Number(word) || 0;
}

export function readTextReport(name: string, printed: string): ReadReport | undefined {
  const text = stripVTControlCharacters(printed);
  const [start, another] = headingsIn(text);
  if (start === undefined) return undefined;
  const lineAt = (position: number): number => countLines(text.slice(0, position)) + 1;
  if (another !== undefined)
    throw lineError(name, lineAt(another), 'a second classification report starts here. Write only the one to gate.');

  const found: Entries = { entries: [], decimals: 0 };
  const heading = lineAt(start);
  let [line, hasEnded] = [heading, false];
  for (const [at, content] of text.slice(start).split('\n').entries()) {
    const pieces = content.trim().split(/(\s+)/);
    if (at === 0 || pieces[0] === '') continue;
    const numbers = pieces.filter((_, place) => place % 2 === 0).slice(-4);
    const label = pieces.slice(0, -8).join('');
    if (hasEnded && !AVERAGE.test(label)) break;
    line = heading + at;
    if (numbers.length === 3 && numbers[0] === 'accuracy') {
      found.accuracy = { value: Number(numbers[1]), line };
    } else if (label !== '' && numbers.every((word) => NUMBER.test(word))) {
      found.entries.push({ label, line, values: numbers.map(numberOf) });
      found.decimals = Math.max(found.decimals!, ...numbers.slice(0, 3).map((word) => word.split('.')[1]?.length ?? 0));
      hasEnded ||= WEIGHTED.test(label);
    } else {
      throw lineError(
        name,
        line,
        'expected a class and four numbers, so the report is cut off or has another line in it. Write it to a file of its own.',
      );
    }
  }
  const entries = found.accuracy ? found : { ...found, ...withAccuracy(found.entries) };
  checkComplete(name, entries, line);
  return reportOf(name, entries);
}
