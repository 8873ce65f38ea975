// A table in which each line stands for many rows, as GROUP BY writes it.
import { UserError } from '../../text/errors.js';
import type { Settings } from '../../settings/parse.js';
import { numbersIn, type CodedColumn, type Column } from '../collect/column.js';
import type { Dataset } from '../collect/dataset.js';
import { placeOf } from '../../model/place.js';
import { findUnnamedIndex } from '../collect/names.js';
import { ambiguous, columnError, mention } from '../collect/header.js';

export interface Counts {
  position: number;
  counts: Float64Array;
}

/** The first row that holds no count. In `1,000` and `1.000` the mark could be of thousands or of decimals. */
function firstBadCount(column: Column, numbers: Float64Array | null): number {
  if (numbers === null) return 0;
  const isAmbiguous = (row: number): boolean =>
    column.kind === 'coded' && /^\s*[1-9]\d{0,2}[.,]\d{3}\s*$/.test(column.values[column.codes[row]!]!);
  return numbers.findIndex((value, row) => !Number.isSafeInteger(value) || value < 0 || isAmbiguous(row));
}

/** Each shard is its own table, so that the jobs of a matrix can each write one. */
function repeatsCombination(data: Dataset, positions: number[]): boolean {
  const columns = positions.map((position) => data.columns.get(position) as CodedColumn);
  const seen = new Set<string>();
  return data.spans.some(({ firstRow, shard }, at) => {
    for (let row = firstRow; row < (data.spans[at + 1]?.firstRow ?? data.rows); row++) {
      const combination = [shard, ...columns.map(({ codes }) => codes[row])].join();
      if (seen.has(combination)) return true;
      seen.add(combination);
    }
    return false;
  });
}

/** `labelled` are the positions of the truth and the prediction. */
export function readCounts(data: Dataset, labelled: number[], { countColumn }: Settings): Counts | null {
  const { weight, repeat } = data.plan;
  const grouped = [...labelled, ...data.plan.slices.values(), ...[repeat ?? []].flat()];
  const candidates = data.plan.count.filter((position) => !grouped.includes(position));
  const bare = data.header.names.every(
    (name, at) =>
      grouped.includes(at) ||
      candidates.includes(at) ||
      at === weight ||
      at === findUnnamedIndex(data.header.names) ||
      name === '',
  );
  const found = candidates.flatMap((position) => {
    const column = data.columns.get(position)!;
    const numbers = numbersIn(column);
    const bad = firstBadCount(column, numbers);
    if (bad < 0) return [{ position, counts: numbers! }];
    // Taking a count table for single rows would give wrong numbers in silence.
    const hasFigures =
      numbers !== null || (column.kind === 'coded' && column.values.some((value) => /^\s*\d/.test(value)));
    if (countColumn === undefined && !(bare && candidates.length === 1 && hasFigures)) return [];
    throw new UserError(
      'bad-count',
      `${placeOf(data, bad)}: the count in ${mention(data.header, position)} is not a plain whole number. Write it in digits alone, or set \`count-column\` to \`none\`.`,
    );
  });
  const [counts] = found;
  if (!counts) return null;
  if (found.length > 1)
    throw ambiguous(
      data.header,
      'count',
      found.map(({ position }) => position),
    );
  if (countColumn === undefined && (!bare || repeatsCombination(data, grouped))) {
    throw columnError(
      data.header,
      `${mention(data.header, counts.position)} may say how many rows each line stands for, or be a feature. Set \`count-column\` to its name, or to \`none\`.`,
    );
  }
  const total = counts.counts.reduce((sum, count) => sum + count, 0);
  if (total === 0 || total > 1e12) {
    throw columnError(
      data.header,
      `the counts in ${mention(data.header, counts.position)} must add up to between one and a trillion rows.`,
    );
  }
  return counts;
}
