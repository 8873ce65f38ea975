import type { ModelSummary } from '../result.js';
import { type CountMetric } from './definitions.js';
import { type Tally } from './tally.js';
export declare function summarise(name: string, tally: Tally, metric: CountMetric, positive: number | null): ModelSummary;
/** What models that ignore their input would score on this truth. The random one gets its expected counts. */
export declare function trivialModels(tally: Tally, labels: string[], metric: CountMetric, positive: number | null): ModelSummary[];
