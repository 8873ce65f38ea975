import { type Context, type Predicted } from './predictions.js';
import { type ScoreColumns } from './score-columns.js';
export interface FromScores {
    predicted: Predicted;
    threshold: number | null;
    /** What the predictions came from, for the report. */
    source: string;
}
/** `own` are the file's predictions, which `threshold` overrides. `used` are the columns that have a role. */
export declare function predictFromScores(scores: ScoreColumns, own: Predicted | null, positive: number | null, used: number[], context: Context): FromScores;
