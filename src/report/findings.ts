// Why the metric moved, in plain words. To add a finding, add an entry to FINDINGS.
import { metricNamed } from '../metrics/definitions.js';
import { ratesOf } from '../metrics/ratios.js';
import { sumOf } from '../columns/typed-arrays.js';
import { counted, percent, quote, shortSha } from '../text/prose.js';
import type { Finding, Ranking, Rates, Result } from '../model/result.js';
import { comparedScores, hasClasses, rankingBefore, rate, thresholdOf, type ClassResult } from './wording.js';

/** Smaller moves in a rate are not worth a sentence. */
const NOTICEABLE = 0.01;

/** The two models' rates on the positive class, if both have them. */
function positivePair(result: ClassResult): { before: Rates; after: Rates } | null {
  const { baseline, candidate } = comparedScores(result);
  return result.comparison && baseline?.positive && candidate.positive
    ? { before: baseline.positive, after: candidate.positive }
    : null;
}

function f1Fell(result: ClassResult): boolean {
  const pair = positivePair(result);
  return pair !== null && result.comparison!.delta !== 0 && pair.after.f1 < pair.before.f1;
}

/** Null unless F1 fell and both models have scores. */
function rankingsBehindDrop(
  result: ClassResult,
): { before: Ranking; after: Ranking; figures: string; isWorse: boolean; canRecover: boolean } | null {
  const [before, after] = [rankingBefore(result), comparedScores(result).candidate.ranking];
  if (!before || !after || !f1Fell(result)) return null;
  return {
    before,
    after,
    figures: `average precision ${rate(after.averagePrecision)}, was ${rate(before.averagePrecision)}`,
    isWorse: after.averagePrecision <= before.averagePrecision - NOTICEABLE,
    canRecover: after.bestF1 >= positivePair(result)!.before.f1,
  };
}

/** Whether no one threshold gives both runs' predictions. */
function hasMoved({ before: { cutOff: was }, after: { cutOff: is } }: { before: Ranking; after: Ranking }): boolean {
  return was !== undefined && is !== undefined && Math.max(was[0], is[0]) >= Math.min(was[1], is[1]);
}

function bestCut({ bestThreshold, bestF1 }: Ranking): string {
  return `A threshold of ${thresholdOf(bestThreshold)}, tuned on this test set, would give F1 ${rate(bestF1)}.`;
}

function neverPredicts({ candidate: { positive } }: ClassResult): boolean {
  return positive !== null && 'tp' in positive && positive.tp + positive.fp === 0;
}

