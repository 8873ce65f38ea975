// A setting's dotted path may lead through arrays, whose items are then the rows.
import { UserError } from '../../text/errors.js';
import { quote, whole } from '../../text/prose.js';
import { lineOf } from '../../model/place.js';
import { isRecord, type Batch, type FormatOptions, type Table } from './table.js';

export interface JsonRows {
  rows: Record<string, unknown>[];
  lines: Batch['lines'];
}

/** The keys that lead along `path` to the last array on the way, if there is one. A key may hold dots. */
function keysToArray(value: unknown, path: string): string[] | undefined {
  if (!isRecord(value) || Object.hasOwn(value, path)) return undefined;
  for (const [key, inner] of Object.entries(value)) {
    if (!path.startsWith(`${key}.`)) continue;
    const item: unknown = Array.isArray(inner) ? inner.find(isRecord) : inner;
    const deeper = keysToArray(item, path.slice(key.length + 1));
    if (deeper || (Array.isArray(inner) && item)) return [key, ...(deeper ?? [])];
  }
  return undefined;
}

/** The keys to the rows that the settings point at, in any of `values`. */
export function keysToRows(values: unknown[], { answerNames }: FormatOptions): string[] | undefined {
  const paths = answerNames.filter((name) => name.includes('.'));
  return paths.flatMap((path) => values.map((value) => keysToArray(value, path))).find((keys) => keys);
}

function itemsAt(value: unknown, keys: string[]): unknown[] {
  if (Array.isArray(value)) return value.flatMap((item) => itemsAt(item, keys));
  if (keys.length === 0) return [value];
  return itemsAt(isRecord(value) ? value[keys[0]!] : undefined, keys.slice(1));
}

/** `place` is how a message starts, up to the number. The inner rows of a line keep its number. */
export function innerRows({ rows, lines }: JsonRows, keys: string[], place: string): JsonRows {
  const groups = rows.map((row, at) => {
    const items = itemsAt(row, keys);
    if (items.every(isRecord)) return items;
    throw new UserError(
      'bad-row',
      `${place} ${whole(lineOf(lines, at))}: expected a list of objects at ${quote(keys.join('.'))}.`,
    );
  });
  return { rows: groups.flat(), lines: groups.flatMap((items, at) => items.map(() => lineOf(lines, at))) };
}

/** The keys to a nested object in which `path` names an array: a column, beside the others. */
export function keysToColumns(value: unknown, path: string): string[] | undefined {
  if (!isRecord(value)) return undefined;
  if (Array.isArray(value[path])) return [];
  const key = Object.keys(value).find((name) => path.startsWith(`${name}.`));
  const deeper = key === undefined ? undefined : keysToColumns(value[key], path.slice(key.length + 1));
  return deeper && [key!, ...deeper];
}

/** A column goes by its whole path where a setting does, and else by its name in the row, so that `id` is found. */
export function underPath(table: Table, keys: string[], { settingNames }: FormatOptions): Table {
  const named = (column: string): string => [...keys, column].join('.');
  return {
    ...table,
    columns: table.columns.map((column) => (settingNames.includes(named(column)) ? named(column) : column)),
  };
}
