// A config file, and how its settings combine with inputs or flags.
import { UserError } from '../text/errors.js';
import { quote, quoteAll } from '../text/prose.js';
import type { Config } from './config-yaml.js';
import { parseTable, textsOf } from './parse.js';
import { SETTINGS } from './table.js';

export type { Config };

/** Settings by their camel-case keys, not yet parsed. */
type Unparsed = Record<string, unknown>;

export const DEFAULT_CONFIG = 'f1-gate.yml';

export async function parseConfig(text: string, fileName: string): Promise<Config> {
  return (await import('./config-yaml.js')).configFrom(text, fileName);
}

/** Later layers win, but `paths` add up. */
function merged(...layers: Unparsed[]): Unparsed {
  const paths = [...new Set(layers.flatMap((layer) => textsOf(layer.paths)))];
  return Object.assign({}, ...layers, paths.length > 0 ? { paths } : {}) as Unparsed;
}

/** The settings of each model to gate. Those of a model under `models` have its `name` as a string. */
export function modelsOf(config: Config | null, given: Unparsed): { isMany: boolean; models: Unparsed[] } {
  const set = Object.fromEntries(Object.entries(given).filter(([, value]) => textsOf(value).length > 0));
  if (!config?.models) return { isMany: false, models: [merged(config?.settings ?? {}, set)] };
  const models = config.models.map(({ name, settings }) => {
    const model = merged(config.settings, settings, set, { name });
    // Shared paths do not say where a model's own code is, so without its own it is always needed.
    return textsOf(settings.paths).length > 0 ? model : { ...model, paths: [] };
  });
  if (set.name === undefined) return { isMany: true, models };

  const { name } = parseTable({ name: SETTINGS.name }, { name: set.name });
  const names = config.models.map((model) => model.name);
  if (names.includes(name)) return { isMany: false, models: [models[names.indexOf(name)]!] };
  throw new UserError(
    'bad-setting',
    `\`name\` is ${quote(name)}, but ${quote(config.fileName)} has no such model. It has ${quoteAll(names, 40)}.`,
  );
}

/** The part of `record` that `table` knows. */
export function keysFor(table: object, record: Unparsed): Unparsed {
  return Object.fromEntries(Object.entries(record).filter(([key]) => Object.hasOwn(table, key)));
}