const FINDINGS: Record<string, (result: ClassResult) => string | false> = {
  'never-predicts': (result) =>
    neverPredicts(result) &&
    `The model never predicts ${quote(result.positiveClass!)}. Its F1 is 0 by definition, which is no fault of this tool.`,

  'no-better-than-trivial': (result) => {
    // Recall and specificity are perfect for a constant answer, so beating one shows nothing; F1 is asked instead.
    const byF1 = /^(recall|specificity)$/.test(result.metric);
    const scoreOf = (model: { value: number; positive: { f1: number } | null }): number =>
      byF1 ? model.positive!.f1 : model.value;
    if (result.trivial.length === 0) return false;
    const best = result.trivial.reduce((a, b) => (scoreOf(b) > scoreOf(a) ? b : a));
    const hasRivalClass = result.candidate.classes.filter(({ support }) => support > 0).length > 1;
    return (
      hasRivalClass &&
      scoreOf({ value: result.value, positive: result.candidate.positive }) <= scoreOf(best) + 1e-12 &&
      `The model does no better than a trivial one: ${best.name} scores ${rate(scoreOf(best))} on ${metricNamed(byF1 ? 'f1' : result.metric).title}.`
    );
  },

  'accuracy-hides-drop': (result) => {
    const { baseline, candidate } = comparedScores(result);
    if (!baseline || !f1Fell(result) || candidate.accuracy < baseline.accuracy) return false;
    const moved = candidate.accuracy > baseline.accuracy ? `rose from ${rate(baseline.accuracy)} to` : 'held at';
    return `Accuracy ${moved} ${rate(candidate.accuracy)} while F1 fell: a gate on accuracy would have missed this.`;
  },

  'trade-off': (result) => {
    const pair = positivePair(result);
    if (!pair) return false;
    const [precision, recall] = [pair.after.precision - pair.before.precision, pair.after.recall - pair.before.recall];
    if (precision * recall >= 0 || Math.min(Math.abs(precision), Math.abs(recall)) < NOTICEABLE) return false;
    return precision < 0
      ? 'Precision was traded for recall: the model finds more of the class, but more of its alarms are false.'
      : 'Recall was traded for precision: fewer of its alarms are false, but the model misses more of the class.';
  },

  'cut-off-moved': (result) => {
    const ranked = rankingsBehindDrop(result);
    return (
      ranked !== null &&
      !ranked.isWorse &&
      ranked.canRecover &&
      hasMoved(ranked) &&
      `The ranking is as good as before (${ranked.figures}); only the cut-off moved. ${bestCut(ranked.after)}`
    );
  },

  'ranking-held': (result) => {
    const ranked = rankingsBehindDrop(result);
    return (
      ranked !== null &&
      !ranked.isWorse &&
      ranked.canRecover &&
      !hasMoved(ranked) &&
      `The ranking is as good as before (${ranked.figures}), but the threshold no longer suits the scores. ${bestCut(ranked.after)}`
    );
  },

  'ranking-worse': (result) => {
    const ranked = rankingsBehindDrop(result);
    const remedy = ranked?.canRecover ? '' : ', so no threshold would undo this';
    return ranked?.isWorse === true && `The ranking itself got worse (${ranked.figures})${remedy}.`;
  },

  'positive-is-majority': ({ candidate: { classes, rows }, positiveClass }) => {
    const share = (classes.find(({ label }) => label === positiveClass)?.support ?? 0) / rows;
    return (
      share > 0.5 &&
      `${quote(positiveClass!)} is the majority (${percent(share)} of rows), so its F1 is easy to keep high. Consider gating the rarer class.`
    );
  },

  'few-positives': (result) => {
    const pair = positivePair(result);
    const now = comparedScores(result).candidate;
    if (!pair || !now.confusion || result.isWeighted || result.repeats || result.comparison!.delta === 0) return false;
    const { tp, fn, f1 } = now.positive!;
    const moved = (rows: number): number =>
      Math.abs(ratesOf({ ...now.positive!, tp: tp + rows, fn: fn - rows }).f1 - f1);
    const step = Math.max(tp > 0 ? moved(-1) : 0, fn > 0 ? moved(1) : 0);
    return (
      step >= Math.max(Math.abs(f1 - pair.before.f1) - 1e-12, 0.001) &&
      `With only ${counted(tp + fn, `${quote(result.positiveClass!)} row`)}, a single one moves F1 by ${rate(step)}: as much as this change, or more.`
    );
  },

  'noisy-history': ({ history, comparison, gates }) => {
    if (!comparison || gates.some(({ kind, passed }) => kind === 'main' && passed)) return false;
    const steps = history.slice(1).map(({ value }, at) => value - history[at]!.value);
    const falls = steps.filter((step) => step < 0).map((step) => -step);
    // One fall may be a regression that was accepted. Noise goes down repeatedly, and comes back up.
    const swing = Math.min(Math.max(0, ...falls), Math.max(0, ...steps));
    // A step between two runs has twice the variance of one. A larger step was a real change, and none is no retraining.
    const squares = steps.filter((step) => step !== 0).map((step) => Math.min(Math.abs(step), swing) ** 2);
    const tolerance = Math.ceil(3000 * Math.sqrt(sumOf(squares) / squares.length / 2) - 1e-9) / 1000;
    return (
      falls.length > 1 &&
      swing >= Math.abs(comparison.delta) &&
      `Recent runs on the default branch moved up and down by ${rate(swing)}, as much as this change. If training is noisy, set \`tolerance: ${tolerance}\`, which is three standard deviations.`
    );
  },
};

export function findingsIn(result: Result, sameAs?: string): Finding[] {
  const same =
    sameAs === undefined
      ? []
      : [
          {
            id: 'same-as-older',
            text: `These predictions are the same as those of the older commit ${shortSha(sameAs)}. Either this is a revert, or the job checked out the head and not the test merge.`,
          },
        ];
  if (!hasClasses(result)) return same;
  const found = Object.entries(FINDINGS).flatMap(([id, find]) => {
    const text = find(result);
    return text === false ? [] : [{ id, text }];
  });
  return [...same, ...found];
}
