// Metrics that are a ratio of one class's outcomes, or a mean of those. A ratio of nothing is 0, as with
// scikit-learn's zero_division=0.
import type { ClassRates, Outcomes, Rates } from '../model/result.js';
import type { ClassificationReport } from '../model/summary.js';
import { plus, type Fraction } from './fraction.js';
import { inexact, type CountMetric, type Measure } from './metric.js';
import { outcomesOf, type Tally } from './tally.js';

export interface Ratio {
  top: (outcomes: Outcomes) => number;
  bottom: (outcomes: Outcomes) => number;
  /** What a classification report calls it. */
  rate: keyof Rates | null;
}

export const precision: Ratio = { top: ({ tp }) => tp, bottom: ({ tp, fp }) => tp + fp, rate: 'precision' };
export const recall: Ratio = { top: ({ tp }) => tp, bottom: ({ tp, fn }) => tp + fn, rate: 'recall' };
export const specificity: Ratio = { top: ({ tn }) => tn, bottom: ({ tn, fp }) => tn + fp, rate: null };

export function fBeta(beta: string): Ratio {
  const scale = 10 ** (beta.split('.')[1]?.length ?? 0);
  const [onMisses, onAlarms] = [Math.round(Number(beta) * scale) ** 2, scale ** 2];
  return {
    top: ({ tp }) => (onMisses + onAlarms) * tp,
    bottom: ({ tp, fp, fn }) => (onMisses + onAlarms) * tp + onMisses * fn + onAlarms * fp,
    rate: beta === '1' ? 'f1' : null,
  };
}

export const f1 = fBeta('1');

function ratioOf({ top, bottom }: Ratio, outcomes: Outcomes): number {
  return top(outcomes) / (bottom(outcomes) || 1);
}

function fractionOf({ top, bottom }: Ratio, outcomes: Outcomes, weight = 1): Fraction {
  return [BigInt(weight) * BigInt(top(outcomes)), BigInt(bottom(outcomes) || 1)];
}

export function ratesOf(outcomes: Outcomes): Rates {
  return { precision: ratioOf(precision, outcomes), recall: ratioOf(recall, outcomes), f1: ratioOf(f1, outcomes) };
}

export function meanRates(classes: ClassRates[], weight: (support: number) => number): Rates {
  const total = classes.reduce((sum, { support }) => sum + weight(support), 0) || 1;
  const mean = (rate: keyof Rates): number =>
    classes.reduce((sum, item) => sum + weight(item.support) * item[rate], 0) / total;
  return { precision: mean('precision'), recall: mean('recall'), f1: mean('f1') };
}

/** Exact for whole counts, which fractional weights are not. */
export function measureTally(tally: Tally, value: number, exact: () => Fraction): Measure {
  return tally.isWhole ? { value, exact, slack: 0 } : inexact(value);
}

export function ofClass(name: string, title: string, ratio: Ratio): CountMetric {
  const ofTally = (tally: Tally, code: number): number => ratioOf(ratio, outcomesOf(tally, code));
  return {
    name,
    title,
    covers: 'class',
    needs: 'counts',
    ofTally,
    measure({ tally, report }, code) {
      if (tally) return measureTally(tally, ofTally(tally, code), () => fractionOf(ratio, outcomesOf(tally, code)));
      const rates = report?.classAt(code);
      return rates && ratio.rate ? inexact(rates[ratio.rate], report!.decimals) : null;
    },
  };
}

export const equally = (support: number): number => (support > 0 ? 1 : 0);
export const bySupport = (support: number): number => support;

/** A report's own macro average also covers answers that are no class, so it serves only where there are none. */
export function reportedMean(
  { classes, decimals, averages }: ClassificationReport,
  rate: keyof Rates,
  weight: (support: number) => number,
): number {
  const macro = classes.every(({ support }) => support > 0) ? averages.macro : undefined;
  const weighted = (rate === 'recall' ? averages.accuracy : undefined) ?? averages.weighted?.[rate];
  const printed = decimals === null ? undefined : weight === bySupport ? weighted : macro?.[rate];
  return printed ?? meanRates(classes, weight)[rate];
}

/** Only the truth's classes have weight, so junk answers cannot move the mean. */
export function meanOf(name: string, title: string, ratio: Ratio, weight: (support: number) => number): CountMetric {
  const ofTally = (tally: Tally): number => {
    let [sum, total] = [0, 0];
    for (let code = 0; code < tally.support.length; code++) {
      const share = weight(tally.support[code]!);
      if (share === 0) continue;
      sum += share * ratioOf(ratio, outcomesOf(tally, code));
      total += share;
    }
    return sum / (total || 1);
  };
  const exactly = (tally: Tally): Fraction => {
    let sum: Fraction = [0n, 1n];
    let total = 0;
    tally.support.forEach((support, code) => {
      if (support > 0) sum = plus(sum, fractionOf(ratio, outcomesOf(tally, code), weight(support)));
      total += weight(support);
    });
    return [sum[0], sum[1] * BigInt(total || 1)];
  };
  return {
    name,
    title,
    covers: 'all',
    needs: 'counts',
    ofTally,
    measure({ tally, report }) {
      if (tally) return measureTally(tally, ofTally(tally), () => exactly(tally));
      return report && ratio.rate ? inexact(reportedMean(report, ratio.rate, weight), report.decimals) : null;
    },
  };
}
