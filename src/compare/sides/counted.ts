// A side whose answers can be counted: rows, a count table, or the confusion matrix of a snapshot.
import { gather, rowsByCode } from '../../columns/typed-arrays.js';
import { confusionOf } from '../../metrics/confusion.js';
import { scoreTotalsOf, withoutRowDetails, type ScoreTotals } from '../../metrics/score-totals.js';
import { scoresOf } from '../../metrics/scores.js';
import { classSizes, maskRareAnswers, rowCount, tallyOf } from '../../metrics/tally.js';
import { ENOUGH_ROWS, isPlain, isWeighted, NO_ANSWER, pick, type Answers, type Confusion } from '../../model/rows.js';
import type { Figures } from '../../model/summary.js';
import type { Classes, Side } from './side.js';

export interface Known {
  figures?: Figures;
  /** The same answers, counted already. */
  confusion?: Confusion;
  scores?: ScoreTotals;
  /** Which of the candidate's rows these are. Null or absent for all. */
  rows?: Uint32Array | null;
  /** In place of splitting the answers by the candidate's column. */
  slices?: Side['slices'];
  /** By code, whether an answer is a class, where that is not as in today's truth. */
  isClass?: Uint8Array;
}

const masks = new WeakMap<Classes, Uint8Array>();

export function classMask(classes: Classes): Uint8Array {
  const { labels, classCount, rest } = classes;
  if (!masks.has(classes))
    masks.set(
      classes,
      Uint8Array.from(labels.keys(), (code) => Number(code === rest || (code !== NO_ANSWER && code <= classCount))),
    );
  return masks.get(classes)!;
}

export function countedSide(answers: Answers, classes: Classes, known: Known = {}): Side {
  const { labels, positive } = classes;
  const counted = known.confusion ?? (isPlain(answers) ? answers : confusionOf(answers, classes));
  const tally = { ...tallyOf(counted, labels.length), isClass: known.isClass ?? classMask(classes) };
  const sizes = classSizes(counted, labels.length);
  let cells: Confusion | undefined;
  const confused = (): Confusion => (cells ??= confusionOf(counted, classes));
  let totals = known.scores;
  const scores = (): ScoreTotals => (totals ??= scoreTotalsOf(answers, positive));

  const split: Side['slices'] = ({ codes, values }) => {
    if (answers.kind === 'confusion') return null;
    const groups = rowsByCode(gather(codes, known.rows ?? null), values.length);
    const at = (code: number): Side | null => {
      const side =
        groups[code]!.length > 0 ? countedSide(pick(answers, groups[code]!), classes, { slices: () => null }) : null;
      return side?.rows ? side : null;
    };
    return { at, gone: () => [] };
  };
  return {
    rows: rowCount(counted),
    sizes,
    measure: (metric, code) => metric.measure({ tally, scores, figures: known.figures }, code),
    repeats: [answers],
    confusions: () => [confused()],
    isWeighted: isWeighted(answers),
    weighsNothing: ({ covers }, code) =>
      covers === 'all' ? tally.total === 0 : sizes[code]! > 0 && tally.support[code] === 0,
    slices: known.slices ?? split,
    describe(rowDetails) {
      const confusion = confused();
      const shown = rowDetails ? labels : maskRareAnswers(labels, confusion);
      const ofScores = rowDetails ? scores() : withoutRowDetails(scores(), isWeighted(answers), ENOUGH_ROWS);
      return scoresOf(confusion, shown, positive !== null && sizes[positive]! > 0 ? positive : null, ofScores);
    },
  };
}
