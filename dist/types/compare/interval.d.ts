import type { CountMetric } from '../metrics/definitions.js';
import type { Answers } from '../run.js';
export interface Sides {
    baseline: Answers;
    candidate: Answers;
    paired: boolean;
    labelCount: number;
}
export declare function intervalOf(sides: Sides, metric: CountMetric, code: number, level: number): [number, number];
