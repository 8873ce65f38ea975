import { byLabel } from '../model/labels.js';
import type { LabelSetScores, Scores } from '../model/result.js';
import { NO_ANSWER, type Confusion } from '../model/rows.js';
import { balancedAccuracy } from './definitions.js';
import { accuracy } from './overall.js';
import type { ScoreTotals } from './score-totals.js';
import { mcc } from './matthews.js';
import { bySupport, meanRates, ratesOf } from './ratios.js';
import { outcomesOf, rowCount, tallyOf, unweighted, type Tally } from './tally.js';

const LARGEST_MATRIX = 200;
const LISTED_MISTAKES = 15;

function matrixCodes(codes: number[], tally: Tally, positive: number | null): number[] {
  const errors = (code: number): number =>
    code === positive ? tally.total * 2 : tally.support[code]! + tally.predicted[code]! - 2 * tally.hits[code]!;
  const kept = new Set(codes.toSorted((a, b) => errors(b) - errors(a)).slice(0, LARGEST_MATRIX));
  return codes.filter((code) => kept.has(code));
}

function matrixOf(
  { truth, predicted, counts: rows }: Confusion,
  labels: string[],
  codes: number[],
): Scores['confusion'] {
  const places = new Int32Array(labels.length).fill(-1);
  codes.forEach((code, place) => (places[code] = place));
  const counts = codes.map(() => codes.map(() => 0));
  for (let cell = 0; cell < truth.length; cell++) {
    const row = places[truth[cell]!]!;
    const column = places[predicted[cell]!]!;
    if (row >= 0 && column >= 0) counts[row]![column]! += rows[cell]!;
  }
  return { labels: codes.map((code) => labels[code]!), counts };
}

function mistakesOf({ truth, predicted, counts }: Confusion, labels: string[]): Scores['mistakes'] {
  const top: Scores['mistakes'] = [];
  for (let cell = 0; cell < truth.length; cell++) {
    const rows = counts[cell]!;
    if (truth[cell] === predicted[cell] || rows <= (top[LISTED_MISTAKES - 1]?.rows ?? 0)) continue;
    top.push({ truth: labels[truth[cell]!]!, predicted: labels[predicted[cell]!]!, rows });
    top.sort((a, b) => b.rows - a.rows).splice(LISTED_MISTAKES);
  }
  return top;
}

/** The classification report. Its averages cover the classes that scikit-learn's do. Rates are weighted, and counts are rows. */
export function scoresOf(
  cells: Confusion,
  labels: string[],
  positive: number | null,
  { ranking, calibration }: ScoreTotals,
): Scores | LabelSetScores {
  const tally = tallyOf(cells, labels.length);
  const inRows = cells.weights ? tallyOf(unweighted(cells), labels.length) : tally;
  const codes = [...labels.keys()]
    .filter((code) => code !== NO_ANSWER && inRows.support[code]! + inRows.predicted[code]! > 0)
    .sort((a, b) => byLabel(labels[a]!, labels[b]!));
  const weighed = codes.map((code) => ({
    label: labels[code]!,
    ...ratesOf(outcomesOf(tally, code)),
    support: tally.support[code]!,
  }));
  const common = {
    rows: rowCount(cells),
    accuracy: accuracy.ofTally(tally, NO_ANSWER),
    missing: inRows.predicted[NO_ANSWER]!,
    positive: positive === null ? null : { ...ratesOf(outcomesOf(tally, positive)), ...outcomesOf(inRows, positive) },
    classes: weighed.map((item, at) => ({ ...item, support: inRows.support[codes[at]!]! })),
    macro: meanRates(weighed, () => 1),
    weighted: meanRates(weighed, bySupport),
    ranking,
    calibration,
  };
  if (cells.sets) return { ...common, balancedAccuracy: null, mcc: null, confusion: null, mistakes: [] };
  return {
    ...common,
    balancedAccuracy: balancedAccuracy.ofTally(tally, NO_ANSWER),
    mcc: mcc.ofTally(tally, NO_ANSWER),
    confusion: matrixOf(cells, labels, matrixCodes(codes, inRows, positive)),
    mistakes: mistakesOf(cells, labels),
  };
}
