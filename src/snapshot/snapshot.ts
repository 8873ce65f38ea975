// What a later run needs to know of this one. A baseline of predictions takes this form too, so both compare alike.
import { gather, rowsByCode } from '../columns/typed-arrays.js';
import { keyOf } from '../columns/id-keys.js';
import { countAnswers } from '../metrics/cells.js';
import { rank } from '../metrics/ranking.js';
import { pickAnswers } from '../metrics/tally.js';
import type { Ranking } from '../model/result.js';
import type { Answers, Run } from '../model/run.js';

/** The rows of a test set in one order. With ids, that is the order of their keys. */
export interface TestSet {
  keys: Int32Array | null;
  truth: Uint16Array;
}

export interface OpenRows extends TestSet {
  predicted: Uint16Array;
  /** Set while `truth` and `predicted` are still in the file's order: the row of each key. */
  rows?: Uint32Array;
}

/** Predictions that only a holder of the same test set can open. */
export interface SealedRows {
  digest: string;
  sealed: Uint8Array;
  /** Null for any other test set. It travels with the rows so that only runs which need node:crypto load it. */
  open: (testSet: TestSet) => Uint16Array | null;
}

/** The totals of a run, which say nothing of single rows. */
export interface Totals {
  labels: string[];
  /** A sparse confusion matrix. */
  cells: Answers;
  /** With the code of the class that it is for. */
  ranking: (Ranking & { positive: number }) | null;
}

export interface Snapshot extends Totals {
  kind: 'snapshot';
  /** The cells of each slice, under the hashes of its column and value. */
  slices: Map<string, Map<string, Answers>>;
  ids: { counting: boolean; witness: number } | null;
  /** Null for a count table. */
  byPosition: OpenRows | SealedRows | null;
  byId: OpenRows | SealedRows | null;
  /** The score of each row, in the file's order. Never stored. */
  scores: Float64Array | null;
}

export function totalsOf({ labels, answers, scores, positive }: Run): Totals {
  const ranking = scores && positive !== null ? rank(scores, answers.truth, positive) : null;
  return {
    labels,
    cells: countAnswers(answers, labels.length),
    ranking: ranking && { ...ranking, positive: positive! },
  };
}

export function snapshotOf(run: Run, totals = totalsOf(run)): Snapshot {
  const { labels, answers, ids } = run;
  const slices = run.slices.map(({ name, values, codes }) => {
    const cells = rowsByCode(codes, values.length).map(
      (rows, code) => [keyOf(values[code]!), countAnswers(pickAnswers(answers, rows), labels.length)] as const,
    );
    return [keyOf(name), new Map(cells)] as const;
  });
  return {
    kind: 'snapshot',
    ...totals,
    scores: run.scores,
    slices: new Map(slices),
    ids: ids && { counting: ids.counting, witness: ids.witness },
    byPosition: answers.weights ? null : { keys: null, truth: answers.truth, predicted: answers.predicted },
    byId: ids && { keys: ids.keys, rows: ids.rows, truth: answers.truth, predicted: answers.predicted },
  };
}

export function inKeyOrder({ keys, truth, predicted, rows }: OpenRows): OpenRows {
  return { keys, truth: gather(truth, rows ?? null), predicted: gather(predicted, rows ?? null) };
}
