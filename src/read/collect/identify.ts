// Settles which row is which: checks the ids, and matches the rows of several repeats.
import { duplicateId, ID_ADVICE, sortedIds, trySorting, type RowIds, type SortedIds } from '../../model/ids.js';
import { UserError } from '../../text/errors.js';
import type { Collector } from './collector.js';
import type { Dataset } from './dataset.js';
import { placeOf } from '../../model/place.js';
import { lineUpByIds, requireSameSizes, SAME_ROWS, splitRepeats } from './repeats.js';
import type { IdsBuilder } from './row-ids.js';
import type { Duplicate } from '../../columns/sort-keys.js';

/** `rows` are those that the pair counts among, if not all. */
function duplicateAmong({ ids, spans }: Collector, [one, other]: Duplicate, rows: Uint32Array | undefined): UserError {
  return duplicateId({ text: ids.packer.pages, spans }, rows ? [rows[one]!, rows[other]!] : [one, other]);
}

/** An unnamed index, or a column shared with the truth file, is an id only if it proves to be one. */
function isTentative({ plan }: Collector): boolean {
  return plan.idFrom === 'index' || plan.idFrom === 'sharing';
}

/** `builder` holds the ids of `rows`, or of all. */
function idsOf(collector: Collector, builder: IdsBuilder, defersSort: boolean, rows?: Uint32Array): RowIds | null {
  const { firstEmpty } = collector.ids.packer;
  if (firstEmpty !== undefined) {
    if (isTentative(collector)) return null;
    throw new UserError('bad-id', `${placeOf(collector, firstEmpty)}: the id is missing. ${ID_ADVICE}`);
  }
  // Ids that count the rows cannot repeat.
  const canWait = defersSort && (!isTentative(collector) || builder.isCounting());
  const unsorted = builder.unsorted(collector.spans);
  const ids = canWait ? unsorted : trySorting(unsorted);
  // Whoever names a column as the id says that its numbers stay with their rows.
  if (!Array.isArray(ids)) return collector.plan.idFrom === 'setting' ? { ...ids, counting: false } : ids;
  if (isTentative(collector)) return null;
  throw duplicateAmong(collector, ids, rows);
}

/** Null if the ids only number the lines of the whole table. */
function lineUp(collector: Collector, ids: SortedIds, repeats: Uint32Array[]): Uint32Array[] | null {
  const lined = [repeats[0]!];
  for (const rows of repeats.slice(1)) {
    if (collector.ids.areSameAt(rows, repeats[0]!)) {
      lined.push(rows);
      continue;
    }
    const own = collector.ids.sortedAt(rows);
    if (Array.isArray(own)) throw duplicateAmong(collector, own, rows);
    const found = lineUpByIds(ids, own, rows);
    if (typeof found !== 'number') lined.push(found);
    else if (collector.ids.isCounting() && collector.plan.idFrom !== 'setting') return null;
    else
      throw new UserError('rows-differ', `${placeOf(collector, found)}: the first repeat lacks this id. ${SAME_ROWS}`);
  }
  return lined;
}

export function identify(collector: Collector, defersSort: boolean): Pick<Dataset, 'ids' | 'repeats' | 'keySequence'> {
  const { idFrom } = collector.plan;
  const repeats = splitRepeats(collector);
  if (repeats) requireSameSizes(collector, repeats);
  if (idFrom === null) return { ids: null, repeats, keySequence: null };
  const builder = repeats ? collector.ids.only(repeats[0]!) : collector.ids;
  const keySequence = idFrom === 'sharing' ? builder.sequence() : null;
  const ids = idsOf(collector, builder, defersSort && !repeats, repeats?.[0]);
  const lined = ids && repeats && lineUp(collector, sortedIds(ids), repeats);
  return { ids: repeats && !lined ? null : ids, repeats: lined ?? repeats, keySequence };
}
