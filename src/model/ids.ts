// The ids of a run's rows.
import { textAt, type TextPage } from '../columns/packed-text.js';
import { sortKeys, type Duplicate } from '../columns/sort-keys.js';
import { UserError } from '../text/errors.js';
import { quote, quoteAll, sensitive } from '../text/prose.js';
import { placeOf, type RowSpan } from './place.js';

interface Ids {
  /** Empty for a large baseline. */
  text: TextPage[];
  /** Each id's 64-bit hash as two words. */
  keys: Int32Array;
  /** The sum of an independent hash of every id, which exposes two ids that share a key. */
  checksum: number;
  /** The ids merely number the rows, as a pandas or R index does. */
  counting: boolean;
}

/** Their keys ascend, and all differ. */
export interface SortedIds extends Ids {
  /** The row that each key belongs to. */
  rows: Uint32Array;
}

/** Their keys are in the file's order. If a baseline has the same, it has shown already that all differ. */
export interface UnsortedIds extends Ids {
  rows: null;
  spans: RowSpan[];
}

export type RowIds = SortedIds | UnsortedIds;

export const ID_ADVICE = 'Give every row an id of its own, or set `id-column` to other columns or to `none`.';

export function duplicateId({ text, spans }: Pick<UnsortedIds, 'text' | 'spans'>, pair: Duplicate): UserError {
  const [first, second] = text.length > 0 ? pair.map((row) => textAt(text, row)) : [];
  const [there, here] = pair.map((row) => placeOf({ spans }, row)) as [string, string];
  if (first !== second) {
    return new UserError(
      'bad-id',
      `${here}: this id and the one at ${there} have the same 64-bit hash. Rename either. ${sensitive(`They are ${quoteAll([second!, first!])}.`)}`,
    );
  }
  return new UserError(
    'bad-id',
    `${here}: the id repeats that of ${there}. ${ID_ADVICE} If the file stacks several models or splits, keep one with \`where\`; if it stacks seeds, set \`repeat-column\`. ${first === undefined ? '' : sensitive(`The id is ${quote(first)}.`)}`,
  );
}

const sortedBefore = new WeakMap<UnsortedIds, SortedIds>();

/** Refuses an id that comes twice. The work is done once. */
export function sortedIds(ids: RowIds): SortedIds {
  if (ids.rows) return ids;
  if (!sortedBefore.has(ids)) {
    const keys = ids.keys.slice();
    const rows = sortKeys(keys);
    if (Array.isArray(rows)) throw duplicateId(ids, rows);
    sortedBefore.set(ids, { ...ids, keys, rows });
  }
  return sortedBefore.get(ids)!;
}
