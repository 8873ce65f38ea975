// How far the luck of the test set could move a change: a seeded percentile bootstrap over counts, not rows.
import { randomBinomial, randomLcg } from 'd3-random';
import { countCodes, recode } from '../columns/typed-arrays.js';
import { groupRows } from '../metrics/cells.js';
import type { CountMetric } from '../metrics/definitions.js';
import { emptyTally, retally } from '../metrics/tally.js';
import { NO_ANSWER, type Answers } from '../model/run.js';

const SEED = 0.4217;
const [FEWEST_DRAWS, MOST_DRAWS] = [2000, 100_000];
/** Past this, drawing every cell takes seconds, and so many cells make the change all but normal. */
const MOST_CELLS = 5000;
/** The cells that all the intervals of one rule may draw between them. */
const MOST_CELLS_DRAWN = 20_000 * FEWEST_DRAWS;
const NUDGES = 100;

export interface Sides {
  baseline: Answers;
  candidate: Answers;
  paired: boolean;
  labelCount: number;
}

type Random = () => number;
type Interval = [number, number];

const total = (counts: Float64Array): number => counts.reduce((sum, count) => sum + count, 0);

/** Counts that can be redrawn in place, and the change that they then give. */
interface Experiment {
  samples: Float64Array[];
  change: () => number;
}

/** For each class, counts rows by three bits: whether the truth, the first answer and the second answer are it. */
function countBits({ truth, predicted, weights }: Answers, second: Uint16Array, labelCount: number): Float64Array {
  const counts = new Float64Array(8 * labelCount);
  for (let row = 0; row < truth.length; row++) {
    const real = truth[row]!;
    const one = predicted[row]!;
    const other = second[row]!;
    const weight = weights ? weights[row]! : 1;
    counts[8 * real + 4 + 2 * Number(one === real) + Number(other === real)]! += weight;
    if (one !== real) counts[8 * one + 2 + Number(other === one)]! += weight;
    if (other !== real && other !== one) counts[8 * other + 1]! += weight;
  }
  const rows = weights ? total(weights) : truth.length;
  for (let first = 0; first < counts.length; first += 8)
    counts[first] = rows - total(counts.subarray(first, first + 8));
  return counts;
}

/** The sides under codes for only the labels that they hold, which in a slice can be few of many. */
interface Compact extends Sides {
  /** The shared code of each. */
  codes: number[];
  bits?: [before: Float64Array, after: Float64Array];
}

/** A rule on every class asks about the same sides once for each. */
const compacted = new WeakMap<Sides, Compact>();

function compact({ baseline, candidate, paired, labelCount }: Sides): Compact {
  const columns = [baseline.truth, baseline.predicted, candidate.truth, candidate.predicted];
  const counts = [...new Set(columns)].map((column) => countCodes(column, labelCount, null));
  const codes: number[] = [];
  const table: number[] = [];
  for (let code = 0; code < labelCount; code++) {
    table.push(codes.length);
    if (code === NO_ANSWER || counts.some((count) => count[code]! > 0)) codes.push(code);
  }
  const recoded = ({ truth, predicted, weights }: Answers): Answers => ({
    truth: recode(truth, table),
    predicted: recode(predicted, table),
    weights,
  });
  return { baseline: recoded(baseline), candidate: recoded(candidate), paired, labelCount: codes.length, codes };
}

function bitsOf({ baseline, candidate, paired, labelCount }: Sides): [Float64Array, Float64Array] {
  const before = countBits(baseline, (paired ? candidate : baseline).predicted, labelCount);
  return [before, paired ? before : countBits(candidate, candidate.predicted, labelCount)];
}

/** A metric of one class cannot tell the others apart, which leaves at most eight cells. */
function narrow(sides: Compact, code: number): Sides {
  const { paired, codes } = sides;
  const bits = (bit: number): Uint16Array => Uint16Array.from({ length: 8 }, (_, cell) => (cell >> bit) & 1);
  const first = 8 * codes.indexOf(code);
  const [before, after] = (sides.bits ??= bitsOf(sides)).map((counts) => counts.subarray(first, first + 8));
  return {
    paired,
    labelCount: 2,
    baseline: { truth: bits(2), predicted: bits(1), weights: before! },
    candidate: { truth: bits(2), predicted: bits(0), weights: after! },
  };
}

