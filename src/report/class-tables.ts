import { counted, quote, whole } from '../text/prose.js';
import type { ClassRates, Rates } from '../model/result.js';
import { paragraph, type Block } from './document.js';
import { answerName, comparedScores, withChange, type ClassResult } from './wording.js';

export const FEW_CLASSES = 10;
const MOST_CLASSES = 300;

function classTable(result: ClassResult, classes: ClassRates[]): Block {
  const { baseline, candidate } = comparedScores(result);
  const before = new Map(baseline?.classes.map((item) => [item.label, item]));
  const row = (title: string, now: Rates, was: Rates | undefined, support: number): string[] => [
    title,
    ...(['precision', 'recall', 'f1'] as const).map((name) => withChange(now[name], was?.[name])),
    whole(support),
  ];
  return {
    kind: 'table',
    head: ['Class', 'Precision', 'Recall', 'F1', 'Support'],
    rows: [
      ...classes.map((item) => row(quote(item.label), item, before.get(item.label), item.support)),
      row('Macro average', candidate.macro, baseline?.macro, candidate.rows),
      row('Weighted average', candidate.weighted, baseline?.weighted, candidate.rows),
    ],
    // Values with changes beside them line up on the left.
    leftColumns: baseline ? 4 : 1,
    keyRow: classes.findIndex(({ label }) => label === result.positiveClass),
  };
}

/** The positive class first, then those whose F1 fell most, then the weakest. */
function byConcern(result: ClassResult): ClassRates[] {
  const { baseline, candidate } = comparedScores(result);
  const before = new Map(baseline?.classes.map(({ label, f1 }) => [label, f1]));
  const concern = ({ label, f1, support }: ClassRates): number =>
    label === result.positiveClass ? 2 : support === 0 ? -2 : (before.get(label) ?? f1) - f1;
  return candidate.classes.toSorted((a, b) => concern(b) - concern(a) || a.f1 - b.f1);
}

/** At most `most` classes: all in their order, or else those of most concern. */
export function classReport(result: ClassResult, most = MOST_CLASSES): Block[] {
  const { classes } = comparedScores(result).candidate;
  if (classes.length <= most) return [classTable(result, classes)];
  const choice = result.baseline ? 'those that fell most' : 'the weakest';
  return [
    ...paragraph(`${most} of ${whole(classes.length)} classes, ${choice} first:`),
    classTable(result, byConcern(result).slice(0, most)),
  ];
}

export function confusionBlocks(result: ClassResult): Block[] {
  const { baseline, candidate } = comparedScores(result);
  if (!candidate.confusion) return [];
  const { labels, counts } = candidate.confusion;
  const old = baseline?.confusion;
  const was = (truth: string, predicted: string): number | undefined =>
    old?.counts[old.labels.indexOf(truth)]?.[old.labels.indexOf(predicted)];
  const cell = (count: number, before = count): string =>
    before === count ? whole(count) : `${whole(count)} (was ${whole(before)})`;
  const missing = paragraph(
    candidate.missing > 0 && `${counted(candidate.missing, 'row')} had no prediction, which counts as wrong.`,
  );
  if (labels.length <= FEW_CLASSES) {
    const rows = labels.map((truth, row) => [
      quote(truth),
      ...labels.map((predicted, column) => cell(counts[row]![column]!, was(truth, predicted))),
    ]);
    return [{ kind: 'table', head: ['Truth ↓ Predicted →', ...labels.map(quote)], rows, leftColumns: 1 }, ...missing];
  }
  const rows = candidate.mistakes.map(({ truth, predicted, rows: count }) => [
    quote(truth),
    answerName(predicted),
    cell(count, was(truth, predicted)),
  ]);
  if (rows.length === 0) return paragraph('Every prediction is right.');
  return [
    ...paragraph('The most frequent mistakes:'),
    { kind: 'table', head: ['Truth', 'Predicted', 'Rows'], rows, leftColumns: 2 },
    ...missing,
  ];
}
