// A model's answers as class codes: row by row, or already counted.
import { gather } from '../columns/typed-arrays.js';

/** The class code of a row that the model did not answer. Its label is the empty string. */
export const NO_ANSWER = 0;

/** Fewer rows than this are too few to judge, and too few to hide a single row among. */
export const ENOUGH_ROWS = 10;

interface Coded {
  truth: Uint16Array;
  predicted: Uint16Array;
}

/** One entry for each row of the test set. */
export interface Rows extends Coded {
  kind: 'rows';
  /** How much each row counts in a metric. Null where all count alike. */
  weights: Float64Array | null;
  /** Scores that rank the positive class. */
  scores: Float64Array | null;
}

/** One entry for each line of a user's count table. Lines can repeat, in different slices or shards. */
export interface CountTable extends Coded {
  kind: 'counts';
  /** The rows that each line stands for. */
  counts: Float64Array;
}

/** One entry for each cell of a confusion matrix that has rows. */
export interface Confusion extends Coded {
  kind: 'confusion';
  counts: Float64Array;
  /** The weight of each cell's rows. Null where all count alike. */
  weights: Float64Array | null;
}

export type Answers = Rows | CountTable | Confusion;

/** The rows that each entry stands for, or null for one each. */
export function countsOf(answers: Answers): Float64Array | null {
  return answers.kind === 'rows' ? null : answers.counts;
}

/** What each entry adds to a metric, or null for one each. */
export function weightsOf(answers: Answers): Float64Array | null {
  return (answers.kind === 'counts' ? null : answers.weights) ?? countsOf(answers);
}

/** The given entries of every column, or all for null. */
export function pick<Kind extends Answers>(answers: Kind, entries: Uint32Array | null): Kind {
  const columns = Object.entries(answers).map(([name, column]: [string, unknown]) => [
    name,
    column instanceof Uint16Array || column instanceof Float64Array ? gather(column, entries) : column,
  ]);
  return Object.fromEntries(columns) as Kind;
}
