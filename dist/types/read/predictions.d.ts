import type { Settings } from '../settings/parse.js';
import type { CodedColumn } from './column.js';
import { type Dataset } from './dataset.js';
import { type Truth } from './truth.js';
export interface Predicted {
    /** The truth's labels, then the answers that are none of them. */
    labels: string[];
    codes: Uint16Array;
}
export interface Context {
    data: Dataset;
    truth: Truth;
    weights: Float64Array | null;
    settings: Settings;
    isBaseline: boolean;
}
/** Gives rows that are coded by `names` the truth's codes. A name that no row has makes no label. */
export declare function encodeAnswers(names: string[], codes: Uint16Array, { truth, weights, settings }: Context): Predicted;
export declare function readPredictions(column: CodedColumn, context: Context): Predicted;
