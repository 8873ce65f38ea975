import type { Run } from '../run.js';
import { type Context, type Predicted } from './predictions.js';
import type { Chosen } from './roles.js';
export interface ModelAnswers extends Pick<Run, 'scores' | 'threshold' | 'notes'> {
    predicted: Predicted;
    columns: Run['source']['columns'];
}
/** `taken` are the columns of the truth and the counts. */
export declare function readModelAnswers(prediction: {
    chosen: Chosen | undefined;
    scores: number[];
}, positive: number | null, taken: number[], context: Context): ModelAnswers;
