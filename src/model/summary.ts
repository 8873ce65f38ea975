// What a team may have in place of rows.
import type { ClassRates, Rates } from './result.js';

/** Numbers under their dotted paths. Null stands for one that is not finite. */
export type Figures = Map<string, number | null>;

/** A scikit-learn or Rasa classification report: rates for each class, but no counts. */
export interface ClassificationReport {
  kind: 'report';
  classes: ClassRates[];
  /** How many decimals its rates were rounded to. Null if they were not. */
  decimals: number | null;
  /** Its own averages, which are closer to the truth than any made from rounded rates. */
  averages: { accuracy?: number; macro?: Rates; weighted?: Rates };
}

/** A run that has nothing but its figures. */
export interface OnlyFigures {
  kind: 'figures';
}

export type Summary = ClassificationReport | OnlyFigures;
