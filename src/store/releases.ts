// Which earlier release a tag is measured against.
import { shortRef } from '../text/prose.js';
import { nearestRecorded } from './ancestry.js';
import type { Ci } from './ci.js';
import { entriesByCommit, isAtTag, QUEUE_REF, type Entry } from './entries.js';
import { fromEntry, lookupOf, type Lookup, type Search } from './lookup.js';

interface Version {
  tag: string;
  /** Without a closing `v`, so that `v1.1.0` follows `1.0.0`. */
  prefix: string;
  numbers: number[];
  isPreRelease: boolean;
}

/** A prefix can hold digits too, as in llama3.1-v2.0, so the surest marks of a version are tried first. */
const SHAPES = [/^((?:.*[-_/@.])?v)(\d+(?:\.\d+)*)(.*)$/i, /^(.*?)(\d+(?:\.\d+)+)(.*)$/, /^(.*?)(\d+(?:[-_]\d+)*)()$/];

function parseVersion(tag: string): Version | undefined {
  const [, prefix, numbers, suffix] = SHAPES.map((shape) => shape.exec(tag)).find((match) => match !== null) ?? [];
  if (prefix === undefined || numbers === undefined) return undefined;
  return {
    tag,
    prefix: prefix.replace(/(?<![a-z])v$/i, ''),
    numbers: numbers.split(/\D/).map(Number),
    isPreRelease: /^[^+]/.test(suffix ?? ''),
  };
}

function byVersion({ numbers: a }: Version, { numbers: b }: Version): number {
  const steps = Array.from({ length: Math.max(a.length, b.length) }, (_, at) => (a[at] ?? 0) - (b[at] ?? 0));
  return steps.find((step) => step !== 0) ?? 0;
}

async function previousVersion(ci: Ci, tag: string, failedTags: string[]): Promise<string | undefined> {
  const current = parseVersion(tag);
  if (!current) return undefined;
  const starts = current.prefix === '' ? Array.from('0123456789vV') : [current.prefix];
  const earlier = (await Promise.all(starts.map((start) => ci.tags(start))))
    .flat()
    .flatMap((name) => parseVersion(name) ?? [])
    .filter(
      (other) =>
        other.prefix === current.prefix &&
        !other.isPreRelease &&
        !failedTags.includes(other.tag) &&
        byVersion(other, current) < 0,
    );
  if (earlier.length === 0) return undefined;

  const marked = new Set(await ci.preReleases());
  const candidates = earlier.filter((other) => !marked.has(other.tag)).sort(byVersion);
  // A short tag such as v1 usually moves along with the latest release, so it counts only when there is no other.
  return (candidates.findLast(({ numbers }) => numbers.length > 1 || current.numbers.length === 1) ?? candidates.at(-1))
    ?.tag;
}

/** Format 1 did not note a tag on a commit that a branch had recorded, so there the tags themselves are asked. */
async function releasedEntries({ ci, store }: Search, tag: string): Promise<Entry[]> {
  const { entries, failedTags } = store.index;
  const old = entriesByCommit(entries.filter(({ workflow }) => workflow === null));
  const tags =
    old.size > 0 && !entries.some((entry) => isAtTag(entry) && entry.workflow !== null) ? await ci.recentTags() : [];
  const implied = tags.flatMap(({ name, commit }) =>
    old.has(commit) ? [{ ...old.get(commit)!, ref: `refs/tags/${name}` }] : [],
  );
  return [...implied, ...entries.filter(isAtTag)]
    .filter(({ ref }) => ![tag, ...failedTags].includes(shortRef(ref)))
    .sort((a, b) => Date.parse(a.date) - Date.parse(b.date));
}

/** The result at a commit that a tag or `baseline-ref` names, or else the nearest one before it. */
export async function resultAt(
  { repository, ci, event, store }: Search,
  commit: string,
  name: string,
): Promise<Lookup> {
  const entries = [
    ...entriesByCommit(store.index.entries, `refs/tags/${name}`, `refs/heads/${name}`, event.defaultRef).values(),
  ]
    .filter((entry) => entry.ref !== QUEUE_REF || entry.commit === commit)
    .sort((a, b) => Date.parse(a.date) - Date.parse(b.date));
  const nearest = entries.length > 0 ? await nearestRecorded(repository, entries, commit) : undefined;
  return lookupOf(commit, nearest && fromEntry(nearest), ci.now(), { baseName: name });
}

export async function previousRelease(search: Search, tag: string): Promise<Lookup> {
  const { repository, ci, event, store } = search;
  const previous = await previousVersion(ci, tag, store.index.failedTags);
  const commit = previous === undefined ? undefined : await repository.resolve(`refs/tags/${previous}`);
  const byVersions = commit === undefined ? undefined : await resultAt(search, commit, previous!);
  if (byVersions?.result) return byVersions;

  const released = await releasedEntries(search, tag);
  const entry =
    released.length > 0 ? (await nearestRecorded(repository, released, event.commit.sha))?.entry : undefined;
  if (!entry) return byVersions ?? { origin: { how: 'none', cause: 'first-release' } };
  return lookupOf(entry.commit, fromEntry({ entry, distance: 0 }), ci.now(), { baseName: shortRef(entry.ref) });
}
