// A list of scores in one cell is a score for each class, by position.
import { numbersIn } from '../collect/column.js';
import { mention } from '../collect/header.js';
import type { Context } from './predictions.js';
import type { ScoreColumn } from './score-columns.js';

/** The scores in lists, or why they are of no use. A list of one is a score that names no class. */
export function listedScores({ data, truth }: Context): ScoreColumn[] | string {
  const { header, plan } = data;
  const hasPlace = (label: string, width: number): boolean => /^(0|[1-9]\d*)$/.test(label) && Number(label) < width;
  const misfit = plan.scoreLists.find(
    ({ width }) => width > 1 && !truth.labels.slice(1).every((label) => hasPlace(label, width)),
  );
  if (misfit) {
    const { position, width } = misfit;
    return `${mention(header, position)} lists ${width} scores a row, but the classes are not 0 to ${width - 1}, so nothing says which is whose`;
  }
  return plan.scoreLists.flatMap(({ position, width }, at) =>
    [...data.scoreLists[at]!].map(([place, column]) => ({
      position,
      title: width > 1 ? `place ${place} of the ${width} in ${mention(header, position)}` : mention(header, position),
      values: numbersIn(column)!,
      label: width > 1 ? String(place) : null,
    })),
  );
}
