import type { Settings } from '../settings/parse.js';
import { type Dataset } from './dataset.js';
export interface Counts {
    name: string;
    position: number;
    weights: Float64Array;
}
/** `labelled` are the positions of the truth and the prediction. */
export declare function readCounts(data: Dataset, labelled: number[], { countColumn }: Settings): Counts | null;
