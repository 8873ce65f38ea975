// Settles which row is which: checks the ids, and matches the rows of several repeats.
import { textAt } from '../../columns/packed-text.js';
import type { RowIds } from '../../model/run.js';
import { UserError } from '../../text/errors.js';
import { quote, quoteAll, sensitive } from '../../text/prose.js';
import type { Collector } from './collector.js';
import type { Dataset } from './dataset.js';
import { placeOf } from './place.js';
import { lineUpByIds, requireSameSizes, SAME_ROWS, splitRepeats } from './repeats.js';
import type { IdsBuilder } from './row-ids.js';
import type { Duplicate } from './sort-keys.js';

const ID_ADVICE = 'Give every row an id of its own, or set `id-column` to other columns or to `none`.';

function duplicateId(collector: Collector, [one, other]: Duplicate, rows: Uint32Array | undefined): UserError {
  const pair = rows ? [rows[one]!, rows[other]!] : [one, other];
  const { pages } = collector.ids.packer;
  const [first, second] = pages.length > 0 ? pair.map((row) => textAt(pages, row)) : [];
  const [there, here] = pair.map((row) => placeOf(collector, row)) as [string, string];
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

/** An unnamed index, or a column shared with the truth file, is an id only if it proves to be one. */
function isTentative({ plan }: Collector): boolean {
  return plan.idFrom === 'index' || plan.idFrom === 'sharing';
}

/** `builder` holds the ids of `rows`, or of all. */
function idsOf(collector: Collector, builder: IdsBuilder, rows?: Uint32Array): RowIds | null {
  const { firstEmpty } = collector.ids.packer;
  if (firstEmpty !== undefined) {
    if (isTentative(collector)) return null;
    throw new UserError('bad-id', `${placeOf(collector, firstEmpty)}: the id is missing. ${ID_ADVICE}`);
  }
  const ids = builder.finish();
  // Whoever names a column as the id says that its numbers stay with their rows.
  if (!Array.isArray(ids)) return collector.plan.idFrom === 'setting' ? { ...ids, counting: false } : ids;
  if (isTentative(collector)) return null;
  throw duplicateId(collector, ids, rows);
}

/** Null if the ids only number the lines of the whole table. */
function lineUp(collector: Collector, ids: RowIds, repeats: Uint32Array[]): Uint32Array[] | null {
  const lined = [repeats[0]!];
  for (const rows of repeats.slice(1)) {
    if (collector.ids.areSameAt(rows, repeats[0]!)) {
      lined.push(rows);
      continue;
    }
    const own = collector.ids.sortedAt(rows);
    if (Array.isArray(own)) throw duplicateId(collector, own, rows);
    const found = lineUpByIds(ids, own, rows);
    if (typeof found !== 'number') lined.push(found);
    else if (collector.ids.isCounting() && collector.plan.idFrom !== 'setting') return null;
    else
      throw new UserError('rows-differ', `${placeOf(collector, found)}: the first repeat lacks this id. ${SAME_ROWS}`);
  }
  return lined;
}

export function identify(collector: Collector): Pick<Dataset, 'ids' | 'repeats' | 'keySequence'> {
  const { idFrom } = collector.plan;
  const repeats = splitRepeats(collector);
  if (repeats) requireSameSizes(collector, repeats);
  if (idFrom === null) return { ids: null, repeats, keySequence: null };
  const builder = repeats ? collector.ids.only(repeats[0]!) : collector.ids;
  const keySequence = idFrom === 'sharing' ? builder.sequence() : null;
  const ids = idsOf(collector, builder, repeats?.[0]);
  const lined = ids && repeats && lineUp(collector, ids, repeats);
  return { ids: repeats && !lined ? null : ids, repeats: lined ?? repeats, keySequence };
}
