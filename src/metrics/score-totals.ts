// Everything that metrics need of a model's scores, which says nothing of single rows.
import { hasCode, isSets } from '../columns/labels.js';
import type { Calibration, Ranking } from '../model/result.js';
import type { Answers } from '../model/rows.js';
import { calibrationOf, meanLosses } from './calibration.js';
import { rank, type Corners } from './ranking.js';

export interface ScoreTotals {
  /** These three are of the positive class. */
  ranking: Ranking | null;
  corners: Corners | null;
  calibration: Calibration | null;
  /** Over all classes, where each has a probability. */
  losses: { brier: number; logLoss: number } | null;
}

export const NO_SCORES: ScoreTotals = { ranking: null, corners: null, calibration: null, losses: null };

export function scoreTotalsOf(answers: Answers, positive: number | null): ScoreTotals {
  if (answers.kind !== 'rows') return NO_SCORES;
  const { scores, weights, truth: labels } = answers;
  const losses = meanLosses(answers);
  if (!scores || positive === null) return { ...NO_SCORES, losses };
  const truth = isSets(labels)
    ? new Uint16Array(scores.length).map((_, row) => (hasCode(labels, row, positive) ? positive : 0))
    : labels;
  const scored = { scores, truth, positive, weights };
  return { ...NO_SCORES, ...rank(scored), calibration: calibrationOf(scored), losses };
}

/** What can be shown without giving away a single row: no small bin, and with weights no sum of them. */
export function withoutRowDetails(
  { ranking, calibration, ...rest }: ScoreTotals,
  isWeighted: boolean,
  leastRows: number,
): ScoreTotals {
  const share = ranking && ranking.positives / (ranking.positives + ranking.negatives);
  return {
    ...rest,
    ranking: ranking && isWeighted ? { ...ranking, positives: share!, negatives: 1 - share!, curve: [] } : ranking,
    calibration: calibration && { ...calibration, bins: calibration.bins.filter(({ rows }) => rows >= leastRows) },
  };
}
