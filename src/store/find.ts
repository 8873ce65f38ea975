// For each event: the commit that it is measured against, and the result that stands for it.
import { UserError } from '../text/errors.js';
import { quote } from '../text/prose.js';
import { isAncestor, nearestOnLine, nearestRecorded } from './ancestry.js';
import { findBaseResult } from './base-result.js';
import type { Event } from './event.js';
import { fromEntry, lookupOf, type Lookup, type Search } from './lookup.js';
import { previousRelease, resultAt } from './releases.js';
import type { Repository } from './repository.js';

/** The payload's base can be hours older than the commit that the test merge was built on. */
export function isTestMerge({ trigger, commit }: Event): boolean {
  return trigger.kind === 'pull-request' && commit.parents[1] === trigger.pull.head;
}

/** The commit that a change was built on. Undefined for a release or a repeat, which change nothing, and for a first commit. */
export async function baseOfChange(repository: Repository, event: Event): Promise<string | undefined> {
  const { trigger, commit } = event;
  const [firstParent] = commit.parents;
  if (trigger.kind === 'pull-request') return isTestMerge(event) ? firstParent : trigger.pull.base;
  if (trigger.kind === 'merge-queue') return trigger.base;
  if (trigger.kind !== 'push') return undefined;
  const { before } = trigger;
  if (before === undefined || before === firstParent) return firstParent;
  // After a force push the old tip may be gone. On a branch that was rebased, it no longer holds what this builds on.
  const counts =
    event.ref === event.defaultRef ? await repository.commit(before) : await isAncestor(repository, before, commit.sha);
  return counts ? before : firstParent;
}

export function targetedRef({ trigger, ref }: Event): string {
  if (trigger.kind === 'pull-request') return trigger.pull.baseRef;
  return trigger.kind === 'merge-queue' ? trigger.baseRef : ref;
}

async function beforePush({ repository, ci, event, store }: Search, base: string): Promise<Lookup> {
  const { ref, defaultRef, commit } = event;
  // A branch that starts at a commit of the default branch, or catches up with one, changes nothing.
  const same = store.index.entries.find((entry) => entry.commit === commit.sha && entry.ref === defaultRef);
  if (same && ref !== defaultRef) return lookupOf(commit.sha, fromEntry({ entry: same, distance: 0 }), ci.now());
  const entries = store.index.entries.filter((entry) => entry.commit !== commit.sha);
  const nearest = await nearestOnLine(repository, entries, base, ref, defaultRef);
  // A side branch that has merged the default branch in is built on that, and not on where it forked.
  const since = Date.parse(nearest?.entry.date ?? '') || 0;
  const newer =
    ref === defaultRef || nearest?.entry.ref === ref
      ? []
      : entries.filter((entry) => entry.ref === defaultRef && Date.parse(entry.date) > since);
  const found = (newer.length > 0 ? await nearestRecorded(repository, newer, commit.sha) : undefined) ?? nearest;
  return lookupOf(base, found && fromEntry(found), ci.now());
}

export async function resolveBaselineRef(repository: Repository, ref: string): Promise<string> {
  const commit = await repository.resolve(ref);
  if (commit !== undefined) return commit;
  throw new UserError(
    'bad-setting',
    `\`baseline-ref\` is ${quote(ref)}, which is no commit, tag or branch of this repository.`,
  );
}

export async function findAtRef(search: Search, ref: string): Promise<Lookup> {
  const found = await resultAt(search, await resolveBaselineRef(search.repository, ref), ref);
  if (found.result) return found;
  throw new UserError(
    'no-baseline',
    `Nothing is recorded for ${quote(search.store.name)} at \`baseline-ref\` ${quote(ref)} or before it. Name a later commit, or run the workflow there with \`record: true\`.`,
  );
}

export async function findForEvent(search: Search, waitMinutes: number, signal: AbortSignal): Promise<Lookup> {
  const { repository, ci, event, store } = search;
  const { trigger, commit, ref, defaultRef } = event;
  if (trigger.kind === 'release') return previousRelease(search, trigger.tag);
  if (trigger.kind === 'repeat') {
    const nearest = await nearestOnLine(repository, store.index.entries, commit.sha, ref, defaultRef);
    return lookupOf(commit.sha, nearest && fromEntry(nearest), ci.now());
  }
  const base = await baseOfChange(repository, event);
  if (base === undefined) return { origin: { how: 'none' } };
  if (trigger.kind === 'push') return beforePush(search, base);
  return findBaseResult(search, { commit: base, ref: targetedRef(event) }, ci.now() + waitMinutes * 60_000, signal);
}
