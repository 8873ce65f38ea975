// Redraws counts to see how far chance moves a figure made from them.
import { randomBinomial, randomLcg } from 'd3-random';
import { sumOf } from '../columns/typed-arrays.js';
import { standardDeviation } from '../metrics/spread.js';
import { twoSidedT } from './student.js';

export const SEED = 0.4217;
const [FEWEST_DRAWS, MOST_DRAWS] = [2000, 100_000];
/** Past this, drawing every cell takes seconds, and so many cells make the change all but normal. */
const MOST_CELLS = 5000;
/** The cells that all the intervals of one rule may draw between them. */
const MOST_CELLS_DRAWN = 20_000 * FEWEST_DRAWS;
const NUDGES = 100;

type Random = () => number;
export type Interval = [number, number];

/** Counts that can be redrawn in place, and the change that they then give. */
export interface Experiment {
  samples: Float64Array[];
  change: () => number;
}

function repeat(
  { samples, change }: Experiment,
  times: number,
  redraw: (counts: Float64Array, observed: Float64Array, rows: number) => void,
): Float64Array {
  const observed = samples.map((counts) => counts.slice());
  const sizes = samples.map(sumOf);
  const changes = new Float64Array(times);
  for (let time = 0; time < times; time++) {
    for (let sample = 0; sample < samples.length; sample++) redraw(samples[sample]!, observed[sample]!, sizes[sample]!);
    changes[time] = change();
  }
  return changes;
}

/** Twenty draws should fall in each tail. */
export function drawsFor(level: number): number {
  return Math.min(MOST_DRAWS, Math.max(FEWEST_DRAWS, Math.round(40 / (1 - level))));
}

export function middleOf(changes: Float64Array, level: number): Interval {
  const tail = Math.floor(((1 - level) / 2) * (changes.length - 1));
  return [changes.sort()[tail]!, changes[changes.length - 1 - tail]!];
}

/** A multinomial draw is a chain of binomial ones. */
function bootstrap(experiment: Experiment, level: number, draws: number, random: Random): Interval {
  const binomial = randomBinomial.source(random);
  const changes = repeat(experiment, draws, (counts, observed, rows) => {
    for (let cell = 0, unseen = rows, undrawn = rows; cell < counts.length; cell++) {
      counts[cell] = undrawn === 0 ? 0 : binomial(undrawn, observed[cell]! / unseen)();
      undrawn -= counts[cell]!;
      unseen -= observed[cell]!;
    }
  });
  return middleOf(changes, level);
}

/** Moves each count by half its standard deviation, up or down, to measure the spread of the change. */
function normalApproximation(experiment: Experiment, level: number, random: Random): Interval {
  const centre = experiment.change();
  const { sqrt } = Math;
  const nudged = repeat(experiment, NUDGES, (counts, observed) => {
    for (let cell = 0; cell < counts.length; cell++)
      counts[cell] = observed[cell]! + sqrt(observed[cell]!) * (random() < 0.5 ? -0.5 : 0.5);
  });
  const spread = 2 * standardDeviation([...nudged]);
  const reach = twoSidedT(level, NUDGES - 1) * spread;
  return [centre - reach, centre + reach];
}

/** `among` counts the intervals that share one budget of time. */
export function intervalOf(experiment: Experiment, level: number, among: number): Interval {
  const cells = experiment.samples.reduce((sum, { length }) => sum + length, 0);
  const draws = drawsFor(level);
  const random = randomLcg(SEED);
  return cells > MOST_CELLS || cells * draws * among > MOST_CELLS_DRAWN
    ? normalApproximation(experiment, level, random)
    : bootstrap(experiment, level, draws, random);
}
