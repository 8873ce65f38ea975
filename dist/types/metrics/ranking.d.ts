import type { Ranking } from '../result.js';
/** How well the scores put the positive rows first. Null unless there are rows of both kinds. */
export declare function rank(scores: Float64Array, truth: Uint16Array, positive: number): Ranking | null;
