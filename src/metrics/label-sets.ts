// Counts rows whose truth and prediction are sets of labels.
import type { LabelSets } from '../columns/labels.js';
import { NO_ANSWER, type Confusion, type Rows, type SetTotals } from '../model/rows.js';

const [HIT, MISS, ALARM] = [0, 1, 2];

/** Three outcomes for each label, in rows and in weight. */
interface Outcomes {
  counts: Float64Array;
  weights: Float64Array;
}

/** Both sets of a row are in order, so one pass over them finds every outcome. */
function countSets({ truth, predicted, weights }: Rows<LabelSets>, classCount: number, outcomes: Outcomes): SetTotals {
  const rows = truth.starts.length - 1;
  const totals = { rows, total: 0, exactMatches: 0, rowF1: 0, nonAnswers: 0 };
  for (let row = 0, real = 0, given = 0; row < rows; row++) {
    const weight = weights ? weights[row]! : 1;
    const realEnd = truth.starts[row + 1]!;
    const givenEnd = predicted.starts[row + 1]!;
    const size = realEnd - real + givenEnd - given;
    if (givenEnd > given && predicted.codes[givenEnd - 1]! > classCount) totals.nonAnswers += weight;
    let hits = 0;
    while (real < realEnd || given < givenEnd) {
      const a = real < realEnd ? truth.codes[real]! : 0x10000;
      const b = given < givenEnd ? predicted.codes[given]! : 0x10000;
      const cell = a === b ? 3 * a + HIT : a < b ? 3 * a + MISS : 3 * b + ALARM;
      outcomes.counts[cell]!++;
      outcomes.weights[cell]! += weight;
      if (a === b) hits++;
      if (a <= b) real++;
      if (b <= a) given++;
    }
    totals.total += weight;
    if (2 * hits === size) totals.exactMatches += weight;
    if (size > 0) totals.rowF1 += (weight * 2 * hits) / size;
  }
  return totals;
}

/** Codes past `classCount` are no class of the truth. */
export function confusionOfSets(rows: Rows<LabelSets>, labelCount: number, classCount: number): Confusion {
  const outcomes = { counts: new Float64Array(3 * labelCount), weights: new Float64Array(3 * labelCount) };
  const sets = countSets(rows, classCount, outcomes);
  const cells = [...outcomes.counts.keys()].filter((cell) => outcomes.counts[cell]! > 0);
  const codes = (without: number): Uint16Array =>
    Uint16Array.from(cells, (cell) => (cell % 3 === without ? NO_ANSWER : Math.floor(cell / 3)));
  return {
    kind: 'confusion',
    truth: codes(ALARM),
    predicted: codes(MISS),
    counts: Float64Array.from(cells, (cell) => outcomes.counts[cell]!),
    weights: rows.weights && Float64Array.from(cells, (cell) => outcomes.weights[cell]!),
    sets,
  };
}
