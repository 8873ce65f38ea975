// How far the luck of the test set could move a change: a seeded percentile bootstrap over counts, not rows.
import { randomBinomial, randomLcg, randomNormal } from 'd3-random';
import { groupRows } from '../metrics/cells.js';
import type { CountMetric } from '../metrics/definitions.js';
import { emptyTally, retally } from '../metrics/tally.js';
import type { Answers } from '../run.js';

const SEED = 0.4217;
const [FEWEST_DRAWS, MOST_DRAWS] = [2000, 100_000];
/** Past this, drawing every cell takes seconds, and so many cells make the change all but normal. */
const MOST_CELLS = 5000;
const NUDGES = 100;

export interface Sides {
  baseline: Answers;
  candidate: Answers;
  paired: boolean;
  labelCount: number;
}

type Random = () => number;

/** Counts that can be redrawn in place, and the change that they then give. */
interface Experiment {
  samples: Float64Array[];
  change: () => number;
}

/** Counts rows by three bits: whether the truth, the first answer and the second answer are the class. */
function countBits({ truth, predicted, weights }: Answers, second: Uint16Array, code: number): Float64Array {
  const counts = new Float64Array(8);
  for (let row = 0; row < truth.length; row++) {
    const cell = 4 * Number(truth[row] === code) + 2 * Number(predicted[row] === code) + Number(second[row] === code);
    counts[cell]! += weights ? weights[row]! : 1;
  }
  return counts;
}

/** A metric of one class cannot tell the others apart, which leaves at most eight cells. */
function narrow({ baseline, candidate, paired }: Sides, code: number): Sides {
  const bits = (bit: number): Uint16Array => Uint16Array.from({ length: 8 }, (_, cell) => (cell >> bit) & 1);
  const before = countBits(baseline, (paired ? candidate : baseline).predicted, code);
  const after = paired ? before : countBits(candidate, candidate.predicted, code);
  return {
    paired,
    labelCount: 2,
    baseline: { truth: bits(2), predicted: bits(1), weights: before },
    candidate: { truth: bits(2), predicted: bits(0), weights: after },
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
function bootstrap(experiment: Experiment, draws: number, random: Random): Float64Array {
  const binomial = randomBinomial.source(random);
  return repeat(experiment, draws, (counts, observed) => {
    let unseen = 0;
    for (const count of observed) unseen += count;
    for (let cell = 0, undrawn = unseen; cell < counts.length; cell++) {
      counts[cell] = undrawn === 0 ? 0 : binomial(undrawn, observed[cell]! / unseen)();
      undrawn -= counts[cell]!;
      unseen -= observed[cell]!;
    }
  });
}

/** Moves each count by half its standard deviation, up or down, to measure the spread of the change. */
function normalApproximation(experiment: Experiment, draws: number, random: Random): Float64Array {
  const centre = experiment.change();
  const { sqrt } = Math;
  const nudged = repeat(experiment, NUDGES, (counts, observed) => {
    for (let cell = 0; cell < counts.length; cell++)
      counts[cell] = observed[cell]! + sqrt(observed[cell]!) * (random() < 0.5 ? -0.5 : 0.5);
  });
  const mean = nudged.reduce((sum, change) => sum + change, 0) / NUDGES;
  const spread = 2 * sqrt(nudged.reduce((sum, change) => sum + (change - mean) ** 2, 0) / (NUDGES - 1));
  return Float64Array.from({ length: draws }, randomNormal.source(random)(centre, spread));
}

export function intervalOf(sides: Sides, metric: CountMetric, code: number, level: number): [number, number] {
  const experiment =
    metric.covers === 'class' ? experimentOf(narrow(sides, code), metric, 1) : experimentOf(sides, metric, code);
  const cells = experiment.samples.reduce((sum, { length }) => sum + length, 0);
  // Twenty draws should fall in each tail.
  const draws = Math.min(MOST_DRAWS, Math.max(FEWEST_DRAWS, Math.round(40 / (1 - level))));
  const changes = (cells > MOST_CELLS ? normalApproximation : bootstrap)(experiment, draws, randomLcg(SEED)).sort();
  const tail = Math.floor(((1 - level) / 2) * (draws - 1));
  return [changes[tail]!, changes[draws - 1 - tail]!];
}
