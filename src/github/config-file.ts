// The config file as a commit has it, through the API, so that a gate job needs no checkout.
import path from 'node:path';
import { DEFAULT_CONFIG, modelsOf, parseConfig, type Config } from '../settings/config.js';
import { parseTable } from '../settings/parse.js';
import { SETTINGS } from '../settings/table.js';
import type { Repository } from '../store/repository.js';
import { blobAt } from '../store/tracked-files.js';
import { UserError } from '../text/errors.js';
import { quote, shortSha } from '../text/prose.js';

export interface ConfigFile {
  /** From the root of the repository. */
  path: string;
  /** Undefined, and `config` null, where the commit has no such file. */
  blob: string | undefined;
  config: Config | null;
}

export function configPath(setting: string | undefined): string {
  return path.posix.normalize(setting ?? DEFAULT_CONFIG);
}

async function configIn(repository: Repository, blob: string, file: string): Promise<Config> {
  return parseConfig((await repository.blob(blob)).toString(), file);
}

export async function readConfig(
  repository: Repository,
  commit: string,
  setting: string | undefined,
): Promise<ConfigFile> {
  const file = configPath(setting);
  const blob = await blobAt(repository, commit, file);
  if (blob === undefined && setting !== undefined)
    throw new UserError(
      'no-file',
      `\`config\` names ${quote(setting)}, but the commit ${shortSha(commit)} has no such file. Commit it, and give its path from the root of the repository.`,
    );
  return { path: file, blob, config: blob === undefined ? null : await configIn(repository, blob, file) };
}

export function nameOf({ name }: Record<string, unknown>): string {
  return parseTable({ name: SETTINGS.name }, { name }).name;
}

/** Every model that the file gates, also where the input `name` picks one. */
export function namesIn(config: Config | null, { name }: Record<string, unknown>): string[] {
  return modelsOf(config, config?.models ? {} : { name }).models.map(nameOf);
}

/** The models of the file as `base` has it. None if that is the same file, or no file, or one that gated nothing. */
export async function namesAtBase(
  repository: Repository,
  base: string,
  file: ConfigFile,
  given: Record<string, unknown>,
): Promise<string[]> {
  const blob = await blobAt(repository, base, file.path);
  if (blob === undefined || blob === file.blob) return [];
  try {
    return namesIn(await configIn(repository, blob, file.path), given);
  } catch (error) {
    // The change that repairs a broken file must be able to pass.
    if (error instanceof UserError && error.code === 'bad-setting') return [];
    throw error;
  }
}
