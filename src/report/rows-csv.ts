// Every row that broke, or that was fixed, as a file for a spreadsheet.
import Papa from 'papaparse';
import type { ChangedRows } from '../model/result.js';

/** A spreadsheet would run such a cell. A plain number, such as the label -1, is harmless. */
const FORMULA = /^(?![+-]?(\d+(\.\d*)?|\.\d+)([eE][+-]?\d+)?$)(\s*[=+\-@]|[\t\r])/;
/** Without it, Excel does not read UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';

function lines(rows: string[][]): string {
  return rows.length > 0 ? `${Papa.unparse(rows, { escapeFormulae: FORMULA, newline: '\n' })}\n` : '';
}

/** The text, piece by piece. */
export function* rowsAsCsv(batches: Iterable<ChangedRows>): Generator<string> {
  let isFirst = true;
  for (const { columns, rows } of batches) {
    if (isFirst) yield BYTE_ORDER_MARK + lines([['id', 'truth', 'baseline', 'candidate', ...columns]]);
    isFirst = false;
    yield lines(rows.map(({ id, truth, was, predicted, cells }) => [id, truth, was, predicted, ...cells]));
  }
}
