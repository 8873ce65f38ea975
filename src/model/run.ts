// The plain data that reading produces and every later step consumes.
import type { TextPage } from '../columns/packed-text.js';
import type { RowIds } from './ids.js';
import type { CountTable, Repeats, Rows } from './rows.js';
import type { Figures, Summary } from './summary.js';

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
  answers: Rows | Repeats | CountTable | Summary;
  figures: Figures;
  /** The threshold that made the predictions, if one did. */
  threshold: number | null;
  ids: RowIds | null;
  slices: SliceColumn[];
  shown: ShownColumn[];
  source: { files: string[]; columns: { role: string; name: string }[] };
  notes: string[];
}

/** Each repeat's answers: usually one, and none for a summary. */
export function repeatsOf({ answers }: Run): (Rows | CountTable)[] {
  if (answers.kind === 'repeats') return answers.runs;
  return answers.kind === 'rows' || answers.kind === 'counts' ? [answers] : [];
}

/** What rows below a threshold are called when there are several other classes and nothing says which. */
export function restLabel(positive: string): string {
  return `not ${positive}`;
}
