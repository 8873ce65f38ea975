// What a metric is: a function from what is known of a model to a number.
import type { ClassRates, Direction } from '../model/result.js';
import type { ClassificationReport, Figures } from '../model/summary.js';
import { decimal, type Fraction } from './fraction.js';
import type { ScoreTotals } from './score-totals.js';
import type { Tally } from './tally.js';

/** What is known of one model on some rows. Each kind of side fills in what it has. */
export interface Statistics {
  tally?: Tally;
  /** Worked out on first use. */
  scores?: () => ScoreTotals;
  report?: ClassificationReport & { classAt: (code: number) => ClassRates | undefined };
  figures?: Figures;
}

/** A metric's value, to show and to judge. */
export interface Measure {
  value: number;
  exact: () => Fraction;
  /** How far the arithmetic of floats may have moved it. */
  slack: number;
  /** How many decimals it was rounded to, if it was. */
  decimals?: number;
  /** A loss over all classes, which cannot be compared with one of a single class against the rest. */
  isOfAllClasses?: boolean;
}

export interface Metric {
  name: string;
  /** Prose, in which a user's own name stands in a code span. */
  title: string;
  /** Whether it is about one class or all of them. */
  covers: 'class' | 'all';
  needs: 'counts' | 'scores' | 'pairs' | 'figures';
  /** Higher unless it says otherwise. */
  better?: Direction;
  /** Its scores must lie in 0 to 1. */
  needsProbabilities?: true;
  /** From 0 to 1 unless it says otherwise. */
  range?: [number, number];
  /** Null where the statistics cannot tell. `code` is the class, for a metric of one. */
  measure: (statistics: Statistics, code: number) => Measure | null;
  /** The bare value, for the thousands of draws of an interval. Absent where counts do not settle it. */
  ofTally?: (tally: Tally, code: number) => number;
}

export type CountMetric = Metric & Required<Pick<Metric, 'ofTally'>>;

/** Sums of floats depend on their order, so a relative change under 1e-9 is none. */
export function inexact(value: number, decimals?: number | null): Measure {
  return { value, exact: () => decimal(value), slack: Math.abs(value) * 5e-10, decimals: decimals ?? undefined };
}
