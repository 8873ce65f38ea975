// Where a row came from.
import { quote, whole } from '../text/prose.js';

/** The line of each row, or of the first if the rest follow on. */
export type Lines = number | number[];

export interface RowSpan {
  firstRow: number;
  /** Counts the tables, from zero. */
  shard: number;
  file: string;
  /** What `lines` counts. */
  unit: 'line' | 'row';
  lines: Lines;
}

export function lineOf(lines: Lines, row: number): number {
  return typeof lines === 'number' ? lines + row : lines[row]!;
}

/** The file and line of a row, to start a message with. */
export function placeOf({ spans }: { spans: RowSpan[] }, row: number): string {
  const { firstRow, file, unit, lines } = spans.findLast((span) => span.firstRow <= row)!;
  return `${quote(file)}, ${unit} ${whole(lineOf(lines, row - firstRow))}`;
}
