// The rows that broke or were fixed, with what a person needs to find each.
import { areSameAt, hasCode, isSets, type Labels, type LabelSets } from '../columns/labels.js';
import { textsAt } from '../columns/packed-text.js';
import { gather, rowsWhere } from '../columns/typed-arrays.js';
import type { BrokenRows, ChangedRows } from '../model/result.js';
import type { Rows } from '../model/rows.js';
import type { Run } from '../model/run.js';
import { BROKE } from './flips.js';
import type { Pair, SideBySide } from './side-by-side.js';

const LISTED_ROWS = 100;
/** Few enough that their objects die young. */
const ROWS_A_BATCH = 2000;
const LONGEST_CELL = 1000;

export function idsOf({ ids }: Run, rows: Uint32Array): string[] {
  const texts = ids ? textsAt(ids.text, rows) : [];
  return Array.from(rows, (row, at) => ((texts[at] ?? '') === '' ? `row ${row + 1}` : texts[at]!));
}

/** With repeats, the first wrong answer if most are wrong. */
function answerAt(repeats: Rows[], at: number): Labels {
  if (repeats.length === 1) return repeats[0]!.predicted;
  const wrong = repeats.filter(({ truth, predicted }) => !areSameAt(predicted, truth, at));
  return 2 * wrong.length > repeats.length ? wrong[0]!.predicted : repeats[0]!.truth;
}

function setText({ starts, codes }: LabelSets, row: number, labels: string[]): string {
  let text = '';
  for (let at = starts[row]!; at < starts[row + 1]!; at++) text += (text && ', ') + labels[codes[at]!]!;
  return text;
}

/** `picked` counts among the rows that both sides have. */
function describeRows({ run, labels, baseline }: SideBySide, picked: Uint32Array): ChangedRows {
  const { match, pair } = baseline!;
  const [before, now] = [pair.baseline.repeats, pair.candidate.repeats] as [Rows[], Rows[]];
  const rows = match.paired && match.rows ? gather(match.rows, picked) : picked;
  const textOf = (column: Labels, at: number): string =>
    isSets(column) ? setText(column, at, labels) : labels[column[at]!]!;
  const slices = run.slices.filter(({ name }) => !run.shown.some((column) => column.name === name));
  const shown = run.shown.map((column) => textsAt(column.text, column.rows ? gather(column.rows, rows) : rows));
  return {
    columns: [...slices, ...run.shown].map(({ name }) => name),
    rows: idsOf(run, rows).map((id, place) => ({
      id,
      truth: textOf(now[0]!.truth, picked[place]!),
      was: textOf(answerAt(before, picked[place]!), picked[place]!),
      predicted: textOf(answerAt(now, picked[place]!), picked[place]!),
      cells: [
        ...slices.map(({ values, codes }) => values[codes[rows[place]!]!]!),
        ...shown.map((texts) => texts[place]!),
      ],
    })),
  };
}

/** Every row with that flip, a batch at a time, since there can be millions. Nothing unless the rows are paired. */
export function* allChangedRows(sides: SideBySide, flip: number): Generator<ChangedRows> {
  const flips = sides.baseline?.pair.flips();
  if (!flips) return;
  const picked = rowsWhere(flips.length, (at) => (flips[at]! & flip) > 0);
  for (let from = 0; from === 0 || from < picked.length; from += ROWS_A_BATCH)
    yield describeRows(sides, picked.subarray(from, from + ROWS_A_BATCH));
}

/** Missed positives come first, then false alarms, then rows of other classes. */
function firstBroken({ candidate }: Pair, flips: Uint8Array, positive: number): Uint32Array {
  const now = candidate.repeats as Rows[];
  const groups: number[][] = [[], [], []];
  for (let at = 0; at < flips.length && groups[0]!.length < LISTED_ROWS; at++) {
    if (!(flips[at]! & BROKE)) continue;
    const [is, isSaid] = [hasCode(now[0]!.truth, at, positive), hasCode(answerAt(now, at), at, positive)];
    const group = groups[is === isSaid ? 2 : is ? 0 : 1]!;
    if (group.length < LISTED_ROWS) group.push(at);
    if (positive < 0 && group.length === LISTED_ROWS) break;
  }
  return new Uint32Array(groups.flat().slice(0, LISTED_ROWS));
}

export function listBrokenRows(sides: SideBySide): BrokenRows | null {
  const flips = sides.baseline?.pair.flips();
  if (!flips) return null;
  const { columns, rows } = describeRows(sides, firstBroken(sides.baseline!.pair, flips, sides.positive ?? -1));
  return {
    columns,
    rows: rows.map(({ id, truth, predicted, cells }) => ({
      id,
      truth,
      predicted,
      cells: cells.map((cell) => cell.slice(0, LONGEST_CELL)),
    })),
  };
}
