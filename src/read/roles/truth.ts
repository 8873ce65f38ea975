// The truth column → its classes and a code for each row.
import { setsOf, type Labels } from '../../columns/labels.js';
import { countCodes } from '../../columns/typed-arrays.js';
import { UserError } from '../../text/errors.js';
import { asWholeNumber, byLabel, spell } from '../../model/labels.js';
import { quote, sensitive } from '../../text/prose.js';
import { ENOUGH_ROWS, NO_ANSWER } from '../../model/rows.js';
import type { Settings } from '../../settings/parse.js';
import { rowOf } from '../collect/column.js';
import { columnError, columnName, mention } from '../collect/header.js';
import { spellColumn } from '../spelling.js';
import { relabel, type Chosen } from './choose.js';
import { joiningMark, separatorAdvice } from './joined-labels.js';
import type { Dataset } from '../collect/dataset.js';
import { placeOf } from '../../model/place.js';
import { LIMITS, tooManyClasses } from '../limits.js';
import { squash } from '../collect/names.js';
import { LIST_CELL, OBJECT_CELL } from '../formats/table.js';

export interface Truth {
  /** No answer, then the classes in order. */
  labels: string[];
  codes: Labels;
  /** The rows of each class. */
  sizes: Float64Array;
}

/** What PyTorch and Hugging Face write for a row that is not to be scored. */
const IGNORE_INDEX = '-100';

