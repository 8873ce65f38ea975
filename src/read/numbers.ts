import { tidy } from '../model/labels.js';
import { cellText } from './formats/table.js';

/** Ways to write "nothing" in a column of numbers. Anywhere else they are ordinary labels. */
export function meansMissing(text: string): boolean {
  return /^(|-|na|<na>|n\/a|#n\/a|null|none|nan)$/i.test(text.trim());
}

/** False for NaN and the infinities too. */
export function isFraction(value: number): boolean {
  return Math.abs(value % 1) > 0;
}

function parseUnusual(text: string): number {
  // A word, unless it is infinity.
  if (/^[a-hj-z]/i.test(text)) return NaN;
  const plain = tidy(text)
    .replace(/^([+-]?\d+),(\d+)/, '$1.$2')
    .replace(/^([+-]?)inf$/i, '$1Infinity');
  if (plain === '') return NaN;
  return /\d\s?%$/.test(plain) ? Number(`${plain.slice(0, -1).trim()}e-2`) : Number(plain);
}

/** Up to this many digits make a whole number that a double holds exactly. */
const EXACT_DIGITS = 15;
const [ZERO, POINT] = [48, 46];

/** What `Number` gives for a few digits with a point, at a third of its cost. NaN for any other text. */
function parseShortDecimal(text: string): number {
  let digits = 0;
  let divisor = 0;
  for (let at = 0; at < text.length; at++) {
    const digit = text.charCodeAt(at) - ZERO;
    if (digit >= 0 && digit <= 9) {
      digits = digits * 10 + digit;
      divisor *= 10;
    } else if (digit === POINT - ZERO && divisor === 0 && at > 0) divisor = 1;
    else return NaN;
  }
  return digits / (divisor || 1);
}

/** NaN for a cell that is no number. Decimal commas and percentages are numbers. */
export function parseNumber(cell: unknown): number {
  if (typeof cell === 'number') return cell;
  const text = cellText(cell);
  const short = text.length > 0 && text.length <= EXACT_DIGITS ? parseShortDecimal(text) : NaN;
  if (short >= 0) return short;
  const value = Number(text);
  // Number takes a blank for zero.
  return value || (value === 0 && text.trim() !== '' ? 0 : parseUnusual(text));
}
