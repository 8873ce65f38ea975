import type { Outcomes, Ranking, Rates } from '../result.js';
import { type Fraction } from './fraction.js';
import { type Tally } from './tally.js';
export interface CountMetric {
    name: string;
    title: string;
    covers: 'class' | 'all';
    value: (tally: Tally, code: number) => number;
    exact: (tally: Tally, code: number) => Fraction;
    /** For a mean of per-class ratios: each class's weight, and the rate under which reports list the ratio. */
    mean?: {
        weight: (support: number) => number;
        rate: keyof Rates | null;
    };
}
interface RankingMetric {
    name: string;
    title: string;
    covers: 'ranking';
    value: (ranking: Ranking) => number;
}
export type Metric = CountMetric | RankingMetric;
export declare function ratesOf(outcomes: Outcomes): Rates;
export declare function findMetric(text: string): Metric | undefined;
/** For a name that the settings have already checked. */
export declare function metricNamed(name: string): Metric;
export declare function countMetricNamed(name: string): CountMetric;
export declare function metricNames(covers: Metric['covers']): string;
export {};
