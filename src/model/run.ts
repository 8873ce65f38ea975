// The plain data that reading produces and every later step consumes.
import type { TextPage } from '../columns/packed-text.js';

/** The class code of a row that the model did not answer. Its label is the empty string. */
export const NO_ANSWER = 0;

/** Fewer rows than this are too few to judge, and too few to hide a single row among. */
export const ENOUGH_ROWS = 10;

/** Rows as class codes. With `weights`, each entry stands for that many rows. */
export interface Answers {
  truth: Uint16Array;
  predicted: Uint16Array;
  weights: Float64Array | null;
}

export interface RowIds {
  /** Empty for a baseline, whose ids are never shown. */
  text: TextPage[];
  /** Each id's 64-bit hash as two words, in ascending order. */
  keys: Int32Array;
  /** The row that each key belongs to. */
  rows: Uint32Array;
  /** The sum of an independent hash of every id, which exposes two ids that share a key. */
  witness: number;
  /** The ids merely number the rows, as a pandas or R index does. */
  counting: boolean;
}

export interface SliceColumn {
  name: string;
  values: string[];
  /** For each value, the ways in which the file writes it. Snapshots of format 1 hold slices under those. */
  spellings: string[][];
  codes: Uint16Array;
}

export interface ShownColumn {
  name: string;
  text: TextPage[];
  /** Where each row's cell is, if the column comes from a file in another order. */
  rows: Uint32Array | null;
}

/** One model's answers on one test set. */
export interface Run {
  /** By code: no answer, then the truth's classes, then answers that are no class of the truth. */
  labels: string[];
  classCount: number;
  positive: number | null;
  answers: Answers;
  /** Scores that rank the positive class. */
  scores: Float64Array | null;
  /** The threshold that made the predictions, if one did. */
  threshold: number | null;
  ids: RowIds | null;
  slices: SliceColumn[];
  shown: ShownColumn[];
  source: { files: string[]; columns: { role: string; name: string }[] };
  notes: string[];
}

/** What rows below a threshold are called when there are several other classes and nothing says which. */
export function restLabel(positive: string): string {
  return `not ${positive}`;
}
