// A model's answers as class codes: row by row, or already counted.
import { gatherLabels, isSets, type Labels } from '../columns/labels.js';
import { gather } from '../columns/typed-arrays.js';

/** The class code of a row that the model did not answer. Its label is the empty string. */
export const NO_ANSWER = 0;

/** Fewer rows than this are too few to judge, and too few to hide a single row among. */
export const ENOUGH_ROWS = 10;

interface Coded {
  truth: Uint16Array;
  predicted: Uint16Array;
}

/** One entry for each row of the test set. The truth and the predictions are both single labels, or both sets. */
export interface Rows<Column extends Labels = Labels> {
  kind: 'rows';
  truth: Column;
  predicted: Column;
  /** How much each row counts in a metric. Null where all count alike. */
  weights: Float64Array | null;
  /** Scores that rank the positive class. */
  scores: Float64Array | null;
  /** Each row's losses over all classes, where each class has a probability. */
  losses?: { brier: Float64Array; logLoss: Float64Array };
}

/** Several runs of one model over the same rows, which share their truth and weights. */
export interface Repeats {
  kind: 'repeats';
  runs: Rows[];
}

/** One entry for each line of a user's count table. Lines can repeat, in different slices or shards. */
export interface CountTable extends Coded {
  kind: 'counts';
  /** The rows that each line stands for. */
  counts: Float64Array;
}

/** What label sets have beyond the outcomes of each label. All but `rows` are sums of weights. */
export interface SetTotals {
  rows: number;
  total: number;
  exactMatches: number;
  /** Of each row's own F1. */
  rowF1: number;
  nonAnswers: number;
}

/**
 * One entry for each cell of a confusion matrix that has rows. Label sets have three cells for each label: its hits,
 * and against NO_ANSWER its misses and its false alarms.
 */
export interface Confusion extends Coded {
  kind: 'confusion';
  counts: Float64Array;
  /** The weight of each cell's rows. Null where all count alike. */
  weights: Float64Array | null;
  sets?: SetTotals;
}

export type Answers = Rows | CountTable | Confusion;

/** Answers whose entries each hold one label. */
export type PlainAnswers = Rows<Uint16Array> | CountTable | Confusion;

export function isPlain(answers: Answers): answers is PlainAnswers {
  return !isSets(answers.truth);
}

export function isWeighted(answers: Answers): boolean {
  return answers.kind !== 'counts' && answers.weights !== null;
}

export function hasLabelSets(answers: Answers): boolean {
  return answers.kind === 'confusion' ? answers.sets !== undefined : isSets(answers.truth);
}

/** The rows that each entry stands for, or null for one each. */
export function countsOf(answers: Answers): Float64Array | null {
  return answers.kind === 'rows' ? null : answers.counts;
}

/** What each entry adds to a metric, or null for one each. */
export function weightsOf(answers: Answers): Float64Array | null {
  return (answers.kind === 'counts' ? null : answers.weights) ?? countsOf(answers);
}

/** The given entries of every column, or all for null. */
export function pick<Kind extends Rows | CountTable>(answers: Kind, entries: Uint32Array | null): Kind {
  const picked = {
    ...answers,
    truth: gatherLabels(answers.truth, entries),
    predicted: gatherLabels(answers.predicted, entries),
  };
  if (answers.kind === 'counts') return { ...picked, counts: gather(answers.counts, entries) };
  const { weights, scores, losses } = answers;
  return {
    ...picked,
    weights: weights && gather(weights, entries),
    scores: scores && gather(scores, entries),
    losses: losses && { brier: gather(losses.brier, entries), logLoss: gather(losses.logLoss, entries) },
  };
}
