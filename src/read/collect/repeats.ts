// Splits a table that stacks several runs, and lines their rows up with those of the first.
import { matchKeys } from '../../columns/id-keys.js';
import { areEqual, recode, rowsByCode } from '../../columns/typed-arrays.js';
import { UserError } from '../../text/errors.js';
import { counted, quote, whole } from '../../text/prose.js';
import { LIMITS } from '../limits.js';
import { spellColumn } from '../spelling.js';
import type { Collector } from './collector.js';
import { mention } from './header.js';
import { placeOf } from '../../model/place.js';
import type { SortedKeys } from './row-ids.js';

export const SAME_ROWS = 'Every repeat must predict the same rows. If these are folds, use `slice-by` instead.';

/** The rows of each repeat, in the file's order. Null for fewer than two repeats. */
export function splitRepeats(collector: Collector): Uint32Array[] | null {
  const { header, plan } = collector;
  if (plan.repeat === undefined) return null;
  const column = collector.columns.get(plan.repeat)!.finish();
  const title = mention(header, plan.repeat);
  const spelled = column.kind === 'coded' ? spellColumn(column.values) : [];
  const names = [...new Set(spelled)];
  if (column.kind !== 'coded' || names.length > LIMITS.repeats) {
    throw new UserError(
      'past-limit',
      `${quote(header.file)}: column ${title} goes past the limit of ${whole(LIMITS.repeats)} repeats. Set \`repeat-column\` to the column that names each run.`,
    );
  }
  const codes = recode(
    column.codes,
    spelled.map((name) => names.indexOf(name)),
  );
  const repeats = rowsByCode(codes, names.length);
  if (names.includes('')) {
    const place = placeOf(collector, repeats[names.indexOf('')]![0]!);
    throw new UserError('bad-row', `${place}: the repeat in ${title} is missing. Fill it in.`);
  }
  return repeats.length > 1 ? repeats : null;
}

export function requireSameSizes(collector: Collector, repeats: Uint32Array[]): void {
  const first = repeats[0]!;
  const other = repeats.find(({ length }) => length !== first.length);
  if (!other) return;
  throw new UserError(
    'rows-differ',
    `${placeOf(collector, other[0]!)}: the repeat that starts here has ${counted(other.length, 'row')}, but the first has ${whole(first.length)}. ${SAME_ROWS}`,
  );
}

/** A repeat's rows in the order of the first's, or one of its rows whose id the first lacks. */
export function lineUpByIds(first: SortedKeys, own: SortedKeys, rows: Uint32Array): Uint32Array | number {
  if (areEqual(first.keys, own.keys)) {
    const lined = new Uint32Array(rows.length);
    for (let key = 0; key < rows.length; key++) lined[first.rows[key]!] = rows[own.rows[key]!]!;
    return lined;
  }
  const isShared = new Uint8Array(rows.length);
  matchKeys(own.keys, first.keys, (key) => (isShared[key] = 1));
  return rows[own.rows[isShared.indexOf(0)]!]!;
}
