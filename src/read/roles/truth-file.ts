// Lines a separate truth file up with the predictions.
import { UserError } from '../../text/errors.js';
import { matchKeys } from '../../columns/id-keys.js';
import { textAt } from '../../columns/packed-text.js';
import { counted, listOf, quote, sensitive } from '../../text/prose.js';
import { sortedIds, type RowIds } from '../../model/ids.js';
import { areEqual, countCodes } from '../../columns/typed-arrays.js';
import type { Dataset } from '../collect/dataset.js';
import { placeOf } from '../../model/place.js';
import { mention } from '../collect/header.js';
import type { Chosen } from './choose.js';

export interface Join {
  /** For each row of the predictions, its row in the truth file. Null if they are in the same order. */
  truthRows: Uint32Array | null;
  isById: boolean;
  /** How the files were joined. */
  note: string;
}

const MUST_MATCH = 'Both files must have the same rows, after any `where`.';

/** With repeats, the rows of one. */
function sizeOf({ rows, repeats }: Dataset): number {
  return repeats?.[0]!.length ?? rows;
}

/** For each row of `data`, the row of `other` with its id. */
function rowsIn(other: Dataset, data: Dataset): Uint32Array {
  const [ids, otherIds] = [sortedIds(data.ids!), sortedIds(other.ids!)];
  const rows = new Uint32Array(sizeOf(data)).fill(other.rows);
  matchKeys(ids.keys, otherIds.keys, (key, match) => (rows[ids.rows[key]!] = otherIds.rows[match]!));
  const lonely = rows.indexOf(other.rows);
  if (lonely < 0) return rows;
  throw new UserError(
    'rows-differ',
    `${placeOf(data, data.repeats?.[0]![lonely] ?? lonely)}: this id is not in ${quote(other.header.file)}. ${MUST_MATCH} ${sensitive(`The id is ${quote(textAt(ids.text, lonely))}.`)}`,
  );
}

function joinById(data: Dataset, truthData: Dataset): Uint32Array {
  const truthRows = rowsIn(truthData, data);
  if (truthData.rows > sizeOf(data)) rowsIn(data, truthData);
  if (data.ids!.checksum === truthData.ids!.checksum) return truthRows;
  throw new UserError(
    'bad-id',
    `${quote(data.header.file)} and ${quote(truthData.header.file)} have different ids that share a 64-bit hash. ${MUST_MATCH}`,
  );
}

function inSameOrder(a: RowIds, b: RowIds): boolean {
  return a.checksum === b.checksum && areEqual(sortedIds(a).rows, sortedIds(b).rows);
}

/** Two files of one column whose unknown headings were both taken for rows still have the same length. */
function startsWithHeading({ header }: Dataset, { column: { codes, values } }: Chosen): boolean {
  const sizes = countCodes(codes, values.length, null);
  return header.names.join() === '' && values.length > 2 && sizes[0] === 1 && sizes.lastIndexOf(1) === 0;
}

function checkPositions(data: Dataset, truthData: Dataset, truthColumn: Chosen): void {
  const [ours, theirs] = [quote(data.header.file), quote(truthData.header.file)];
  if (sizeOf(data) !== truthData.rows) {
    throw new UserError(
      'rows-differ',
      `${ours} has ${counted(sizeOf(data), 'row')}${data.repeats ? ' in each repeat' : ''} but ${theirs} has ${counted(truthData.rows, 'row')}. ${MUST_MATCH}`,
    );
  }
  if (data.header.names.join() === '' && startsWithHeading(truthData, truthColumn)) {
    throw new UserError(
      'unclear-columns',
      `${placeOf(truthData, 0)}: this could be a header or the only row of a class. Start the file with the name \`y_true\`, and ${ours} with \`y_pred\`.`,
    );
  }
  if (data.keySequence !== truthData.keySequence) {
    throw new UserError(
      'bad-id',
      `${ours} and ${theirs} both have ${mention(data.header, data.plan.id[0]!)}, in different orders, but it is not unique. Give every row an id of its own, or set \`id-column\` to \`none\` to join by position.`,
    );
  }
  // An index may be the row's identity or just its old position, and the two readings give different results.
  const [ids, truthIds] = [data.ids, truthData.ids];
  if (!ids || !truthIds || inSameOrder(ids, truthIds)) return;
  const indexes = [data, truthData].filter(({ plan }) => plan.idFrom === 'index');
  if (indexes.length === 1 && indexes[0]!.ids!.counting && ids.checksum !== truthIds.checksum) return;
  throw new UserError(
    'unclear-columns',
    `The unnamed index differs between ${ours} and ${theirs}. Set \`id-column\` to \`#1\` to join on it, or to \`none\` to join by position.`,
  );
}

/** From the truth's rows for the first repeat to those for all. */
function forAllRepeats({ rows, repeats }: Dataset, truthRows: Uint32Array | null): Uint32Array | null {
  if (!repeats) return truthRows;
  const all = new Uint32Array(rows);
  for (const own of repeats) for (let row = 0; row < own.length; row++) all[own[row]!] = truthRows?.[row] ?? row;
  return all;
}

export function joinTruthFile(data: Dataset, truthData: Dataset, truthColumn: Chosen): Join {
  const joined = `${quote(data.header.file)} and ${quote(truthData.header.file)} were joined by`;
  if ([data, truthData].every(({ ids, plan }) => ids && plan.idFrom !== 'index')) {
    const key = listOf(data.plan.id.map((position) => mention(data.header, position)));
    return { truthRows: forAllRepeats(data, joinById(data, truthData)), isById: true, note: `${joined} ${key}.` };
  }
  checkPositions(data, truthData, truthColumn);
  return {
    truthRows: forAllRepeats(data, null),
    isById: false,
    note: `${joined} position, so their rows must be in the same order.`,
  };
}
