// Each row's Brier score and log loss, where every class has a probability.
import { firstOutside } from '../../columns/typed-arrays.js';
import { logLossOf } from '../../metrics/calibration.js';
import type { Rows } from '../../model/rows.js';
import { UserError } from '../../text/errors.js';
import { placeOf } from '../../model/place.js';
import type { Context } from './predictions.js';
import { addUpToOne, covers, type ScoreColumn } from './score-columns.js';

function firstImprobable({ values }: ScoreColumn): number {
  return firstOutside(values, 0, 1);
}

export function refuseImprobable(columns: ScoreColumn[], metric: string, { data }: Context): void {
  for (const column of columns) {
    const row = firstImprobable(column);
    if (row < 0) continue;
    throw new UserError(
      'bad-score',
      `${placeOf(data, row)}: the score in ${column.title} is missing or outside 0 to 1, and \`${metric}\` needs probabilities. Write those, not logits or percentages.`,
    );
  }
}

function addLosses(values: Float64Array, truth: Uint16Array, code: number, losses: NonNullable<Rows['losses']>): void {
  for (let row = 0; row < values.length; row++) {
    const isTrue = truth[row] === code;
    losses.brier[row]! += (values[row]! - Number(isTrue)) ** 2;
    if (isTrue) losses.logLoss[row] = logLossOf(values[row]!);
  }
}

/** The columns that the losses are over. With two classes and a positive one, its score says it all. */
export function lossColumns(byClass: ScoreColumn[], positive: number | null, { truth }: Context): ScoreColumn[] {
  // A column such as `prob_max` is named like a class that the truth lacks, but takes no share of the probability.
  const ofTruth = byClass.filter(({ label }) => truth.labels.includes(label!));
  const columns = ofTruth.length === byClass.length || addUpToOne(byClass) ? byClass : ofTruth;
  return columns.length > (positive === null ? 1 : 2) && covers(columns, truth.labels.slice(1)) ? columns : [];
}

export function lossesOf(columns: ScoreColumn[], { data, truth }: Context): Rows['losses'] {
  if (columns.length === 0 || columns.some((column) => firstImprobable(column) >= 0)) return undefined;
  const losses = { brier: new Float64Array(data.rows), logLoss: new Float64Array(data.rows) };
  for (const { values, label } of columns)
    addLosses(values, truth.codes as Uint16Array, truth.labels.indexOf(label!), losses);
  // scikit-learn halves it for two classes, which makes it that of either class.
  return columns.length === 2 ? { ...losses, brier: losses.brier.map((loss) => loss / 2) } : losses;
}
