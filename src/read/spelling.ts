import { asWholeNumber, spell } from '../model/labels.js';
import { meansMissing, parseNumber } from './numbers.js';

/** The label of each distinct cell of a column. A missing one is empty. */
export function spellColumn(values: string[]): string[] {
  const hasDecimalCommas = values.every((value) => meansMissing(value) || /^\s*-?\d+,0+\s*$/.test(value));
  const labels = values.map((value) => spell(hasDecimalCommas ? value.replace(',', '.') : value));
  const present = labels.filter((label) => !meansMissing(label));
  if (present.length === 0 || present.some((label) => Number.isNaN(parseNumber(label)))) return labels;
  const allWhole = present.every((label) => asWholeNumber(label) !== undefined);
  return labels.map((label) => (meansMissing(label) ? '' : allWhole ? asWholeNumber(label)! : label));
}
