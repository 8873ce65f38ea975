// Everything that metrics need of a model's scores, which says nothing of single rows.
import { extremesOf } from '../columns/extremes.js';
import { againstRest, isSets, type Labels } from '../columns/labels.js';
import type { Calibration, Ranking } from '../model/result.js';
import { NO_ANSWER, type Answers } from '../model/rows.js';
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

/** The gap between the scores of the rows that were called positive and those that were not, if there is one. */
function cutOffOf(scores: Float64Array, predicted: Labels, positive: number): [number, number] | undefined {
  if (isSets(predicted)) return undefined;
  const { highestNo, lowestYes } = extremesOf(scores, predicted, positive);
  // JSON has no infinity.
  const [from, to] = [Math.max(-Number.MAX_VALUE, highestNo), Math.min(Number.MAX_VALUE, lowestYes)];
  return from < to ? [from, to] : undefined;
}

export function scoreTotalsOf(answers: Answers, positive: number | null): ScoreTotals {
  if (answers.kind !== 'rows') return NO_SCORES;
  const { scores, weights, truth: labels } = answers;
  const losses = meanLosses(answers);
  if (!scores || positive === null) return { ...NO_SCORES, losses };
  const truth = isSets(labels) ? againstRest(labels, positive, positive, NO_ANSWER) : labels;
  const scored = { scores, truth, positive, weights };
  const ranked = rank(scored);
  const cutOff = ranked && cutOffOf(scores, answers.predicted, positive);
  if (cutOff) ranked.ranking.cutOff = cutOff;
  return { ...NO_SCORES, ...ranked, calibration: calibrationOf(scored), losses };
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
