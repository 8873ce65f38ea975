// Lines a separate truth file up with the predictions.
import { UserError } from '../errors.js';
import { matchKeys, textAt } from '../ids.js';
import { counted, quote } from '../prose.js';
import type { RowIds } from '../run.js';
import { placeOf, type Dataset } from './dataset.js';

const MUST_MATCH = 'Both files must have the same rows, after any `where`.';

function unmatched(data: Dataset, row: number, other: Dataset): UserError {
  return new UserError(
    `${placeOf(data, row)}: this id is not in ${quote(other.header.file)}. ${MUST_MATCH}`,
    `The id is ${quote(textAt(data.ids!.text, row))}.`,
  );
}

function joinById(data: Dataset, ids: RowIds, truthData: Dataset, truthIds: RowIds): Uint32Array {
  const found = matchKeys(ids.keys, truthIds.keys);
  if (found.includes(-1)) throw unmatched(data, ids.rows[found.indexOf(-1)]!, truthData);
  if (truthData.rows > data.rows)
    throw unmatched(truthData, truthIds.rows[matchKeys(truthIds.keys, ids.keys).indexOf(-1)]!, data);
  if (ids.witness !== truthIds.witness) {
    throw new UserError(
      `${quote(data.header.file)} and ${quote(truthData.header.file)} have different ids that share a 64-bit hash. ${MUST_MATCH}`,
    );
  }
  const truthRows = new Uint32Array(data.rows);
  for (let key = 0; key < found.length; key++) truthRows[ids.rows[key]!] = truthIds.rows[found[key]!]!;
  return truthRows;
}

function inSameOrder(a: RowIds, b: RowIds): boolean {
  return a.witness === b.witness && a.rows.every((row, key) => row === b.rows[key]);
}

/** For each row of the predictions, its row in the truth file. Null if they are in the same order. */
export function joinTruthFile(data: Dataset, truthData: Dataset): Uint32Array | null {
  const [ids, truthIds] = [data.ids, truthData.ids];
  const indexes = [data, truthData].filter(({ plan }) => plan.idIsIndex);
  if (ids && truthIds && indexes.length === 0) return joinById(data, ids, truthData, truthIds);

  const [ours, theirs] = [quote(data.header.file), quote(truthData.header.file)];
  if (data.rows !== truthData.rows) {
    throw new UserError(
      `${ours} has ${counted(data.rows, 'row')} but ${theirs} has ${counted(truthData.rows, 'row')}. ${MUST_MATCH}`,
    );
  }
  // An index may be the row's identity or just its old position, and the two readings give different results.
  const indexIsPosition =
    indexes.length === 1 &&
    indexes[0]!.ids?.counting === true &&
    !(ids && truthIds && ids.witness === truthIds.witness);
  if (ids && truthIds && !indexIsPosition && !inSameOrder(ids, truthIds)) {
    throw new UserError(
      `The unnamed index differs between ${ours} and ${theirs}. Set \`id-column\` to \`#1\` to join on it, or to \`none\` to join by position.`,
    );
  }
  return null;
}