function experimentOf(
  { baseline, candidate, paired, labelCount }: Sides,
  metric: CountMetric,
  code: number,
): Experiment {
  const cellsOf = (...models: Answers[]): Answers[] => {
    const { truth, weights } = models[0]!;
    const cells = groupRows([truth, ...models.map(({ predicted }) => predicted)], weights, labelCount);
    return cells.columns.slice(1).map((predicted) => ({ truth: cells.columns[0]!, predicted, weights: cells.weights }));
  };
  const [before, after] = (paired ? cellsOf(baseline, candidate) : [...cellsOf(baseline), ...cellsOf(candidate)]) as [
    Answers,
    Answers,
  ];
  const tally = emptyTally(labelCount);
  return {
    samples: [...new Set([before.weights!, after.weights!])],
    change: () => metric.value(retally(tally, after), code) - metric.value(retally(tally, before), code),
  };
}

function repeat(
  { samples, change }: Experiment,
  times: number,
  redraw: (counts: Float64Array, observed: Float64Array) => void,
): Float64Array {
  const observed = samples.map((counts) => counts.slice());
  const changes = new Float64Array(times);
  for (let time = 0; time < times; time++) {
    for (let sample = 0; sample < samples.length; sample++) redraw(samples[sample]!, observed[sample]!);
    changes[time] = change();
  }
  return changes;
}

/** A multinomial draw is a chain of binomial ones. */
function bootstrap(experiment: Experiment, level: number, draws: number, random: Random): Interval {
  const binomial = randomBinomial.source(random);
  const changes = repeat(experiment, draws, (counts, observed) => {
    let unseen = 0;
    for (const count of observed) unseen += count;
    for (let cell = 0, undrawn = unseen; cell < counts.length; cell++) {
      counts[cell] = undrawn === 0 ? 0 : binomial(undrawn, observed[cell]! / unseen)();
      undrawn -= counts[cell]!;
      unseen -= observed[cell]!;
    }
  }).sort();
  const tail = Math.floor(((1 - level) / 2) * (draws - 1));
  return [changes[tail]!, changes[draws - 1 - tail]!];
}

/** How many standard deviations on either side hold this share of a normal distribution. */
function deviationsFor(level: number): number {
  const step = 0.005;
  let reach = 0;
  for (let share = 0; share < level && reach < 8; reach += step)
    share += step * Math.sqrt(2 / Math.PI) * Math.exp(-((reach + step / 2) ** 2) / 2);
  return reach;
}

/** Moves each count by half its standard deviation, up or down, to measure the spread of the change. */
function normalApproximation(experiment: Experiment, level: number, random: Random): Interval {
  const centre = experiment.change();
  const { sqrt } = Math;
  const nudged = repeat(experiment, NUDGES, (counts, observed) => {
    for (let cell = 0; cell < counts.length; cell++)
      counts[cell] = observed[cell]! + sqrt(observed[cell]!) * (random() < 0.5 ? -0.5 : 0.5);
  });
  const mean = nudged.reduce((sum, change) => sum + change, 0) / NUDGES;
  const spread = 2 * sqrt(nudged.reduce((sum, change) => sum + (change - mean) ** 2, 0) / (NUDGES - 1));
  const reach = deviationsFor(level) * spread;
  return [centre - reach, centre + reach];
}

/** `code` is a class that one of the sides has. `among` counts the intervals that share one budget of time. */
export function intervalOf(all: Sides, metric: CountMetric, code: number, level: number, among = 1): Interval {
  const sides = compacted.get(all) ?? compact(all);
  compacted.set(all, sides);
  const experiment =
    metric.covers === 'class' ? experimentOf(narrow(sides, code), metric, 1) : experimentOf(sides, metric, NO_ANSWER);
  const cells = experiment.samples.reduce((sum, { length }) => sum + length, 0);
  // Twenty draws should fall in each tail.
  const draws = Math.min(MOST_DRAWS, Math.max(FEWEST_DRAWS, Math.round(40 / (1 - level))));
  const random = randomLcg(SEED);
  return cells > MOST_CELLS || cells * draws * among > MOST_CELLS_DRAWN
    ? normalApproximation(experiment, level, random)
    : bootstrap(experiment, level, draws, random);
}
