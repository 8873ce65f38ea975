// The truth column → its classes and a code for each row.
import { countCodes, recode } from '../../typed-arrays.js';
import { UserError } from '../../errors.js';
import { asWholeNumber, byLabel, spell } from '../../labels.js';
import { quote } from '../../prose.js';
import { NO_ANSWER } from '../../run.js';
import type { Settings } from '../../settings/parse.js';
import type { CodedColumn } from '../collect/column.js';
import { placeOf, type Dataset } from '../collect/dataset.js';
import { LIMITS, tooManyClasses } from '../limits.js';
import { squash } from '../collect/names.js';
import { meansMissing, parseNumber } from '../numbers.js';
import { LIST_CELL, OBJECT_CELL } from '../formats/table.js';

export interface Truth {
  /** No answer, then the classes in order. */
  labels: string[];
  codes: Uint16Array;
}

/** The label of each distinct cell of a column. A missing one is empty. */
export function spellColumn(values: string[]): string[] {
  const hasDecimalCommas = values.every((value) => meansMissing(value) || /^\s*-?\d+,0+\s*$/.test(value));
  const labels = values.map((value) => spell(hasDecimalCommas ? value.replace(',', '.') : value));
  const present = labels.filter((label) => !meansMissing(label));
  if (present.length === 0 || present.some((label) => Number.isNaN(parseNumber(label)))) return labels;
  const allWhole = present.every((label) => asWholeNumber(label) !== undefined);
  return labels.map((label) => (meansMissing(label) ? '' : allWhole ? asWholeNumber(label)! : label));
}

export const MULTI_LABEL =
  'Multi-label data is not supported: write one column a label, and gate each under its own `name`.';

/** Why a cell cannot be a label at all. */
export function shapeProblem(label: string): string | undefined {
  if (label === OBJECT_CELL) return 'is an object. Name the field inside it with a dotted path.';
  const isList = label === LIST_CELL || /^[[({](\s*['"].*|[-\d.\s]+[,\s][-\d.,\s]*)?[\])}]$/.test(label);
  return isList ? `is a list. ${MULTI_LABEL}` : undefined;
}

function truthProblem(label: string, classes: Set<string>, otherColumns: Set<string>): string | undefined {
  if (label === '') return 'is missing. Fill it in, or leave such rows out with `where`.';
  if (label.includes('\n')) return 'spans several lines. Look for an open quote.';
  if (otherColumns.has(squash(label)))
    return "is a column's name. Pass shards as separate files instead of joining them.";
  const parts = label.split(/[|;,]/).map(spell);
  return parts.length > 1 && parts.every((part) => classes.has(part))
    ? `joins other labels. ${MULTI_LABEL}`
    : shapeProblem(label);
}

/** Uses the column up. `weights` lets a line with a count of zero make no class. */
export function readTruth(data: Dataset, column: CodedColumn, weights: Float64Array | null, settings: Settings): Truth {
  const spelled = spellColumn(column.values);
  const sizes = weights && countCodes(column.codes, spelled.length, weights);
  const classes = new Set(spelled.filter((_, value) => sizes?.[value] !== 0));
  if (classes.size > LIMITS.classes) throw tooManyClasses(data.header.file, column.name);
  const place = (label: string): string => placeOf(data, column.codes.indexOf(spelled.indexOf(label)));

  const heading = settings.truthColumn?.startsWith('#') ? spell(data.header.names[data.plan.truth[0]![0]!]!) : '';
  if (heading !== '' && classes.has(heading)) {
    throw new UserError(
      `${quote(data.header.file)}: the first row was taken for a header, but it holds a label. Add a header, such as \`y_true,y_pred\`.`,
    );
  }
  // A second header in another order or spelling would otherwise become a class.
  const labelColumns = [...data.plan.truth.flat(), ...data.plan.prediction.flat()].map((at) => data.header.names[at]!);
  const headerWords = new Set(labelColumns.filter((name) => /pred|.true|true.|truth/i.test(name)).map(squash));
  const folded = new Map<string, string>();
  for (const label of classes) {
    const problem = truthProblem(label, classes, headerWords);
    if (problem !== undefined) throw new UserError(`${place(label)}: the truth in ${quote(column.name)} ${problem}`);
    const twin = folded.get(label.toLowerCase());
    if (twin !== undefined && !settings.caseSensitive) {
      throw new UserError(
        `${place(label)}: the truth has both ${quote(twin)} and ${quote(label)}. Spell them alike, or set \`case-sensitive\` if they are different classes.`,
      );
    }
    folded.set(label.toLowerCase(), label);
  }
  const labels = ['', ...[...classes].sort(byLabel)];
  const codeOf = new Map(labels.map((label, code) => [label, code]));
  return {
    labels,
    codes: recode(
      column.codes,
      spelled.map((label) => codeOf.get(label) ?? NO_ANSWER),
      column.codes,
    ),
  };
}
