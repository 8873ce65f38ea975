import { textAt } from '../columns/packed-text.js';
import type { BrokenRows } from '../model/result.js';
import type { Run } from '../model/run.js';
import type { Paired } from './match.js';

const LISTED_ROWS = 100;

export function countFlips({ baseline, candidate }: Paired): { fixed: number; broken: number } {
  const { truth, predicted } = candidate;
  const before = baseline.predicted;
  let [fixed, broken] = [0, 0];
  for (let row = 0; row < truth.length; row++) {
    if (before[row] === predicted[row]) continue;
    if (before[row] === truth[row]) broken++;
    else if (predicted[row] === truth[row]) fixed++;
  }
  return { fixed, broken };
}

/** Missed positives come first, then false alarms, then rows of other classes. */
export function listBrokenRows(run: Run, { rows, baseline, candidate }: Paired): BrokenRows {
  const { truth, predicted } = candidate;
  const groups: number[][] = [[], [], []];
  for (let at = 0; at < truth.length && groups[0]!.length < LISTED_ROWS; at++) {
    if (predicted[at] === truth[at] || baseline.predicted[at] !== truth[at]) continue;
    const group = groups[truth[at] === run.positive ? 0 : predicted[at] === run.positive ? 1 : 2]!;
    if (group.length < LISTED_ROWS) group.push(at);
  }
  return {
    columns: run.shown.map(({ name }) => name),
    rows: groups
      .flat()
      .slice(0, LISTED_ROWS)
      .map((at) => {
        const row = rows ? rows[at]! : at;
        return {
          id: run.ids ? textAt(run.ids.text, row) : `row ${row + 1}`,
          truth: run.labels[truth[at]!]!,
          predicted: run.labels[predicted[at]!]!,
          cells: run.shown.map((column) => textAt(column.text, column.rows ? column.rows[row]! : row).slice(0, 1000)),
        };
      }),
  };
}
