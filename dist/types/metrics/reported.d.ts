import type { ClassRates, ReportedScores } from '../result.js';
import { type CountMetric } from './definitions.js';
export interface Reported {
    kind: 'report';
    classes: ClassRates[];
    /** How far rounding may have moved a rate. */
    slack: number;
}
/** Null for a metric that needs counts. `item` is the class, for a metric of one class. */
export declare function reportedValue({ classes }: Reported, metric: CountMetric, item?: ClassRates): number | null;
export declare function reportedScores(report: Reported, positive: ClassRates | undefined): ReportedScores;
