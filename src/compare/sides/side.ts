import type { Measure, Metric } from '../../metrics/metric.js';
import type { CountedScores, ReportedScores } from '../../model/result.js';
import type { Answers, Confusion } from '../../model/rows.js';
import type { SliceColumn } from '../../model/run.js';

/** The class codes that both sides use: the candidate's, then any that only the baseline has. */
export interface Classes {
  labels: string[];
  /** Codes from 1 up to this are classes of today's truth. */
  classCount: number;
  positive: number | null;
  /** What rows below a threshold are called, which is an answer though it is no class. */
  rest: number | null;
}

/** One model on some rows. It answers the same questions whether it holds rows, counts or only a report. */
export interface Side {
  /** The number of all its rows. Zero for figures, which do not tell. */
  rows: number;
  /** By class code, the number of its rows. */
  sizes: Float64Array;
  /** Null where this side cannot tell. */
  measure: (metric: Metric, code: number) => Measure | null;
  /** Its answers in each repeat: usually one, and none for a summary. */
  repeats: Answers[];
  /** The same, counted. */
  confusions: () => Confusion[];
  /** Each repeat as a side of its own, if there are several. */
  parts?: Side[];
  isWeighted: boolean;
  /** Whether it has rows that the metric is about, but all of weight zero. Absent where it cannot tell. */
  weighsNothing?: (metric: Metric, code: number) => boolean;
  /** Null if it knows nothing of that column. */
  slices: (column: SliceColumn) => Slices | null;
  /** Its classification report. */
  describe: (rowDetails: boolean) => CountedScores | ReportedScores | null;
}

export interface Slices {
  /** The same model on the rows of one of today's values, or null if it has none. */
  at: (code: number) => Side | null;
  /** The same on each value that today's rows lack. */
  gone: () => Iterable<Side>;
}

/** The number of rows that a metric is about: those of its class, or all. */
export function supportFor({ rows, sizes }: Side, { covers }: Metric, code: number): number {
  return covers === 'all' ? rows : sizes[code]!;
}
