import { type Dataset } from './dataset.js';
/** For each row of the predictions, its row in the truth file. Null if they are in the same order. */
export declare function joinTruthFile(data: Dataset, truthData: Dataset): Uint32Array | null;
