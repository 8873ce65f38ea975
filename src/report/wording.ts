// Small pieces of wording that several parts of a report share.
import { metricNamed } from '../metrics/definitions.js';
import { decimalsToTell, quote } from '../text/prose.js';
import type { Ranking, ReportedScores, Result, CountedScores } from '../model/result.js';

/** Smaller differences are the rounding of floats. */
const NOISE = 1e-12;

export function rate(value: number): string {
  return value.toFixed(3);
}

/** A number of any size, such as a latency. */
export function figure(value: number): string {
  return String(Number(value.toPrecision(6)));
}

/**
 * To six digits, not counting leading nines, since scores crowd below 1. It is rounded down: a threshold is often a
 * row's own score, and a higher one would lose that row.
 */
export function thresholdOf(value: number): string {
  const decimals = 5 - Math.floor(Math.log10(Math.min(Math.abs(value), Math.abs(1 - value))));
  if (decimals < 0 || decimals > 15) return String(value);
  const nearest = Number(value.toFixed(decimals));
  return String(nearest <= value ? nearest : Number((nearest - 10 ** -decimals).toFixed(decimals)));
}

export function arrow(delta: number, decimals = decimalsToTell([0, delta])): string {
  return Math.abs(delta) < NOISE ? '' : `${delta < 0 ? '▼' : '▲'} ${Math.abs(delta).toFixed(decimals)}`;
}

/** A value, and its change if that shows at three decimals. */
export function withChange(value: number, before: number | undefined): string {
  const delta = value - (before ?? value);
  return Math.abs(delta) < 0.0005 ? rate(value) : `${rate(value)} ${arrow(delta, 3)}`.replaceAll(' ', '\u00a0');
}

/** Such as "F1 for `fraud`" or "Macro F1". */
export function subjectOf({ metric, positiveClass }: Pick<Result, 'metric' | 'positiveClass'>): string {
  const { title, covers } = metricNamed(metric);
  return covers === 'all' || positiveClass === null ? title : `${title} for ${quote(positiveClass)}`;
}

/** A result that knows its classes, as all do but those of a file of figures. */
export type ClassResult = Result & { candidate: CountedScores | ReportedScores };

export function hasClasses(result: Result): result is ClassResult {
  return result.candidate !== null;
}

/** Label sets are counted, but have no balanced accuracy. */
export function hasLabelSets({ candidate }: Result): boolean {
  return candidate?.balancedAccuracy === null;
}

/** Whether a change in the gated metric is for the worse. */
export function isWorse(delta: number, { direction }: Pick<Result, 'direction'>): boolean {
  return direction === 'higher' ? delta < 0 : delta > 0;
}

/** Both models on the rows that the gate compared. */
export function comparedScores<Of extends Result>(
  result: Of,
): { baseline: Result['baseline']; candidate: Of['candidate'] } {
  return result.comparison?.shared ?? result;
}

/** The baseline, if it is of the same rows as the run that is shown beside it. Metrics of scores need that. */
export function pairedBaseline(result: Result): Result['baseline'] {
  const isPaired = result.comparison !== null && result.comparison.basis !== 'unpaired';
  return isPaired ? comparedScores(result).baseline : null;
}

export function rankingBefore(result: Result): Ranking | null {
  return pairedBaseline(result)?.ranking ?? null;
}

export function answerName(label: string | null): string {
  if (label === null) return 'others';
  return label === '' ? 'no answer' : quote(label);
}

/** The default name tells nothing apart, so it is left out. */
export function underName(name: string, title: string): string {
  return name === 'model' ? title : `${quote(name)}: ${title}`;
}
