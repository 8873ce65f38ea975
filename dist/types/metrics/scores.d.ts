import type { ClassRates, Ranking, Rates, Scores } from '../result.js';
import { type Answers } from '../run.js';
export declare function meanRates(classes: ClassRates[], weight: (item: ClassRates) => number): Rates;
/** The classification report of a sparse confusion matrix. Its averages cover the classes that scikit-learn's do. */
export declare function scoresOf(cells: Answers, labels: string[], positive: number | null, ranking: Ranking | null): Scores;
