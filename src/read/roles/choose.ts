// Checks the columns that have a fitting name against their values, and picks the truth and the prediction.
import { lookUp, recode } from '../../columns/typed-arrays.js';
import { asWholeNumber, spell } from '../../model/labels.js';
import type { Settings } from '../../settings/parse.js';
import { whole } from '../../text/prose.js';
import type { CodedColumn, Column } from '../collect/column.js';
import type { Dataset } from '../collect/dataset.js';
import { tooManyClasses } from '../limits.js';
import type { Role } from '../collect/names.js';
import { isFraction, meansMissing, parseNumber } from '../numbers.js';
import { separatorAdvice } from './joined-labels.js';
import { ambiguous, columnError, columnName, mention } from '../collect/header.js';

export interface Chosen {
  position: number;
  column: CodedColumn;
  /** The further columns that it was made from, one for each label. */
  more?: number;
}

export interface PredictionChoice {
  chosen: Chosen | undefined;
  /** The columns that are named like predictions but hold scores. */
  scores: number[];
}

/** Past this many different fractions, a column is a measurement and not a set of codes. */
const MOST_FRACTIONAL_CODES = 100;

/** The distinct values that are numbers but not whole, if the column is one of numbers. */
function fractionsIn({ values }: CodedColumn): string[] {
  const present = values.filter((value) => !meansMissing(value)).map(spell);
  const numbers = present.filter((value) => !Number.isNaN(parseNumber(value)));
  const fractions = numbers.filter(
    (value) => asWholeNumber(value) === undefined && !Number.isInteger(parseNumber(value)),
  );
  return numbers.length === present.length || fractions.length * 2 > present.length ? fractions : [];
}

function holdsFractions(column: Column, test: (fractions: string[], column: CodedColumn) => boolean): boolean {
  if (column.kind !== 'coded') return column.kind === 'numbers' && column.numbers.some(isFraction);
  const fractions = fractionsIn(column);
  return fractions.length > 0 && test(fractions, column);
}

export function choose(
  data: Dataset,
  role: Role,
  tiers: number[][],
  fits: (position: number) => boolean,
  columnAt = (position: number): Column => data.columns.get(position)!,
): Chosen | undefined {
  for (const tier of tiers) {
    const fitting = tier.filter(fits);
    if (fitting.length > 1) throw ambiguous(data.header, role, fitting);
    const [position] = fitting;
    if (position === undefined) continue;
    const column = columnAt(position);
    if (column.kind !== 'coded') throw tooManyClasses(data.header.file, mention(data.header, position));
    return { position, column };
  }
  return undefined;
}

/** Gives a column its final codes. That is done in place, which spares a copy, unless it is a slice too. */
export function relabel(
  { plan }: Dataset,
  { column, position }: Chosen,
  labels: string[],
  table: number[],
): Uint16Array {
  if ([...plan.slices.values()].includes(position)) return recode(column.codes, table);
  column.values = labels;
  return lookUp(column.codes, Uint16Array.from(table), column.codes);
}

/** For the report. */
export function sourceName({ header }: Dataset, { position, more }: Omit<Chosen, 'column'>): string {
  return columnName(header, position) + (more ? ` and ${whole(more)} more` : '');
}

/** Codes such as 1.10 are labels. Probabilities and measurements are not. */
export function chooseTruth(data: Dataset, { truthColumn }: Settings): Chosen {
  const isMeasurement = (fractions: string[], { values }: CodedColumn): boolean =>
    fractions.every((value) => Math.abs(parseNumber(value)) < 1) ||
    (truthColumn === undefined && values.length > Math.min(MOST_FRACTIONAL_CODES, data.rows / 2));
  const chosen = choose(
    data,
    'truth',
    data.plan.truth,
    (position) => !holdsFractions(data.columns.get(position)!, isMeasurement),
  );
  const [first, ...others] = data.plan.truth.flat();
  if (!chosen) {
    const column = data.columns.get(first!)!;
    const hasCommas = column.kind === 'coded' && column.values.some((value) => value.includes(','));
    throw columnError(
      data.header,
      `${mention(data.header, first!)} holds fractions, so it is not the truth of a classifier. Set \`truth-column\` to the labels.${hasCommas ? ` ${separatorAdvice(',')}` : ''}`,
    );
  }
  // A name such as `obs` also stands over the numbers of the rows.
  if (others.length > 0 && data.rows > 2 && chosen.column.values.length === data.rows)
    throw ambiguous(data.header, 'truth', [first!, ...others]);
  return chosen;
}

export function choosePrediction(data: Dataset, truth: CodedColumn): PredictionChoice {
  const trueLabels = new Set(truth.values.map(spell));
  const isScore = (column: Column): boolean =>
    holdsFractions(column, (fractions) => !fractions.some((value) => trueLabels.has(value)));
  const tiers = data.plan.prediction.map((tier) => tier.filter((position) => data.columns.get(position) !== truth));
  const scores = tiers.flat().filter((position) => isScore(data.columns.get(position)!));
  return { chosen: choose(data, 'prediction', tiers, (position) => !scores.includes(position)), scores };
}