/** As PyTorch, NumPy and R print one. */
const PRINTED_LIST = /^((tensor|array)\(\[|(c|list)\(["\d][^,]*,)/;

/** Why a cell cannot be a label at all. */
export function shapeProblem(label: string): string | undefined {
  if (label === OBJECT_CELL) return 'is an object. Name the field inside it with a dotted path.';
  const inner = /^[[({](.*)[\])}]$/.exec(label)?.[1]?.trim();
  const isList =
    label === LIST_CELL ||
    PRINTED_LIST.test(label) ||
    (inner !== undefined && (/^(['"]|$)/.test(inner) || (/^[-\d.,\s]+$/.test(inner) && /[,\s]/.test(inner))));
  return isList
    ? 'is a list where one label belongs. For multi-label data, write plain lists, such as `["a", "b"]`. If every truth has one label, also set `label-separator`.'
    : undefined;
}

function joinedProblem(mark: string): string {
  return `joins other labels. ${separatorAdvice(mark)} If this is one label, set it to \`none\`.`;
}

/** Within a proper list, a space, a comma or a plus is part of a label. */
function listedProblem(label: string, mark: string | undefined): string | undefined {
  if (/^\[["']/.test(label)) return 'is a list that is cut off or wrongly quoted. Write it as `["a", "b"]`.';
  const isJoined = mark !== undefined && ('|;'.includes(mark) || label.startsWith('['));
  return isJoined ? joinedProblem(mark) : shapeProblem(label);
}

/** `classes` are those that a label may not join. */
function truthProblem(
  label: string,
  classes: Set<string>,
  otherColumns: Set<string>,
  isListed: boolean,
): string | undefined {
  if (label === '') return 'is missing. Fill it in, or leave such rows out with `where`.';
  if (label.includes('\n')) return 'spans several lines. Look for an open quote.';
  if (otherColumns.has(squash(label)))
    return "is a column's name. Pass shards as separate files instead of joining them.";
  const mark = joiningMark(label, classes);
  if (isListed) return listedProblem(label, mark);
  return mark === undefined ? shapeProblem(label) : joinedProblem(mark);
}

/** Weka writes a missing class as `?` or `1:?`. Among other marks, a question mark is a class. */
function withoutUnknowns(cells: string[]): string[] {
  if (cells.some((cell) => /^[.,!]$/.test(cell.trim()))) return cells;
  return cells.map((cell) => (/^(\d+:)?\?$/.test(cell.trim()) ? '' : cell));
}

/** A column that was picked by position may have no heading at all. `given` is its setting. */
export function refuseLabelAsHeading(
  { header }: Dataset,
  { position }: Chosen,
  given: string | undefined,
  classes: string[],
): void {
  const heading = given?.startsWith('#') ? spell(header.names[position]!) : '';
  if (heading === '' || (!classes.includes(heading) && asWholeNumber(heading) === undefined)) return;
  throw new UserError(
    'unclear-columns',
    `${quote(header.file)}: the first row was taken for a header, but it holds a label. Add a header, such as \`y_true,y_pred\`. If it is one and comes again further down, remove the repeats.`,
  );
}

/** In a file without a header, a first row whose two labels are in no other row may be a header after all. */
export function refuseHeadingAsLabel(data: Dataset, truth: Chosen, prediction: Chosen | undefined): void {
  const startsAlone = ({ column: { codes } }: Chosen): boolean => codes.lastIndexOf(codes[0]!) === 0;
  const isDoubtful =
    data.header.names.join('') === '' && data.plan.count.length === 0 && truth.column.values.length > 2;
  if (!isDoubtful || !prediction || ![truth, prediction].every(startsAlone)) return;
  throw new UserError(
    'bad-label',
    `${placeOf(data, 0)}: this could be a header or the only row of a class. Start the file with names such as \`y_true,y_pred\`.`,
  );
}

/** `counts` lets a line with a count of zero make no class. */
export function readTruth(data: Dataset, chosen: Chosen, counts: Float64Array | null, settings: Settings): Truth {
  const { column, position } = chosen;
  const title = mention(data.header, position);
  const spelled = spellColumn(withoutUnknowns(column.values));
  const sizeOf = new Map<string, number>();
  countCodes(column.codes, spelled.length, counts).forEach((size, value) => {
    if (size > 0) sizeOf.set(spelled[value]!, (sizeOf.get(spelled[value]!) ?? 0) + size);
  });
  if (column.starts) sizeOf.delete('');
  if (sizeOf.size === 0) throw columnError(data.header, `no row of ${title} has a label. Check the truth.`);
  // A row counts once, however many runs predict it.
  for (const [label, size] of sizeOf) sizeOf.set(label, Math.ceil(size / (data.repeats?.length ?? 1)));
  const classes = new Set(sizeOf.keys());
  const joinable = settings.labelSeparator === undefined ? classes : new Set<string>();
  if (classes.size > LIMITS.classes) throw tooManyClasses(data.header.file, title);
  const place = (label: string): string => placeOf(data, rowOf(column, column.codes.indexOf(spelled.indexOf(label))));
  const show = (label: string): string =>
    sizeOf.get(label)! >= ENOUGH_ROWS ? quote(label) : sensitive(quote(label), 'a rare spelling');

  refuseLabelAsHeading(data, chosen, settings.truthColumn, [...classes]);
  // A second header in another order or spelling would otherwise become a class.
  const labelColumns = [...data.plan.truth.flat(), ...data.plan.prediction.flat()].map((at) => data.header.names[at]!);
  const headerWords = new Set(labelColumns.filter((name) => /pred|.true|true.|truth/i.test(name)).map(squash));
  const folded = new Map<string, string>();
  // An empty cell comes last, because among joined labels it is no fault.
  for (const label of [...classes].sort((a, b) => Number(a === '') - Number(b === ''))) {
    const problem = truthProblem(label, joinable, headerWords, column.starts !== undefined);
    if (problem !== undefined) throw new UserError('bad-label', `${place(label)}: the truth in ${title} ${problem}`);
    const twin = folded.get(label.toLowerCase());
    if (twin !== undefined && !settings.caseSensitive) {
      throw new UserError(
        'bad-label',
        `${place(label)}: the truth has both ${show(twin)} and ${show(label)}. Spell them alike, or set \`case-sensitive\` if they are different classes.`,
      );
    }
    folded.set(label.toLowerCase(), label);
  }
  const labels = ['', ...[...classes].sort(byLabel)];
  const codeOf = new Map(labels.map((label, code) => [label, code]));
  const codes = relabel(
    data,
    chosen,
    labels,
    spelled.map((label) => codeOf.get(label) ?? NO_ANSWER),
  );
  const sizes = Float64Array.from(labels, (label) => sizeOf.get(label) ?? 0);
  return { labels, codes: column.starts ? setsOf(column.starts, codes) : codes, sizes };
}

/** `answers` are the labels that the model gave. */
export function refuseIgnoreIndex(data: Dataset, { column, position }: Chosen, truth: Truth, answers: string[]): void {
  if (!truth.labels.includes(IGNORE_INDEX) || answers.includes(IGNORE_INDEX)) return;
  const row = rowOf(column, column.codes.indexOf(spellColumn(column.values).indexOf(IGNORE_INDEX)));
  const condition = (name: string): string => quote(`${name}!=${IGNORE_INDEX}`);
  throw new UserError(
    'bad-label',
    `${placeOf(data, row)}: the truth is ${IGNORE_INDEX}, which is never predicted, and usually marks a row to ignore. Leave such rows out by setting \`where\` to ${sensitive(condition(columnName(data.header, position)), condition(`#${position + 1}`))}.`,
  );
}
