// The ways to write a set of labels for each row, each brought to the form of a column of lists.
import { firstRows } from '../../columns/typed-arrays.js';
import { asWholeNumber, spell } from '../../model/labels.js';
import type { Settings } from '../../settings/parse.js';
import { UserError } from '../../text/errors.js';
import { whole } from '../../text/prose.js';
import { numbersIn, type CodedColumn, type Column } from '../collect/column.js';
import type { Dataset } from '../collect/dataset.js';
import { columnError, mention } from '../collect/header.js';
import { placeOf } from '../../model/place.js';
import { isFraction, parseNumber } from '../numbers.js';
import { choose, type Chosen, type PredictionChoice } from './choose.js';

/** With the length of its lists, if they held 0 and 1 by position. */
type ChosenSets = Chosen & { width?: number };

/** From one column for each label, in which a row that has the label is not zero. */
export function listsOfFlags(labels: string[], flags: Uint16Array[]): CodedColumn {
  const rows = flags[0]!.length;
  const starts = new Uint32Array(rows + 1);
  for (const column of flags) for (let row = 0; row < rows; row++) if (column[row]) starts[row + 1]!++;
  for (let row = 0; row < rows; row++) starts[row + 1]! += starts[row]!;
  const [codes, next] = [new Uint16Array(starts[rows]!), starts.slice()];
  flags.forEach((column, code) => {
    for (let row = 0; row < rows; row++) if (column[row]) codes[next[row]!++] = code;
  });
  return { kind: 'coded', values: labels, codes, starts };
}

/** True and false are numbers here. NaN where a cell is none. */
export function numbersOfLabel({ columns, rows }: Dataset, position: number): Float64Array {
  const column = columns.get(position)!;
  const spelled: Column = column.kind === 'coded' ? { ...column, values: column.values.map(spell) } : column;
  return numbersIn(spelled) ?? new Float64Array(rows).fill(NaN);
}

function flagsIn(data: Dataset, position: number): Uint16Array {
  const numbers = numbersOfLabel(data, position);
  const bad = numbers.findIndex((value) => value !== 0 && value !== 1);
  if (bad < 0) return new Uint16Array(numbers);
  throw new UserError(
    'bad-label',
    `${placeOf(data, bad)}: the truth in ${mention(data.header, position)} is not 0 or 1. Correct it, or leave such rows out with \`where\`.`,
  );
}

function sizeOf(starts: Uint32Array, row: number): number {
  return starts[row + 1]! - starts[row]!;
}

function listsOfPlaces({ codes }: CodedColumn, isOne: boolean[], width: number): CodedColumn {
  const starts = new Uint32Array(codes.length / width + 1);
  const places = new Uint16Array(codes.length);
  let size = 0;
  for (let row = 0, at = 0; at < codes.length; starts[++row] = size)
    for (let place = 0; place < width; place++) if (isOne[codes[at++]!]) places[size++] = place;
  return { kind: 'coded', values: [...Array(width).keys()].map(String), codes: places.slice(0, size), starts };
}

/** Lists of 0 and 1 that all have one length say by position which labels a row has. */
function withoutIndicators(data: Dataset, chosen: Chosen): ChosenSets {
  const { column, position } = chosen;
  const digits = column.values.map((value) => asWholeNumber(spell(value)));
  if (digits.some((digit, code) => digit !== '0' && digit !== '1' && column.values[code] !== '')) return chosen;
  const sizes = firstRows(data.rows).map((row) => sizeOf(column.starts!, row));
  const width = sizes.find((size) => size > 2) ?? sizes[0]!;
  const odd = sizes.findIndex((size) => size !== width);
  if (width < 2 || (width === 2 && odd >= 0)) return chosen;
  const title = mention(data.header, position);
  if (width === 2) {
    throw columnError(
      data.header,
      `each list in ${title} has two items of 0 or 1, which may be labels or may say by position which labels a row has. List the labels by name, or use \`label-columns\`.`,
    );
  }
  const empty = column.codes.indexOf(digits.indexOf(undefined));
  if (odd < 0 && empty < 0) {
    const isOne = digits.map((digit) => digit === '1');
    return { position, width, column: listsOfPlaces(column, isOne, width) };
  }
  throw new UserError(
    'bad-label',
    `${placeOf(data, odd < 0 ? Math.floor(empty / width) : odd)}: ${title} has lists of 0 and 1, and this one does not have ${whole(width)} of them as others do. Write one for each label.`,
  );
}

/** The tags of a sentence's tokens come as lists too, but their order counts. */
function refuseSequences(data: Dataset, { column: { codes, starts, values }, position }: Chosen): void {
  const sample = [...firstRows(Math.min(data.rows, 1000))].map((row) => codes.subarray(starts![row], starts![row + 1]));
  const repeating = sample.filter((items) => new Set(items).size < items.length).length;
  const title = mention(data.header, position);
  if (repeating * 2 > sample.length)
    throw columnError(
      data.header,
      `most lists in ${title} repeat a label, so they are no sets. Write a row for each item.`,
    );
  if (values.some((value) => isFraction(parseNumber(value)) && Math.abs(parseNumber(value)) < 1))
    throw columnError(
      data.header,
      `${title} lists fractions, so it is not the truth. Set \`truth-column\` to the labels.`,
    );
}

function listsAt({ lists, columns, rows }: Dataset, position: number): Column {
  const column = lists.get(position) ?? columns.get(position)!;
  return column.kind === 'coded' ? { starts: firstRows(rows + 1), ...column } : column;
}

/** Undefined if the truth has one label a row. */
export function chooseTruthSets(data: Dataset, { labelColumns }: Settings): ChosenSets | undefined {
  const { truth } = data.plan.labelColumns;
  if (truth.length > 0) {
    const flags = truth.map((position) => flagsIn(data, position));
    return { position: truth[0]!, more: truth.length - 1, column: listsOfFlags(labelColumns, flags) };
  }
  const isDeclared = labelColumns.length > 0;
  if (!isDeclared && !data.plan.truth.find((tier) => tier.length > 0)!.some((at) => data.lists.has(at)))
    return undefined;
  const columnAt = (position: number): Column => listsAt(data, position);
  const chosen = withoutIndicators(
    data,
    choose(data, 'truth', data.plan.truth, () => true, columnAt)!,
  );
  refuseSequences(data, chosen);
  return chosen;
}

export function choosePredictedSets(data: Dataset, truthData: Dataset, truth: ChosenSets): PredictionChoice {
  const isFree = (position: number): boolean => data !== truthData || position !== truth.position;
  const listed = choose(data, 'prediction', data.plan.prediction, isFree, (position) => listsAt(data, position));
  const chosen = listed && withoutIndicators(data, listed);
  if (chosen?.width === undefined || truth.width === undefined || chosen.width === truth.width)
    return { chosen, scores: [] };
  throw columnError(
    data.header,
    `the lists in ${mention(data.header, chosen.position)} have ${whole(chosen.width)} items, but the truth's have ${whole(truth.width)}. Write one for each label.`,
  );
}
