// Where a row came from.
import { quote, whole } from '../../text/prose.js';
import { lineOf, type Batch, type Table } from '../formats/table.js';

export interface RowSpan {
  firstRow: number;
  /** Counts the tables, from zero. */
  shard: number;
  file: string;
  unit: Table['unit'];
  lines: Batch['lines'];
}

/** The file and line of a row, to start a message with. */
export function placeOf({ spans }: { spans: RowSpan[] }, row: number): string {
  const { firstRow, file, unit, lines } = spans.findLast((span) => span.firstRow <= row)!;
  return `${quote(file)}, ${unit} ${whole(lineOf(lines, row - firstRow))}`;
}
