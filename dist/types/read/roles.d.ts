import type { Settings } from '../settings/parse.js';
import type { CodedColumn } from './column.js';
import type { Dataset } from './dataset.js';
export interface Chosen {
    position: number;
    column: CodedColumn;
}
/** Codes such as 1.10 are labels. Probabilities and measurements are not. */
export declare function chooseTruth(data: Dataset, { truthColumn }: Settings): Chosen;
/** The prediction column, if there is one, and the columns that have its name but hold scores. */
export declare function choosePrediction(data: Dataset, truth: CodedColumn): {
    chosen: Chosen | undefined;
    scores: number[];
};
