// A side whose answers can be counted: rows, a count table, or the confusion matrix of a snapshot.
import { gather, rowsByCode } from '../../columns/typed-arrays.js';
import { confusionOf } from '../../metrics/confusion.js';
import { rank } from '../../metrics/ranking.js';
import { scoresOf } from '../../metrics/scores.js';
import { classSizes, maskRareAnswers, rowCount, tallyOf } from '../../metrics/tally.js';
import type { Ranking } from '../../model/result.js';
import { pick, type Answers, type Confusion } from '../../model/rows.js';
import type { Figures } from '../../model/summary.js';
import type { Classes, Side } from './side.js';

interface Known {
  figures?: Figures;
  /** The same answers, counted already. */
  confusion?: Confusion;
  ranking?: Ranking | null;
  /** Which of the candidate's rows these are. Null or absent for all. */
  rows?: Uint32Array | null;
  /** In place of splitting the answers by the candidate's column. */
  slices?: Side['slices'];
}

function rankAnswers(answers: Answers, { positive }: Classes): Ranking | null {
  return answers.kind === 'rows' && answers.scores && positive !== null
    ? rank(answers.scores, answers.truth, positive)
    : null;
}

export function countedSide(answers: Answers, classes: Classes, known: Known = {}): Side {
  const { labels, positive } = classes;
  const counted = known.confusion ?? answers;
  const tally = tallyOf(counted, labels.length);
  const sizes = classSizes(counted, labels.length);
  let ranked = known.ranking;
  const ranking = (): Ranking | null => (ranked === undefined ? (ranked = rankAnswers(answers, classes)) : ranked);

  const split: Side['slices'] = ({ codes, values }) => {
    const groups = rowsByCode(gather(codes, known.rows ?? null), values.length);
    const at = (code: number): Side | null => {
      const part = pick(answers, groups[code]!);
      return rowCount(part) > 0 ? countedSide(part, classes, { slices: () => null }) : null;
    };
    return { at, gone: () => [] };
  };
  return {
    rows: rowCount(counted),
    sizes,
    measure: (metric, code) => metric.measure({ tally, ranking, figures: known.figures }, code),
    sample: answers,
    slices: known.slices ?? split,
    describe(rowDetails) {
      const confusion = known.confusion ?? confusionOf(answers, labels.length);
      const shown = rowDetails ? labels : maskRareAnswers(labels, confusion);
      return scoresOf(confusion, shown, positive !== null && sizes[positive]! > 0 ? positive : null, ranking());
    },
  };
}
