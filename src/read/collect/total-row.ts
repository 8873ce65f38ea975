// Whether a last row that starts with "Total" is one.
import { looseSpelling } from '../../model/labels.js';
import { cellText, TOTAL } from '../formats/table.js';
import { parseNumber } from '../numbers.js';
import type { CodedColumn } from './column.js';

/** `column` holds the labels of the rows before, and `firstRow` is where those of the same table start. */
export function readClosingLabel(cell: unknown, column: CodedColumn, firstRow: number): 'data' | 'total' | 'unclear' {
  const label = looseSpelling(cellText(cell));
  if (label === '') return 'total';
  if (column.values.some((value) => looseSpelling(value) === label)) return 'data';
  const numbers = column.values.map(parseNumber);
  const codes = column.codes.subarray(firstRow);
  const sum = codes.reduce((total, code) => total + numbers[code]!, 0);
  return TOTAL.test(label) || [sum, codes.length].includes(parseNumber(label)) ? 'total' : 'unclear';
}
