import { existsSync, readFileSync } from 'node:fs';
import { DEFAULT_CONFIG, parseConfig, type Config } from '../settings/config.js';
import { messageOf, UserError } from '../text/errors.js';
import { quote } from '../text/prose.js';

function textOf(file: string): string {
  try {
    return readFileSync(file, 'utf8');
  } catch (error) {
    throw new UserError('no-file', `The config file ${quote(file)} cannot be read: ${quote(messageOf(error))}.`);
  }
}

/** The file that `--config` names, or else the current folder's, if it has one. */
export async function readConfig(named: string | undefined): Promise<Config | null> {
  const file = named ?? DEFAULT_CONFIG;
  if (existsSync(file)) return parseConfig(textOf(file), file);
  if (named === undefined) return null;
  throw new UserError('no-file', `\`--config\` names ${quote(named)}, which does not exist. Check the path.`);
}
