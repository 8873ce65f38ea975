// Flags and the config file → what a command is asked to do.
import { keysFor, modelsOf, type Config } from '../settings/config.js';
import { parseTable, textsOf } from '../settings/parse.js';
import { ACTION_SETTINGS, CLI_SETTINGS, flagName, SETTINGS } from '../settings/table.js';
import { UserError } from '../text/errors.js';
import { quote, quoteAll } from '../text/prose.js';
import type { Arguments } from './arguments.js';
import { readConfig } from './config-file.js';

export interface Request {
  config: Config | null;
  /** The flags. */
  given: Arguments['settings'];
  /** Whether to report as on several models. */
  isMany: boolean;
  /** Each model's settings, not yet parsed, so that a bad one stops only its own model. */
  models: Record<string, unknown>[];
}

const OF_A_VERDICT = [
  ...['baseline', 'against', 'storeBranch', 'paths', 'name'],
  ...['tolerance', 'confidence', 'allowTestSetChange', 'showColumns'],
];
const UNUSED: Record<string, string[]> = {
  record: [...OF_A_VERDICT, 'format'],
  compare: [...OF_A_VERDICT, 'rules', 'sliceBy', 'metricsFile'],
};
/** Given once for all models, these would judge one model's files under another's name. */
const OF_ONE_MODEL = ['predictions', 'baseline', 'metricsFile'];

function refuseUnused(command: string, given: object, config: Config | null): void {
  const unused = UNUSED[command]?.find((key) => key in given && !(key === 'name' && config?.models));
  if (unused !== undefined)
    throw new UserError(
      'bad-setting',
      `\`${command}\` does not use \`--${flagName(unused)}\`. Leave it out, or run \`check\`.`,
    );
}

function requireOneModel(command: string, given: Arguments['settings'], { fileName, models }: Config): void {
  const key = OF_ONE_MODEL.find((name) => textsOf(given[name]).length > 0);
  if (command === 'check' && key === undefined) return;
  const flag = key === 'predictions' ? 'predictions on the command line are' : `\`--${flagName(key ?? '')}\` is`;
  const subject = command === 'check' ? flag : `\`${command}\` is`;
  const names = models!.map(({ name }) => name);
  throw new UserError(
    'bad-setting',
    `${quote(fileName)} has several models, but ${subject} for one. Pick it with \`--name\`, from ${quoteAll(names, 40)}.`,
  );
}

export async function requestOf(command: string, { settings: given, own }: Arguments): Promise<Request> {
  if (given.against && given.baseline)
    throw new UserError('bad-setting', '`--against` and `--baseline` each say what to compare with. Give only one.');
  const config = await readConfig(parseTable(CLI_SETTINGS, keysFor(CLI_SETTINGS, given)).config);
  refuseUnused(command, { ...given, ...own }, config);
  const { isMany, models } = modelsOf(config, given);
  if (models.length > 1) requireOneModel(command, given, config!);
  const used = models.map((model) => {
    const entries = Object.entries(keysFor({ ...SETTINGS, ...ACTION_SETTINGS, ...CLI_SETTINGS }, model));
    const kept = Object.fromEntries(entries.filter(([key]) => !UNUSED[command]?.includes(key)));
    // The file's predictions are shards of one model, and `compare` would take each for a model.
    return command === 'compare' ? { ...kept, predictions: given.predictions } : kept;
  });
  return { config, given, isMany, models: used };
}

/** Whether an error of this model may quote a row. */
export function showsRows({ rowDetails }: Record<string, unknown>): boolean {
  return !textsOf(rowDetails).some((text) => SETTINGS.rowDetails.kind.parse(text) === false);
}
