// What a report says of a model's scores.
import { ratesOf } from '../metrics/ratios.js';
import type { Calibration, Ranking, Rates } from '../model/result.js';
import { quote, whole } from '../text/prose.js';
import { paragraph, section, type Section, type TableBlock } from './document.js';
import { comparedScores, pairedBaseline, rankingBefore, rate, thresholdOf, type ClassResult } from './wording.js';

export function ratesAt({ positives, negatives }: Ranking, { tp, fp }: { tp: number; fp: number }): Rates {
  return ratesOf({ tp, fp, fn: positives - tp, tn: negatives - fp });
}

/** The highest threshold that reaches each of a few recalls. */
function tradeOffTable(ranking: Ranking): TableBlock {
  const points = [0.25, 0.5, 0.75, 0.9, 0.99].map((recall) =>
    ranking.curve.findLast(({ tp }) => tp >= recall * ranking.positives),
  );
  const rows = [...new Set(points.filter((point) => point !== undefined))].map((point) => {
    const { precision, recall, f1 } = ratesAt(ranking, point);
    return [
      thresholdOf(point.threshold),
      rate(precision),
      rate(recall),
      rate(f1),
      whole(ranking.positives - point.tp),
      whole(point.fp),
    ];
  });
  return {
    kind: 'table',
    title: 'Thresholds',
    head: ['Threshold', 'Precision', 'Recall', 'F1', 'Misses', 'False alarms'],
    rows,
    leftColumns: 0,
  };
}

export function thresholdSection(result: ClassResult): Section[] {
  const [before, now] = [rankingBefore(result), comparedScores(result).candidate.ranking ?? result.candidate.ranking];
  if (!now) return [];
  const figure = (name: 'rocAuc' | 'averagePrecision' | 'bestF1'): string =>
    `${rate(now[name])}${before ? ` (was ${rate(before[name])})` : ''}`;
  const summary = paragraph(
    `The scores of ${quote(result.positiveClass ?? '')} have a ROC AUC of ${figure('rocAuc')} and an average precision of ${figure('averagePrecision')}.`,
    `The best F1 is ${figure('bestF1')}, at a threshold of ${thresholdOf(now.bestThreshold)}${result.repeats ? ', on average over the repeats' : ''}.`,
    'That threshold was tuned on the test set, so expect less on new data.',
  );
  if (now.curve.length === 0) return section('Threshold', 5, summary);
  return section('Threshold', 5, [...summary, tradeOffTable(now)], 'threshold');
}

export function calibrationSection(result: ClassResult): Section[] {
  const [before, now] = [pairedBaseline(result)?.calibration, comparedScores(result).candidate.calibration];
  if (!now) return [];
  const told = (name: Exclude<keyof Calibration, 'bins'>): string =>
    `${rate(now[name])}${before ? ` (was ${rate(before[name])})` : ''}`;
  // With a score for each class, the gate's Brier score and log loss are over all of them.
  const losses =
    result.candidate.classes.length > 2
      ? ''
      : `, a Brier score of ${told('brier')} and a log loss of ${told('logLoss')}`;
  const summary = paragraph(
    `As probabilities of ${quote(result.positiveClass!)}, the scores have a calibration error of ${told('ece')}${losses}.`,
  );
  return section('Calibration', 3, summary, now.bins.length > 0 ? 'calibration' : undefined);
}
