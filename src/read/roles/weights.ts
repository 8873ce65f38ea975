// How much each row counts.
import { firstOutside, sumOf } from '../../columns/typed-arrays.js';
import type { Settings } from '../../settings/parse.js';
import { UserError } from '../../text/errors.js';
import { quote } from '../../text/prose.js';
import { numbersIn } from '../collect/column.js';
import type { Dataset } from '../collect/dataset.js';
import { columnError, mention } from '../collect/header.js';
import { doubtfulRow } from '../collect/weight-column.js';
import { squash } from '../collect/names.js';
import { placeOf } from '../../model/place.js';

/** Metrics multiply sums of weights, and the products must stay within what a double holds. */
const [LEAST_SUM, MOST_SUM] = [1e-50, 1e50];

export function readWeights(data: Dataset, position: number): Float64Array {
  const title = mention(data.header, position);
  const weights = numbersIn(data.columns.get(position)!);
  const bad = weights ? (doubtfulRow(data.columns.get(position)!) ?? firstOutside(weights, 0, Number.MAX_VALUE)) : 0;
  if (!weights || bad >= 0) {
    throw new UserError(
      'bad-weight',
      `${placeOf(data, bad)}: the weight in ${title} is ${weights && weights[bad]! < 0 ? 'negative' : 'missing, or no plain number'}. Write a number of 0 or more without a thousands separator, or set \`weight-column\` to \`none\`.`,
    );
  }
  const sum = sumOf(weights);
  if (sum >= LEAST_SUM && sum <= MOST_SUM) return weights;
  throw columnError(
    data.header,
    `the weights in ${title} add up to ${sum === 0 ? 'zero' : 'an extreme'}. Rescale them.`,
  );
}

/** A column called `weight` may as well be a feature, so it is pointed out and not used. */
export function unusedWeightNotes({ header, plan }: Dataset, { weightColumn }: Settings): string[] {
  const position = plan.rest.find((at) => /^weights?$/.test(squash(header.names[at]!)));
  if (position === undefined || weightColumn !== undefined) return [];
  return [`The column ${quote(header.names[position]!)} is not used. To weight the rows by it, set \`weight-column\`.`];
}
