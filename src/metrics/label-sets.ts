// Counts rows whose truth and prediction are sets of labels.
import type { LabelSets } from '../columns/labels.js';
import { NO_ANSWER, type Confusion, type Rows, type SetTotals } from '../model/rows.js';
import { emptyTally, type RowGroups, type Tally } from './tally.js';

/** A list of sums starts with these four, and then has three outcomes for each label. */
const [TOTAL, EXACT, ROW_F1, NON_ANSWERS, FIRST_OUTCOME] = [0, 1, 2, 3, 4];
const [HIT, MISS, ALARM] = [0, 1, 2];
const PAST_LAST = 0x10000;

/** Both sets of a row are in order, so one pass over them finds every outcome. */
function countSets(
  { truth, predicted, weights }: Rows<LabelSets>,
  classCount: number,
  groupOf: Uint16Array | null,
  lists: Float64Array[],
): void {
  for (let row = 0, real = 0, given = 0; row + 1 < truth.starts.length; row++) {
    const sums = lists[groupOf ? groupOf[row]! : 0]!;
    const weight = weights ? weights[row]! : 1;
    const realEnd = truth.starts[row + 1]!;
    const givenEnd = predicted.starts[row + 1]!;
    const size = realEnd - real + givenEnd - given;
    if (givenEnd > given && predicted.codes[givenEnd - 1]! > classCount) sums[NON_ANSWERS]! += weight;
    let hits = 0;
    while (real < realEnd || given < givenEnd) {
      const a = real < realEnd ? truth.codes[real]! : PAST_LAST;
      const b = given < givenEnd ? predicted.codes[given]! : PAST_LAST;
      sums[FIRST_OUTCOME + (a === b ? 3 * a + HIT : a < b ? 3 * a + MISS : 3 * b + ALARM)]! += weight;
      hits += Number(a === b);
      real += Number(a <= b);
      given += Number(b <= a);
    }
    sums[TOTAL]! += weight;
    if (2 * hits === size) sums[EXACT]! += weight;
    if (size > 0) sums[ROW_F1]! += (weight * 2 * hits) / size;
  }
}

function sumsOf(rows: Rows<LabelSets>, labelCount: number, classCount: number, groups?: RowGroups): Float64Array[] {
  const lists = Array.from({ length: groups?.count ?? 1 }, () => new Float64Array(FIRST_OUTCOME + 3 * labelCount));
  countSets(rows, classCount, groups?.ofRow ?? null, lists);
  return lists;
}

function totalsIn(sums: Float64Array, rows: number): SetTotals {
  return {
    rows,
    total: sums[TOTAL]!,
    exactMatches: sums[EXACT]!,
    rowF1: sums[ROW_F1]!,
    nonAnswers: sums[NON_ANSWERS]!,
  };
}

/** Codes past `classCount` are no class of the truth. */
export function confusionOfSets(rows: Rows<LabelSets>, labelCount: number, classCount: number): Confusion {
  const sums = sumsOf(rows, labelCount, classCount)[0]!;
  const counted = rows.weights ? sumsOf({ ...rows, weights: null }, labelCount, classCount)[0]! : sums;
  const cells = [...Array(3 * labelCount).keys()].filter((cell) => counted[FIRST_OUTCOME + cell]! > 0);
  const codes = (without: number): Uint16Array =>
    new Uint16Array(cells.map((cell) => (cell % 3 === without ? NO_ANSWER : Math.floor(cell / 3))));
  const inCells = (list: Float64Array): Float64Array =>
    new Float64Array(cells.map((cell) => list[FIRST_OUTCOME + cell]!));
  return {
    kind: 'confusion',
    truth: codes(ALARM),
    predicted: codes(MISS),
    counts: inCells(counted),
    weights: rows.weights && inCells(sums),
    sets: totalsIn(sums, rows.truth.starts.length - 1),
  };
}

export function talliesOfSets(
  rows: Rows<LabelSets>,
  labelCount: number,
  classCount: number,
  groups: RowGroups,
): Tally[] {
  return sumsOf(rows, labelCount, classCount, groups).map((sums) => {
    const tally = { ...emptyTally(labelCount), total: sums[TOTAL]!, sets: totalsIn(sums, 0) };
    for (let code = 0, at = FIRST_OUTCOME; code < labelCount; code++, at += 3) {
      tally.hits[code] = sums[at + HIT]!;
      tally.support[code] = sums[at + HIT]! + sums[at + MISS]!;
      tally.predicted[code] = sums[at + HIT]! + sums[at + ALARM]!;
    }
    return tally;
  });
}
