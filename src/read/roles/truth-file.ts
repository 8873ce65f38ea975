// Lines a separate truth file up with the predictions.
import { UserError } from '../../errors.js';
import { matchKeys } from '../../ids.js';
import { textAt } from '../../packed-text.js';
import { counted, quote } from '../../prose.js';
import type { RowIds } from '../../run.js';
import { areEqual } from '../../typed-arrays.js';
import { placeOf, type Dataset } from '../collect/dataset.js';

const MUST_MATCH = 'Both files must have the same rows, after any `where`.';

/** For each row of `data`, the row of `other` with its id. */
function rowsIn(other: Dataset, data: Dataset): Uint32Array {
  const [ids, otherIds] = [data.ids!, other.ids!];
  const rows = new Uint32Array(data.rows).fill(other.rows);
  matchKeys(ids.keys, otherIds.keys, (key, match) => (rows[ids.rows[key]!] = otherIds.rows[match]!));
  const lonely = rows.indexOf(other.rows);
  if (lonely < 0) return rows;
  throw new UserError(
    `${placeOf(data, lonely)}: this id is not in ${quote(other.header.file)}. ${MUST_MATCH}`,
    `The id is ${quote(textAt(ids.text, lonely))}.`,
  );
}

function joinById(data: Dataset, truthData: Dataset): Uint32Array {
  const truthRows = rowsIn(truthData, data);
  if (truthData.rows > data.rows) rowsIn(data, truthData);
  if (data.ids!.witness === truthData.ids!.witness) return truthRows;
  throw new UserError(
    `${quote(data.header.file)} and ${quote(truthData.header.file)} have different ids that share a 64-bit hash. ${MUST_MATCH}`,
  );
}

function inSameOrder(a: RowIds, b: RowIds): boolean {
  return a.witness === b.witness && areEqual(a.rows, b.rows);
}

/** For each row of the predictions, its row in the truth file. Null if they are in the same order. */
export function joinTruthFile(data: Dataset, truthData: Dataset): Uint32Array | null {
  const [ids, truthIds] = [data.ids, truthData.ids];
  const indexes = [data, truthData].filter(({ plan }) => plan.idIsIndex);
  if (ids && truthIds && indexes.length === 0) return joinById(data, truthData);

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
