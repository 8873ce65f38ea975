// What classes are confused with.
import type { ClassErrors, Confused } from '../model/result.js';
import { counted, listOf, percent, quote, whole } from '../text/prose.js';
import { paragraph, type Block, type TableBlock } from './document.js';
import { answerName, comparedScores, type ClassResult } from './wording.js';

export const FEW_CLASSES = 10;

function withBefore(rows: number, was: number | null | undefined): string {
  return (was ?? rows) === rows ? whole(rows) : `${whole(rows)} (was ${whole(was!)})`;
}

function partners(list: Confused[], most: number): string[] {
  return list.slice(0, most).map(({ label, rows, was }) => `${answerName(label)} ${withBefore(rows, was)}`);
}

/** Such as "`cat` is predicted as `dog` (12 rows, was 2), and is wrongly given to `fox` (5 rows)". Only what grew is told. */
export function confusionSentence({ label, missedAs, takenFrom }: ClassErrors): string {
  const grown = (list: Confused[]): string[] =>
    list
      .filter(({ rows, was }) => rows > (was ?? 0))
      .slice(0, 2)
      .map(
        (other) =>
          `${answerName(other.label)} (${counted(other.rows, 'row')}${other.was === null ? '' : `, was ${whole(other.was)}`})`,
      );
  const [lost, taken] = [grown(missedAs), grown(takenFrom)];
  const parts = [
    lost.length > 0 && `is predicted as ${listOf(lost)}`,
    taken.length > 0 && `is wrongly given to ${listOf(taken)}`,
  ].filter(Boolean);
  return parts.length > 0 ? `${quote(label)} ${parts.join(', and ')}.` : '';
}

/** In label sets no label takes another's place, so each is only missed or wrongly given. */
export function labelSentence(label: string, result: ClassResult): string {
  const { baseline, candidate } = comparedScores(result);
  const [before, now] = [baseline, candidate].map((scores) => scores?.classes.find((item) => item.label === label));
  const told = (name: 'recall' | 'precision'): string =>
    `${percent(1 - now![name])}${before ? ` (was ${percent(1 - before[name])})` : ''}`;
  return `${quote(label)} is missed in ${told('recall')} of its rows, and is wrong in ${told('precision')} of those it is given to.`;
}

function matrix(result: ClassResult, classes: string[]): TableBlock {
  const { baseline, candidate } = comparedScores(result);
  const countIn = (scores: typeof baseline, truth: string, predicted: string): number | undefined => {
    const { labels = [], counts = [] } = scores?.confusion ?? {};
    return counts[labels.indexOf(truth)]?.[labels.indexOf(predicted)];
  };
  const restIn = (scores: typeof baseline, truth: string): number | undefined => {
    const support = scores?.confusion && scores.classes.find(({ label }) => label === truth)?.support;
    return support ? classes.reduce((left, label) => left - (countIn(scores, truth, label) ?? 0), support) : undefined;
  };
  const hasRest = classes.some((truth) => restIn(candidate, truth)! > 0.01);
  const rows = classes.map((truth) => [
    quote(truth),
    ...classes.map((label) => withBefore(countIn(candidate, truth, label) ?? 0, countIn(baseline, truth, label))),
    ...(hasRest ? [withBefore(restIn(candidate, truth)!, restIn(baseline, truth))] : []),
  ]);
  const head = ['Truth ↓ Predicted →', ...classes.map(quote), ...(hasRest ? ['No class'] : [])];
  return { kind: 'table', title: 'Confusion matrix', head, rows, leftColumns: 1, isDrawn: true };
}

export function confusionBlocks(result: ClassResult, most: number): Block[] {
  const { candidate } = comparedScores(result);
  if (!candidate.confusion) return [];
  const classes = candidate.classes.filter(({ support }) => support > 0).map(({ label }) => label);
  const missing = paragraph(
    candidate.missing > 0 && `${counted(candidate.missing, 'row')} had no prediction, which counts as wrong.`,
  );
  if (classes.length <= FEW_CLASSES && candidate.classes.length <= candidate.confusion.labels.length)
    return [matrix(result, classes), ...missing];
  const cell = (list: Confused[]): string => [...partners(list, most), ...(list.length > most ? ['…'] : [])].join(', ');
  const rows = result.classErrors
    .filter(({ missedAs, takenFrom }) => missedAs.length + takenFrom.length > 0)
    .map(({ label, missedAs, takenFrom }) => [quote(label), cell(missedAs), cell(takenFrom)]);
  if (rows.length === 0) return paragraph('Every prediction is right.');
  return [
    {
      kind: 'table',
      title: 'What each class is confused with',
      head: ['Class', 'Predicted as (rows)', 'Wrongly given to (rows)'],
      rows,
      leftColumns: 3,
    },
    ...missing,
  ];
}
