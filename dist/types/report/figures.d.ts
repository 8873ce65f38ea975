import type { Result, Scores } from '../result.js';
export declare function rate(value: number): string;
export declare function arrow(delta: number, decimals?: number): string;
/** A value, and its change if that shows at three decimals. */
export declare function withChange(value: number, before: number | undefined): string;
/** Such as "F1 for `fraud`" or "Macro F1". */
export declare function subjectOf({ metric, positiveClass }: Pick<Result, 'metric' | 'positiveClass'>): string;
/** Both models on the rows that the gate compared. */
export declare function comparedScores(result: Result): {
    baseline: Result['baseline'];
    candidate: Scores;
};
export declare function answerName(label: string): string;
