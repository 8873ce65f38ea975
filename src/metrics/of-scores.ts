// The metrics that are made from scores.
import { inexact, type Measure, type Metric } from './metric.js';
import type { Corners } from './ranking.js';
import type { ScoreTotals } from './score-totals.js';

function ofScores(name: string, title: string, measure: (totals: ScoreTotals) => Measure | number | undefined): Metric {
  return {
    name,
    title,
    covers: 'class',
    needs: 'scores',
    measure({ scores }) {
      const found = scores && measure(scores());
      return typeof found === 'number' ? inexact(found) : (found ?? null);
    },
  };
}

function ofLoss(name: string, title: string, loss: 'brier' | 'logLoss', highest: number): Metric {
  const metric = ofScores(name, title, ({ losses, calibration }) =>
    losses ? { ...inexact(losses[loss]), isOfAllClasses: true } : calibration?.[loss],
  );
  return { ...metric, covers: 'all', better: 'lower', needsProbabilities: true, range: [0, highest] };
}

export const SCORE_METRICS: Metric[] = [
  ofScores('roc-auc', 'ROC AUC', ({ ranking }) => ranking?.rocAuc),
  ofScores('average-precision', 'Average precision', ({ ranking }) => ranking?.averagePrecision),
  ofLoss('brier', 'Brier score', 'brier', 2),
  ofLoss('log-loss', 'Log loss', 'logLoss', Infinity),
  {
    ...ofScores('ece', 'Calibration error', ({ calibration }) => calibration?.ece),
    better: 'lower',
    needsProbabilities: true,
  },
];

type Rate = (corners: Corners, at: number) => [top: number, bottom: number];

const RATES: Record<string, Rate> = {
  precision: ({ tp, fp }, at) => [tp[at]!, tp[at]! + fp[at]!],
  recall: ({ tp }, at) => [tp[at]!, tp.at(-1)!],
  fpr: ({ fp, negatives }, at) => [fp[at]!, negatives],
};
const OPERATING_POINT = /^(recall@precision|precision@recall|recall@fpr)=(\d*\.?\d+)$/;
/** Sums of weights can miss a condition that they meet exactly. */
const NOISE = 1e-12;

function bestWhere(corners: Corners, goal: Rate, meets: (at: number) => boolean): Measure {
  let [top, bottom] = [0, 1];
  for (let at = 0; at < corners.tp.length; at++) {
    const terms = goal(corners, at);
    if (terms[0] / terms[1] > top / bottom && meets(at)) [top, bottom] = terms;
  }
  const isWhole = Number.isSafeInteger(top) && Number.isSafeInteger(bottom);
  return isWhole
    ? { value: top / bottom, exact: () => [BigInt(top), BigInt(bottom)], slack: 0 }
    : inexact(top / bottom);
}

/** Such as `recall@precision=0.9`: the best over the thresholds that meet the condition, or 0 if none does. */
export function operatingPoint(text: string): Metric | undefined {
  const [, pair, given] = OPERATING_POINT.exec(text.replaceAll(' ', '')) ?? [];
  const bound = Number(given);
  if (pair === undefined || bound > 1) return undefined;
  const [goal, condition] = pair.split('@') as [string, string];
  const title = `${goal === 'recall' ? 'Recall' : 'Precision'} at ${condition === 'fpr' ? 'a false positive rate of' : condition} ${bound}`;
  return ofScores(`${pair}=${bound}`, title, ({ corners }) => {
    if (!corners) return undefined;
    return bestWhere(corners, RATES[goal]!, (at) => {
      const [top, bottom] = RATES[condition]!(corners, at);
      return condition === 'fpr' ? top / bottom <= bound + NOISE : top / bottom >= bound - NOISE;
    });
  });
}
