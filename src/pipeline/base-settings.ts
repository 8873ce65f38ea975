// A change that edits the settings is judged by its base's too.
import type { Result } from '../model/result.js';
import { settingsFrom, type Settings, type SettingTexts } from '../settings/parse.js';
import { baseOfChange } from '../store/find.js';
import type { Lookup } from '../store/lookup.js';
import { differ, fileSetOf } from '../store/paths.js';
import type { Job } from './job.js';
import { textsOf, type Reference } from './reference.js';

/** Workflows can call other workflows and local actions, and all of those live here. */
const WORKFLOW_FOLDER = '.github';
const COLUMNS = ['truthColumn', 'predictionColumn', 'scoreColumn', 'idColumn', 'countColumn'] as const;
const READING = [
  ...COLUMNS,
  'truthFile',
  'threshold',
  'caseSensitive',
  'where',
  'labelPattern',
  'weightColumn',
  'repeatColumn',
  'labelSeparator',
  'labelColumns',
] as const;

export interface BaseSettings {
  settings: Settings;
  baselineRef: string | undefined;
  changed: Result['changedSettings'];
  /** They are an earlier commit's, and the base may have edited them since. */
  mayBeStale: boolean;
}

export interface Change {
  /** Undefined for a run that changes nothing, such as a release. */
  base: string | undefined;
  /** For a run whose base depends on other runs: an entry ahead that failed, or a commit that the default branch has recorded. */
  movedBase: () => Promise<Lookup | undefined>;
  /** `same` also where they differ but this change did not edit them. */
  baseSettings: () => Promise<BaseSettings | 'same' | 'unknown'>;
}

export function once<Value>(work: () => Promise<Value>): () => Promise<Value> {
  let done: Promise<Value> | undefined;
  return () => (done ??= work());
}

/** What a snapshot keeps of this job's settings. */
export function jobTexts({ settings, inputs: { baselineRef } }: Pick<Job, 'settings' | 'inputs'>): SettingTexts {
  return { ...settings.texts, ...(baselineRef !== undefined && { 'baseline-ref': [baselineRef] }) };
}

function copy(keys: readonly (keyof Settings)[], from: Settings, onto: Settings): Settings {
  return { ...onto, ...Object.fromEntries(keys.map((key) => [key, from[key]])) };
}

export const withReadingOf = (from: Settings, onto: Settings): Settings => copy(READING, from, onto);
export const withColumnsOf = (from: Settings, onto: Settings): Settings => copy(COLUMNS, from, onto);

/** Whether both make the same run of the same files. */
export function readAlike(a: Settings, b: Settings): boolean {
  const keys = [...READING, 'positiveClass', 'labelMap', 'sliceBy'] as const;
  return keys.every((key) => JSON.stringify(a[key]) === JSON.stringify(b[key]));
}

export function differences(before: SettingTexts, now: SettingTexts): Result['changedSettings'] {
  return [...new Set([...Object.keys(before), ...Object.keys(now)])]
    .map((name) => ({ name, from: before[name] ?? [], to: now[name] ?? [] }))
    .filter(({ from, to }) => from.join('\n') !== to.join('\n'));
}

function editsSettings({ repository, event, configFile }: Job, base: string): Promise<boolean> {
  return differ(repository, fileSetOf([WORKFLOW_FOLDER], [configFile]), base, event.commit.sha);
}

/** A commit that the workflow passed over is not doubted for an edit of other workflows. */
async function mayBeStale({ repository, event, configFile }: Job, { origin }: Lookup): Promise<boolean> {
  const { how, base, commit } = origin;
  const holders = fileSetOf([], [how === 'ancestor' ? event.workflow : WORKFLOW_FOLDER, configFile]);
  return commit !== undefined && differ(repository, holders, commit, base);
}

function textsOfBase(job: Job, recorded: SettingTexts): SettingTexts {
  const { editedSettings } = job;
  if (!editedSettings) return recorded;
  return Object.fromEntries([
    ...Object.entries(jobTexts(job)).filter(([name]) => !editedSettings.includes(name)),
    ...Object.entries(recorded).filter(([name]) => editedSettings.includes(name)),
  ]);
}

/** `stored` gives the base's result, which a run with a baseline file needs only if it edits the settings. */
export async function changeOf(job: Job, stored: () => Promise<Reference>): Promise<Change> {
  const base = await baseOfChange(job.repository, job.event);
  const isUsual = job.settings.baseline === undefined && job.inputs.baselineRef === undefined;
  const { trigger, ref, defaultRef } = job.event;
  const isSidePush = trigger.kind === 'push' && ref !== defaultRef;
  const canMove = (isSidePush || trigger.kind === 'merge-queue') && job.inputs.baselineRef === undefined;
  const movedBase: Change['movedBase'] = async () => (canMove ? (await stored()).lookup : undefined);
  const isEdited = once(async () => {
    const origin = (await movedBase())?.origin;
    // An edit that failed in an earlier push to a side branch is still in this one, and still unaccepted.
    const since = (isSidePush && isUsual ? origin?.commit : origin?.base) ?? base;
    return since !== undefined && editsSettings(job, since);
  });
  const baseSettings: Change['baseSettings'] = async () => {
    if (!isUsual && !(await isEdited())) return 'same';
    const reference = await stored();
    if (isUsual && !reference.baseline) return 'same';
    const recorded = textsOf(reference);
    const texts = recorded && textsOfBase(job, recorded);
    const changed = texts && differences(texts, jobTexts(job));
    const isStale = await mayBeStale(job, reference.lookup);
    if ((changed?.length === 0 && !isStale) || !(await isEdited())) return 'same';
    const settings = texts && settingsFrom(texts, job.settings);
    if (!settings || !changed?.length) return 'unknown';
    return { settings, baselineRef: texts['baseline-ref']?.[0], changed, mayBeStale: isStale };
  };
  return { base, movedBase, baseSettings: once(baseSettings) };
}
