// How far the luck of the test set could move a change: a seeded bootstrap over counts, not rows.
import { recode, sumOf } from '../columns/typed-arrays.js';
import { groupRows } from '../metrics/confusion.js';
import type { CountMetric } from '../metrics/metric.js';
import { emptyTally, retally } from '../metrics/tally.js';
import { countsOf, NO_ANSWER, type PlainAnswers } from '../model/rows.js';
import { intervalOf, type Experiment } from './bootstrap.js';
import type { Draw } from './interval.js';

/** So few cost less to redraw than to look for in the rows. */
const FEW_LABELS = 10;

interface Sample {
  truth: Uint16Array;
  predicted: Uint16Array;
  counts: Float64Array | null;
}

interface Samples {
  baseline: Sample;
  candidate: Sample;
  paired: boolean;
  /** The shared code of each of the codes used here, which in a slice can be few of many. */
  codes: number[];
}

function markUsed(codes: Uint16Array, isUsed: Uint8Array): void {
  for (let row = 0; row < codes.length; row++) isUsed[codes[row]!] = 1;
}

function compact(baseline: PlainAnswers, candidate: PlainAnswers, paired: boolean, labelCount: number): Samples {
  const columns = [baseline.truth, baseline.predicted, candidate.truth, candidate.predicted];
  const isUsed = new Uint8Array(labelCount).fill(Number(labelCount <= FEW_LABELS));
  if (labelCount > FEW_LABELS) for (const column of new Set(columns)) markUsed(column, isUsed);
  const codes: number[] = [];
  const table: number[] = [];
  for (let code = 0; code < labelCount; code++) {
    table.push(codes.length);
    if (code === NO_ANSWER || isUsed[code]) codes.push(code);
  }
  const sampleOf = (answers: PlainAnswers): Sample => ({
    truth: recode(answers.truth, table),
    predicted: recode(answers.predicted, table),
    counts: countsOf(answers),
  });
  return { baseline: sampleOf(baseline), candidate: sampleOf(candidate), paired, codes };
}

/** For each class, counts rows by three bits: whether the truth, the first answer and the second answer are it. */
function countBits({ truth, predicted, counts }: Sample, second: Uint16Array, labelCount: number): Float64Array {
  const bits = new Float64Array(8 * labelCount);
  for (let row = 0; row < truth.length; row++) {
    const real = truth[row]!;
    const one = predicted[row]!;
    const other = second[row]!;
    const count = counts ? counts[row]! : 1;
    bits[8 * real + 4 + 2 * Number(one === real) + Number(other === real)]! += count;
    if (one !== real) bits[8 * one + 2 + Number(other === one)]! += count;
    if (other !== real && other !== one) bits[8 * other + 1]! += count;
  }
  const rows = counts ? sumOf(counts) : truth.length;
  for (let first = 0; first < bits.length; first += 8) bits[first] = rows - sumOf(bits.subarray(first, first + 8));
  return bits;
}

function bitsOf({ baseline, candidate, paired, codes }: Samples): Float64Array[] {
  const before = countBits(baseline, (paired ? candidate : baseline).predicted, codes.length);
  return [before, paired ? before : countBits(candidate, candidate.predicted, codes.length)];
}

/** A metric of one class cannot tell the others apart, which leaves at most eight cells. */
function narrow({ paired, codes }: Samples, bits: Float64Array[], code: number): Samples {
  const column = (bit: number): Uint16Array => Uint16Array.from({ length: 8 }, (_, cell) => (cell >> bit) & 1);
  const first = 8 * codes.indexOf(code);
  const [before, after] = bits.map((counts) => counts.subarray(first, first + 8));
  return {
    paired,
    codes: [NO_ANSWER, code],
    baseline: { truth: column(2), predicted: column(1), counts: before! },
    candidate: { truth: column(2), predicted: column(0), counts: after! },
  };
}

function experimentOf(
  { baseline, candidate, paired, codes }: Samples,
  ofTally: CountMetric['ofTally'],
  isClass: Uint8Array,
): Experiment {
  const cellsOf = (...models: Sample[]): Sample[] => {
    const { truth, counts } = models[0]!;
    const cells = groupRows([truth, ...models.map(({ predicted }) => predicted)], counts, codes.length);
    return cells.columns.slice(1).map((predicted) => ({ truth: cells.columns[0]!, predicted, counts: cells.counts }));
  };
  const [before, after] = paired ? cellsOf(baseline, candidate) : [...cellsOf(baseline), ...cellsOf(candidate)];
  const tally = { ...emptyTally(codes.length), isClass: Uint8Array.from(codes, (code) => isClass[code]!) };
  const valueOf = ({ truth, predicted, counts }: Sample): number =>
    ofTally(retally(tally, truth, predicted, counts), 1);
  return { samples: [...new Set([before!.counts!, after!.counts!])], change: () => valueOf(after!) - valueOf(before!) };
}

export function countIntervals(
  baseline: PlainAnswers,
  candidate: PlainAnswers,
  paired: boolean,
  isClass: Uint8Array,
): Draw {
  const samples = compact(baseline, candidate, paired, isClass.length);
  let bits: Float64Array[] | undefined;
  return ({ covers, ofTally }, code, level, among) => {
    const cells = covers === 'class' ? narrow(samples, (bits ??= bitsOf(samples)), code) : samples;
    return intervalOf(experimentOf(cells, ofTally, isClass), level, among);
  };
}
