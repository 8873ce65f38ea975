// What the models of a step share, and each one's own settings.
import { context } from '@actions/github';
import type { Job, Surroundings } from '../pipeline/job.js';
import { together } from '../pipeline/together.js';
import { keysFor, modelsOf } from '../settings/config.js';
import { parseSettings, parseTable, textsOf, type ActionSettings } from '../settings/parse.js';
import { ACTION_SETTINGS, SETTINGS } from '../settings/table.js';
import { ahead } from '../store/ahead.js';
import type { Repository } from '../store/repository.js';
import type { Api } from './api.js';
import { restCi } from './ci.js';
import { readConfig, type ConfigFile } from './config-file.js';
import { deletesRef, readEvent } from './event.js';
import type { LivePull } from './live-pull.js';
import { restRepository } from './repository.js';
import { runArtifacts, type RunArtifacts } from './run-artifacts.js';
import { isEnterpriseServer, warn } from './runner.js';

/** Settings by their camel-case keys, not yet parsed. */
export type Written = Record<string, unknown>;

export interface Setup {
  api: Api;
  scratch: string;
  artifacts: RunArtifacts;
  surroundings: Omit<Surroundings, 'inputs'>;
  file: ConfigFile;
  /** The step's inputs alone. */
  given: Written;
  isMany: boolean;
  models: Written[];
}

export function actionSettings(written: Written): ActionSettings {
  const inputs = parseTable(ACTION_SETTINGS, keysFor(ACTION_SETTINGS, written));
  return { ...inputs, upload: inputs.upload && !isEnterpriseServer(), record: deletesRef() ? false : inputs.record };
}

/** The settings that belong to no one model. */
export function topLevel({ config }: ConfigFile, given: Written): Written {
  return modelsOf(config && { ...config, models: null }, given).models[0]!;
}

/** Asks for what the inputs alone say will be needed, without waiting for the config file. */
function startEarly(repository: Repository, artifacts: RunArtifacts, given: Written): void {
  const { command, artifact, storeBranch } = actionSettings(given);
  if (command !== 'gate') return;
  const isUnset = (key: string): boolean => textsOf(given[key]).length === 0;
  if (isUnset('baseline')) void ahead(repository.seenTip?.(storeBranch));
  // With neither input the config file names the predictions, and those are mostly in artifacts.
  if ((artifact !== undefined || isUnset('predictions')) && !isEnterpriseServer()) void ahead(artifacts.list());
}

export async function setUp(
  api: Api,
  given: Written,
  config: string | undefined,
  scratch: string,
  pull?: LivePull,
): Promise<Setup> {
  const repository = restRepository(api);
  const artifacts = runArtifacts(api, context.runId, scratch);
  startEarly(repository, artifacts, given);
  const [event, file] = await together(
    () => readEvent(api),
    () => readConfig(repository, context.sha, config),
  );
  const surroundings = { repository, ci: restCi(api, scratch, pull), event, configFile: file.path, warn };
  return { api, scratch, artifacts, surroundings, file, given, ...modelsOf(file.config, given) };
}

export function jobOf({ surroundings }: Setup, written: Written): Omit<Job, 'files'> {
  const inputs = actionSettings(written);
  return {
    ...surroundings,
    inputs,
    settings: parseSettings(keysFor(SETTINGS, written), !surroundings.event.isPrivate),
  };
}
