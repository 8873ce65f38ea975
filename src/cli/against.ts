// `f1-gate check --against`: each model's verdict as CI would give it, from what the clone holds.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { ModelReport } from '../model/result.js';
import { droppedAgainst, evaluateAgainst, surroundingsOf } from '../pipeline/against.js';
import { isNeeded, skipped } from '../pipeline/needed.js';
import { hasAnyFile, workspaceOf } from '../pipeline/workspace.js';
import { findFiles } from '../read/files.js';
import { DEFAULT_CONFIG, keysFor, modelsOf, parseConfig, type Config } from '../settings/config.js';
import { parseSettings, parseTable, textsOf, type ActionSettings } from '../settings/parse.js';
import { ACTION_SETTINGS, flagName, SETTINGS } from '../settings/table.js';
import { trackedText } from '../store/tracked-files.js';
import { UserError } from '../text/errors.js';
import { openClone, type LocalClone } from './clone.js';
import type { Request } from './request.js';

type Written = Record<string, unknown>;

export interface Checker {
  check: (model: Written) => Promise<ModelReport>;
  /** The models that the base's config file has and this one lacks. */
  dropped: () => Promise<ModelReport[]>;
}

const inputsOf = (model: Written): ActionSettings => parseTable(ACTION_SETTINGS, keysFor(ACTION_SETTINGS, model));
const nameOf = ({ name }: Written): string => parseTable({ name: SETTINGS.name }, { name }).name;

/** Every model of a config file, also where `--name` picks one. */
function allModels(config: Config | null, given: Written): Written[] {
  return modelsOf(config, config?.models ? { ...given, name: undefined } : given).models;
}

/** Null if the base has none, or a broken one, which a change must be able to repair. */
async function configAtBase({ repository, base, configFile }: LocalClone): Promise<Config | null> {
  const text = await trackedText(repository, base, configFile);
  try {
    return text === '' ? null : await parseConfig(text, configFile);
  } catch (error) {
    if (error instanceof UserError) return null;
    throw error;
  }
}

function editedSettings(before: Written, now: Written): string[] {
  return Object.keys({ ...before, ...now })
    .filter((key) => textsOf(before[key]).join('\n') !== textsOf(now[key]).join('\n'))
    .map(flagName);
}

async function checkModel(clone: LocalClone, model: Written, before: Written): Promise<ModelReport> {
  const settings = parseSettings(keysFor(SETTINGS, model));
  const job = { ...(await surroundingsOf(clone, inputsOf(model), settings.name)), settings };
  if (!(await hasAnyFile(settings.predictions)) && !(await isNeeded(job))) return skipped(job);
  const scratch = mkdtempSync(path.join(tmpdir(), 'f1-gate-'));
  try {
    const files = workspaceOf(clone.repository, {
      locate: (setting, pattern) => findFiles(setting, [pattern]),
      predictions: ({ predictions }) => findFiles('predictions', predictions),
      pathInRepository: clone.pathInRepository,
      scratch,
    });
    return await evaluateAgainst(clone, { ...job, files, editedSettings: editedSettings(before, model) });
  } finally {
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  }
}

export async function checkerAgainst(ref: string, { config, given, isMany, models }: Request): Promise<Checker> {
  const clone = await openClone(ref, config?.fileName ?? DEFAULT_CONFIG);
  const isEdited = clone.edits.some((edit) => edit.path === clone.configFile);
  const baseConfig = isEdited ? await configAtBase(clone) : config;
  const before = allModels(baseConfig, given);
  const [baseNames, names] = [baseConfig ? before.map(nameOf) : [], allModels(config, given).map(nameOf)];
  const isPicked = !isMany && given.name !== undefined;
  return {
    check: (model) => checkModel(clone, model, before.find((other) => nameOf(other) === nameOf(model)) ?? {}),
    dropped: async () => (isPicked ? [] : droppedAgainst(clone, inputsOf(models[0]!), baseNames, names)),
  };
}
