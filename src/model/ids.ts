// The ids of a run's rows.
import { sequenceOf } from '../columns/id-keys.js';
import { textAt, type TextPage } from '../columns/packed-text.js';
import { sortKeys, type Duplicate } from '../columns/sort-keys.js';
import { UserError } from '../text/errors.js';
import { quote, quoteAll, sensitive } from '../text/prose.js';
import { placeOf, type RowSpan } from './place.js';

interface Ids {
  /** A large baseline has none, and a large run may have it only for the rows that a report can show. */
  text: TextPage[];
  /** Each id's 64-bit hash as two words. */
  keys: Int32Array;
  /** The sum of an independent hash of every id, which exposes two ids that share a key. */
  checksum: number;
  /** Each row's part in the low bits of that sum. Empty where `text` is. */
  checks: Uint16Array;
  /** The ids merely number the rows, as a pandas or R index does. */
  counting: boolean;
}

/** Their keys ascend, and all differ. */
export interface SortedIds extends Ids {
  /** The row that each key belongs to. */
  rows: Uint32Array;
  /** Of the keys as they were in the file. */
  sequence: number;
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
  const known = [first, second].find(Boolean);
  const [there, here] = pair.map((row) => placeOf({ spans }, row)) as [string, string];
  if (first && second && first !== second) {
    return new UserError(
      'bad-id',
      `${here}: this id and the one at ${there} have the same 64-bit hash. Rename either. ${sensitive(`They are ${quoteAll([second, first])}.`)}`,
    );
  }
  return new UserError(
    'bad-id',
    `${here}: the id repeats that of ${there}. ${ID_ADVICE} If the file stacks several models or splits, keep one with \`where\`; if it stacks seeds, set \`repeat-column\`. ${known ? sensitive(`The id is ${quote(known)}.`) : ''}`,
  );
}

/** A copy would take 8 bytes a row, so `ids` itself takes the sorted form. */
export function trySorting(ids: UnsortedIds): SortedIds | Duplicate {
  const sequence = sequenceOf(ids.keys);
  const rows = sortKeys(ids.keys);
  return Array.isArray(rows) ? rows : Object.assign(ids as Ids, { rows, sequence });
}

/** Refuses an id that comes twice. */
export function sortedIds(ids: RowIds): SortedIds {
  if (ids.rows) return ids;
  const sorted = trySorting(ids);
  if (Array.isArray(sorted)) throw duplicateId(ids, sorted);
  return sorted;
}

/** The same ids in the same order are sorted only once. */
export function sortedLike(ids: RowIds, others: RowIds | null): SortedIds {
  const hasSameIds = ids.keys.length === others?.keys.length && ids.checksum === others.checksum;
  if (ids.rows || !hasSameIds || !others.rows || sequenceOf(ids.keys) !== others.sequence) return sortedIds(ids);
  return { ...ids, keys: others.keys, rows: others.rows, sequence: others.sequence };
}
