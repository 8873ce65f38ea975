import { UserError } from '../text/errors.js';
import { directionOf, findMetric, metricNamed } from '../metrics/definitions.js';
import { quote, quoteAll, whole } from '../text/prose.js';
import type { Direction } from '../model/result.js';
import { BUILT_IN, isBound, isInRange } from './rule.js';
import { flagName, SETTINGS, type ACTION_SETTINGS, type Setting } from './table.js';

type Parsed<Table> = {
  [Key in keyof Table]: Table[Key] extends Setting<infer Value, infer Shape>
    ? { one: Value; optional: Value | undefined; list: Value[] }[Shape]
    : never;
};

type GivenSettings = Parsed<typeof SETTINGS>;

/** Settings as they were written, under the names that the action gives them. */
export type SettingTexts = Record<string, string[]>;

export type Settings = Omit<GivenSettings, 'rowDetails' | 'direction'> & {
  direction: Direction;
  /** The columns whose slices a report lists. `sliceBy` also has those that only a rule's `where` reads. */
  listedSlices: string[];
  rowDetails: boolean;
  /** Those that bear on the verdict and were set, for a snapshot to keep. */
  texts: SettingTexts;
};
export type ActionSettings = Parsed<typeof ACTION_SETTINGS>;

type Given<Value> = Value extends unknown[] ? string | readonly string[] : Value;

/** The settings in camel case. A list is an array, or a string for a single item. */
export type Options = { [Key in Exclude<keyof GivenSettings, 'positiveClass'>]?: Given<GivenSettings[Key]> } & {
  positiveClass?: string | number | boolean;
};

/** Also bounds the time that any pattern here can take. */
const LONGEST_VALUE = 4096;

/** These say where the files are and what a report shows, but cannot change a verdict. */
const NO_BEARING = ['predictions', 'name', 'showColumns', 'rowDetails'] as const;

export function textsOf(given: unknown): string[] {
  return [given ?? []]
    .flat()
    .map((item: unknown) => String(item).trim())
    .filter((item) => item !== '');
}

function parseSetting(name: string, setting: Setting, given: unknown): unknown {
  const texts = textsOf(given);
  if (texts.some(({ length }) => length > LONGEST_VALUE))
    throw new UserError(
      'bad-setting',
      `\`${name}\` has a value of more than ${whole(LONGEST_VALUE)} characters. Shorten it.`,
    );
  if (texts.length === 0 && setting.default !== undefined) texts.push(setting.default);
  if (texts.length > 1 && setting.shape !== 'list') {
    throw new UserError('bad-setting', `\`${name}\` takes one value, but got ${quoteAll(texts)}.`);
  }
  const values = texts.map((item) => {
    const value = setting.kind.parse(item);
    if (value === undefined)
      throw new UserError('bad-setting', `\`${name}\` is ${quote(item)}. It must be ${setting.kind.expected}.`);
    return value;
  });
  return setting.shape === 'list' ? values : values[0];
}

export function parseTable<Table extends Record<string, Setting>>(
  table: Table,
  given: Record<string, unknown>,
): Parsed<Table> {
  const unknown = Object.keys(given).find((key) => !Object.hasOwn(table, key));
  if (unknown !== undefined) {
    throw new UserError(
      'bad-setting',
      `${quote(unknown)} is no setting. The settings are ${quoteAll(Object.keys(table), 40)}.`,
    );
  }
  const entries = Object.entries(table).map(([key, setting]) => [
    key,
    parseSetting(flagName(key), setting, given[key]),
  ]);
  return Object.fromEntries(entries) as Parsed<Table>;
}

/** Returns which way is better. */
function checkMainGate({ metric, direction, tolerance }: GivenSettings): Direction {
  const known = directionOf(metric);
  const refuse = (problem: string): UserError => new UserError('bad-setting', problem);
  if (!isInRange(metric, 'drop', tolerance))
    throw refuse(`\`tolerance\` is ${quote(String(tolerance))}. It must be a number from 0 to 1, such as \`0.01\`.`);
  if (direction !== undefined && direction !== known && findMetric(metric))
    throw refuse(`\`direction\` is ${quote(direction)}, but for ${quote(metric)} ${known!} is better. Leave it out.`);
  const better = direction ?? known;
  if (better !== undefined) return better;
  throw refuse(
    `\`metric\` is ${quote(metric)}, which is not built in. If it is the path of a figure, set \`direction\` to \`higher\` or \`lower\`. ${BUILT_IN}.`,
  );
}

export function parseSettings(given: Record<string, unknown>, isPublic = false): Settings {
  const settings = parseTable(SETTINGS, given);
  const rankedBySlice = settings.rules.find(
    (rule) => !isBound(rule) && (rule.by ?? rule.where) !== null && metricNamed(rule.metric).needs === 'scores',
  );
  if (rankedBySlice) {
    throw new UserError(
      'bad-setting',
      `The rule ${quote(rankedBySlice.text)} cannot be judged, because a baseline keeps no scores by slice. Use a floor, or leave out \`by\` and \`where\`.`,
    );
  }
  const listedSlices = [...new Set([...settings.sliceBy, ...settings.rules.flatMap((rule) => rule.by ?? [])])];
  const filtered = settings.rules.flatMap((rule) => rule.where?.column ?? []);
  const rowDetails = settings.rowDetails === 'auto' ? !isPublic : settings.rowDetails;
  const texts = Object.entries<Setting>(SETTINGS).flatMap(([key, { default: fallback }]) => {
    const written = textsOf(given[key]);
    const isSet = written.length > 0 && written.join() !== fallback;
    return isSet && !NO_BEARING.some((other) => other === key) ? [[flagName(key), written] as const] : [];
  });
  return {
    ...settings,
    direction: checkMainGate(settings),
    rowDetails,
    texts: Object.fromEntries(texts),
    listedSlices,
    sliceBy: [...new Set([...listedSlices, ...filtered])],
  };
}

/** A snapshot's settings, to read and judge today's files by. Null if this release cannot make sense of them. */
export function settingsFrom(texts: SettingTexts, today: Settings): Settings | null {
  const given = Object.keys(SETTINGS).map((key) => [key, texts[flagName(key)]]);
  const kept = NO_BEARING.map((key) => [key, today[key]]);
  try {
    return parseSettings(Object.fromEntries([...given, ...kept]) as Record<string, unknown>);
  } catch (error) {
    if (error instanceof UserError) return null;
    throw error;
  }
}

/** The first metric in use that takes scores for probabilities. */
export function probabilityMetric({ metric, rules }: Settings): string | undefined {
  return [metric, ...rules.map((rule) => rule.metric)].find((name) => metricNamed(name).needsProbabilities);
}

/** Judging needs more than recording does: a class for every metric that is about one. Figures have no classes. */
export function requirePositiveClass({ positiveClass, metric, rules }: Settings): void {
  const needy = [{ metric, label: null }, ...rules].find((rule) => {
    const { covers, needs } = metricNamed(rule.metric);
    return covers === 'class' && (needs === 'scores' || rule.label === null);
  });
  if (positiveClass === undefined && needy) {
    throw new UserError(
      'bad-setting',
      `\`positive-class\` is not set, and \`${needy.metric}\` is about one class. Name that class, such as \`fraud\` or \`1\`, or use a metric over all classes, such as \`macro-f1\`.`,
    );
  }
}
