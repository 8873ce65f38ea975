import type { Metric } from './metric.js';
import { measureTally } from './ratios.js';

/** The share of predictions that are a class. */
export function answeredShare(isClass: (code: number) => boolean): Metric {
  return {
    name: 'answered',
    title: 'Answered',
    covers: 'all',
    needs: 'counts',
    measure({ tally }) {
      if (!tally) return null;
      const answered = tally.predicted.reduce((sum, count, code) => (isClass(code) ? sum + count : sum), 0);
      return measureTally(tally, answered / tally.total, () => [BigInt(answered), BigInt(tally.total)]);
    },
  };
}
