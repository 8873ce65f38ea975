import { decimal, exceeds, minus, type Fraction } from '../metrics/fraction.js';

/** A metric's value, to show and to judge. */
export interface Measure {
  value: number;
  exact: Fraction;
  /** How far rounding may have moved it. */
  slack: number;
}

export interface Change {
  baseline: number;
  candidate: number;
  delta: number;
  dropsMoreThan: (limit: number) => boolean;
}

/** For values that were never ratios of counts. */
export function measureOfFloat(value: number, slack = 1e-12): Measure {
  return { value, exact: decimal(value), slack };
}

export function isBelow({ exact, slack }: Measure, floor: number): boolean {
  return exceeds(minus(decimal(floor), exact), decimal(slack));
}

export function changeBetween(baseline: Measure, candidate: Measure): Change {
  const slack = decimal(baseline.slack + candidate.slack);
  const beyondSlack = (from: Measure, to: Measure): Fraction => minus(minus(from.exact, to.exact), slack);
  const drop = beyondSlack(baseline, candidate);
  const moved = drop[0] > 0n || beyondSlack(candidate, baseline)[0] > 0n;
  return {
    baseline: baseline.value,
    candidate: candidate.value,
    delta: moved ? candidate.value - baseline.value : 0,
    dropsMoreThan: (limit) => exceeds(drop, decimal(limit)),
  };
}
