import { tidy } from '../labels.js';
import { cellText } from './formats/table.js';

/** Ways to write "nothing" in a column of numbers. Anywhere else they are ordinary labels. */
export function meansMissing(text: string): boolean {
  return /^(|na|<na>|n\/a|#n\/a|null|none|nan)$/i.test(text.trim());
}

function parseUnusual(text: string): number {
  const plain = tidy(text)
    .replace(/^([+-]?\d+),(\d+)/, '$1.$2')
    .replace(/^([+-]?)inf$/i, '$1Infinity');
  if (plain === '') return NaN;
  return /\d\s?%$/.test(plain) ? Number(`${plain.slice(0, -1).trim()}e-2`) : Number(plain);
}

/** NaN for a cell that is no number. Decimal commas and percentages are numbers. */
export function parseNumber(cell: unknown): number {
  if (typeof cell === 'number') return cell;
  const text = cellText(cell);
  const value = Number(text);
  // Number takes a blank for zero.
  return value || (value === 0 && text.trim() !== '' ? 0 : parseUnusual(text));
}
