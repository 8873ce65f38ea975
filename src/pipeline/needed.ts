// Which models a run must judge, and what is said of those that it does not.
import { failedGate } from '../gate/history.js';
import type { Unjudged } from '../model/result.js';
import { acceptanceSentence, type EventKind } from '../report/acceptance.js';
import { nearestOnLine } from '../store/ancestry.js';
import { baseOfChange, targetedRef } from '../store/find.js';
import { checkPatterns, differ, fileSetOf } from '../store/paths.js';
import { pullsOfPush } from '../store/pulls.js';
import { openStore } from '../store/read.js';
import { trustedWorkflows } from '../store/runs.js';
import { quote } from '../text/prose.js';
import { orWarn, outcomeOf } from './accept.js';
import { once } from './base-settings.js';
import type { Job, Surroundings } from './job.js';

export function checkPaths({ repository, event, settings }: Omit<Job, 'files'>): Promise<void> {
  return checkPatterns(settings.paths, (set) => differ(repository, set, undefined, event.commit.sha));
}

/** Never waits for another run. */
export async function isNeeded(job: Omit<Job, 'files'>): Promise<boolean> {
  const { repository, event, settings, inputs, configFile } = job;
  if (settings.paths.length === 0) return true;
  await checkPaths(job);
  const base = await baseOfChange(repository, event);
  if (base === undefined) return true;
  const search = { ...job, store: await openStore(repository, inputs.storeBranch, settings.name) };
  const set = fileSetOf(settings.paths, [configFile, ...(await trustedWorkflows(search, targetedRef(event)))]);
  // For a push too: it may undo a change that is still to be recorded.
  if (await differ(repository, set, base, event.commit.sha)) return true;
  if (event.trigger.kind !== 'push') return false;
  // On this commit's own line, even after a force push, since that is where later changes will look.
  const earlier = search.store.index.entries.filter(({ commit }) => commit !== event.commit.sha);
  const recorded = await nearestOnLine(repository, earlier, event.commit.sha, event.ref, event.defaultRef);
  return !recorded || differ(repository, set, recorded.entry.commit, event.commit.sha);
}

export function skipped({ settings, event }: Pick<Job, 'settings' | 'event'>): Unjudged {
  const message =
    event.trigger.kind === 'push'
      ? 'No file in `paths` has changed since the model was last recorded.'
      : 'This change touches no file in `paths`.';
  return { schema: 1, status: 'skipped', name: settings.name, message };
}

/** A model that leaves the config file leaves its gate, so that takes a label. `baseNames` are those of the base's file. */
export async function droppedModels(
  job: Surroundings,
  baseNames: string[],
  names: string[],
  kind: EventKind = job.event.trigger.kind,
): Promise<Unjudged[]> {
  const { repository, event, inputs } = job;
  const gone = baseNames.filter((name) => !names.includes(name));
  const base = gone.length > 0 ? await baseOfChange(repository, event) : undefined;
  if (base === undefined) return [];
  const pulls = once(async () => (event.trigger.kind === 'push' ? orWarn(job, pullsOfPush(job, base), null) : null));
  const origin = { how: 'none' } as const;
  const reports: Unjudged[] = [];
  for (const name of gone) {
    if ((await openStore(repository, inputs.storeBranch, name)).index.entries.length === 0) continue;
    const gates = [failedGate('settings', [])];
    const { acceptance, remedies } = await outcomeOf(
      { ...job, settings: { name, paths: [] } },
      gates,
      { origin },
      await pulls(),
    );
    const advice = acceptanceSentence(acceptance, remedies, kind, origin)!;
    reports.push({
      schema: 1,
      status: acceptance ? 'accepted' : 'fail',
      name,
      message: `The gate \`settings\` failed: ${quote(name)} has a baseline, and this change drops or renames it in the config file. ${advice}`,
    });
  }
  return reports;
}
