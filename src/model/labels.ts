// How a label is spelled, wherever it comes from: a cell, a setting, a rule or a column's name.
import { UserError } from '../text/errors.js';
import { counted, listOf, quote, sensitive, whole } from '../text/prose.js';
import { ENOUGH_ROWS } from './rows.js';

const WHOLE_NUMBER = /^([+-]?(?:0|[1-9]\d*))(?:\.0*)?$/;
const SCIENTIFIC = /^[+-]?\d(?:\.\d*)?e[+-]\d+$/i;

export function tidy(text: string): string {
  return text.normalize('NFKC').trim();
}

/** A tidy label, with true and false as 1 and 0. */
export function spell(text: string): string {
  const label = tidy(text);
  if (/^true$/i.test(label)) return '1';
  return /^false$/i.test(label) ? '0' : label;
}

/** The plain spelling of `1.0`, `+1` or `1.000e+00`. A code such as `007` is no number. */
export function asWholeNumber(label: string): string | undefined {
  const digits = WHOLE_NUMBER.exec(label)?.[1];
  if (digits !== undefined) return digits === '-0' ? '0' : digits.replace('+', '');
  return SCIENTIFIC.test(label) && Number.isSafeInteger(Number(label)) ? String(Number(label)) : undefined;
}

/** One spelling for texts that differ only in letter case or in how they write a whole number. */
export function looseSpelling(text: string): string {
  const label = spell(text);
  return (asWholeNumber(label) ?? label).toLowerCase();
}

/** Whole numbers by value, then text by code unit, so that the order is the same on every machine. */
export function byLabel(a: string, b: string): number {
  const [aIsNumber, bIsNumber] = [/^-?\d+$/.test(a), /^-?\d+$/.test(b)];
  const numeric = aIsNumber && bIsNumber ? Number(a) - Number(b) : Number(bIsNumber) - Number(aIsNumber);
  return numeric || (a < b ? -1 : Number(a > b));
}

export type LabelFinder = (text: string) => number | undefined;

/** Finds the position in `labels` that a text means: as written, as a whole number, or in another letter case. */
export function labelFinder(labels: string[], caseSensitive: boolean): LabelFinder {
  const exact = new Map(labels.map((label, code) => [label, code]));
  const folded = new Map(labels.map((label, code) => [label.toLowerCase(), code] as const).reverse());
  return (text) => {
    const label = spell(text);
    return (
      exact.get(label) ??
      exact.get(asWholeNumber(label) ?? label) ??
      (caseSensitive ? undefined : folded.get(label.toLowerCase()))
    );
  };
}

/** Some classes with their sizes, for an error. A rare one may be the text of a single row. */
export function listClasses(labels: string[], sizes: ArrayLike<number>, most?: number): string {
  const codes = [...labels.keys()].filter((code) => sizes[code]);
  const describe = (code: number): string => `${quote(labels[code]!)} (${whole(sizes[code]!)})`;
  const common = codes.filter((code) => sizes[code]! >= ENOUGH_ROWS).map(describe);
  const rare = codes.length - common.length;
  const rest = rare > 0 ? [`${counted(rare, 'class', 'classes')} of under ${ENOUGH_ROWS} rows`] : [];
  return sensitive(listOf(codes.map(describe), most), listOf([...common, ...rest], most));
}

export function unknownClass(subject: string, labels: string[], support: ArrayLike<number>): UserError {
  return new UserError(
    'unknown-class',
    `${subject} is no class of the truth. Choose among these classes: ${listClasses(labels, support, 30)}.`,
  );
}
