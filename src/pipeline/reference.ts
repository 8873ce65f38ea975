// The baseline of a run in CI: a result from the store or from the base's run, or else the file that `baseline` names.
import type { Check } from '../model/result.js';
import type { Run } from '../model/run.js';
import type { Settings } from '../settings/parse.js';
import type { Loaded } from '../snapshot/snapshot.js';
import { entriesByCommit } from '../store/entries.js';
import { baseOfChange, findAtRef, findForEvent, targetedRef } from '../store/find.js';
import { recordedNames } from '../store/front-pages.js';
import { loadResult, type Lookup, type Search } from '../store/lookup.js';
import { openStore } from '../store/read.js';
import { UserError } from '../text/errors.js';
import { quote } from '../text/prose.js';
import type { Job } from './job.js';
import { keyedFor } from './row-keys.js';

export interface Reference {
  lookup: Lookup;
  baseline: Loaded | null;
  /** A later commit's snapshot, where the base has none. */
  later?: Loaded;
  notes: string[];
  /** Why this baseline cannot be trusted to hold the change to its base's bar. */
  doubt?: Check['reason'];
}

export function withoutContext(loaded: Loaded): Loaded {
  return { ...loaded, content: { ...loaded.content, context: null } };
}

async function withNames({ repository, store }: Search, lookup: Lookup): Promise<Lookup> {
  const names = (await recordedNames(repository, store)).filter((name) => name !== store.name);
  const twin = names.find((name) => name.toLowerCase() === store.name.toLowerCase());
  if (twin !== undefined && store.index.entries.length === 0) {
    throw new UserError(
      'bad-setting',
      `\`name\` is ${quote(store.name)}, but the baselines are recorded under ${quote(twin)}. Spell it that way, or choose a name that differs by more than letter case.`,
    );
  }
  return { ...lookup, origin: { ...lookup.origin, names } };
}

export async function storedReference(
  search: Search,
  baselineRef: string | undefined,
  waitMinutes: number,
  signal: AbortSignal,
): Promise<Reference> {
  const lookup = await (baselineRef === undefined
    ? findForEvent(search, waitMinutes, signal)
    : findAtRef(search, baselineRef));
  if (lookup.origin.how === 'none') return { lookup: await withNames(search, lookup), baseline: null, notes: [] };
  const [used, later] = await Promise.all(
    [lookup.result, lookup.later].map(async (result) => result && loadResult(search.repository, result)),
  );
  // A release is held to the one before, however the branch moved in between.
  const baseline = used && search.event.trigger.kind === 'release' ? withoutContext(used) : used;
  return { lookup, baseline: baseline ?? null, later, notes: [] };
}

/** Has the repository fetch the base's snapshot, if that is recorded, before `storedReference` asks for it. */
export async function fetchBaseline(
  { repository, event, inputs, settings }: Job,
  isWanted: Promise<boolean>,
): Promise<void> {
  const isUsual = settings.baseline === undefined && inputs.baselineRef === undefined;
  const [store, base, wanted] = await Promise.all([
    isUsual ? openStore(repository, inputs.storeBranch, settings.name) : undefined,
    baseOfChange(repository, event),
    isWanted,
  ]);
  const entry = store && base && entriesByCommit(store.index.entries, targetedRef(event), event.defaultRef).get(base);
  if (entry && wanted) await repository.blob(entry.main.blob);
}

export async function keyedReference(run: Run, reference: Reference, settings: Settings): Promise<Reference> {
  const [baseline, later] = await Promise.all(
    [reference.baseline, reference.later].map(async (loaded) => (loaded ? keyedFor(run, loaded, settings) : undefined)),
  );
  return { ...reference, baseline: baseline ?? null, later };
}

/** The settings that made and judged a stored result. */
export function textsOf({ baseline }: Reference): Settings['texts'] | null {
  return baseline?.bytes ? baseline.content.settings : null;
}
