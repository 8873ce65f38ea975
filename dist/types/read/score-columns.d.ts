import type { Context, Predicted } from './predictions.js';
export interface ScoreColumn {
    position: number;
    name: string;
    values: Float64Array;
    /** The class in the column's name. */
    label: string | null;
}
export interface ScoreColumns {
    byClass: ScoreColumn[];
    /** The columns that fit best as the positive class's score. More than one is a tie. */
    forPositive: ScoreColumn[];
}
export declare function firstMissing({ values }: ScoreColumn): number;
/** `taken` have other roles. `fractions` are named like predictions. */
export declare function findScoreColumns(context: Context, positive: number | null, taken: number[], fractions: number[]): ScoreColumns;
/** The scores as a ranking of the positive class, or why they are not one. */
export declare function orientScores(column: ScoreColumn, predicted: Predicted, positive: number, context: Context): Float64Array | string;
