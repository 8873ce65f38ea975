// Finds the nearest recorded ancestor of a commit in a few requests, however far back it is.
import { entriesByCommit, isAtTag, type Entry } from './entries.js';
import { HISTORY_PAGE, type Commit, type Repository } from './repository.js';

const PAGES_OF_HISTORY = 3;

export interface Ancestor {
  entry: Entry;
  /** In commits. */
  distance: number;
}

async function asAncestor(repository: Repository, entry: Entry, sha: string): Promise<Ancestor | undefined> {
  const compared = await repository.compare(entry.commit, sha);
  return compared?.mergeBase === entry.commit ? { entry, distance: compared.ahead } : undefined;
}

/** Along one branch the ancestors come first, so the last of them can be found by halving. Usually it is the newest. */
async function lastAncestorOn(repository: Repository, line: Entry[], sha: string): Promise<Ancestor | undefined> {
  let found: Ancestor | undefined;
  for (let low = 0, high = line.length - 1, probe = high; low <= high; probe = (low + high) >> 1) {
    const ancestor = await asAncestor(repository, line[probe]!, sha);
    if (ancestor) [found, low] = [ancestor, probe + 1];
    else high = probe - 1;
  }
  return found;
}

async function searchFar(repository: Repository, entries: Entry[], sha: string): Promise<Ancestor | undefined> {
  const lineOf = (entry: Entry): string => (isAtTag(entry) ? 'tags' : entry.ref);
  let nearest: Ancestor | undefined;
  for (const name of new Set(entries.map(lineOf).reverse())) {
    const since = nearest ? Date.parse(nearest.entry.date) : -Infinity;
    const found = await lastAncestorOn(
      repository,
      entries.filter((entry) => lineOf(entry) === name && Date.parse(entry.date) >= since),
      sha,
    );
    if (found && found.distance < (nearest?.distance ?? Infinity)) nearest = found;
  }
  return nearest;
}

export interface Line {
  /** Newest first. */
  commits: Commit[];
  /** It ends because enough pages were read, and history goes on. */
  isCut: boolean;
}

/** A commit and its first parents, up to and including the first that `isLast`. */
export async function firstParentLine(
  repository: Repository,
  start: string,
  isLast: (sha: string) => boolean,
  pages = PAGES_OF_HISTORY,
): Promise<Line> {
  const known = new Map<string, Commit>();
  const commits: Commit[] = [];
  for (let sha: string | undefined = start, left = pages; sha !== undefined; sha = known.get(sha)?.parents[0]) {
    // Its parents do not matter, so it need not be fetched.
    if (isLast(sha)) return { commits: [...commits, known.get(sha) ?? { sha, parents: [], date: '' }], isCut: false };
    if (!known.has(sha)) {
      if (left-- === 0) return { commits, isCut: true };
      for (const commit of await repository.history(sha)) known.set(commit.sha, commit);
    }
    if (known.has(sha)) commits.push(known.get(sha)!);
  }
  return { commits, isCut: false };
}

export async function isAncestor(repository: Repository, ancestor: string, sha: string): Promise<boolean> {
  return ancestor === sha || (await repository.compare(ancestor, sha))?.mergeBase === ancestor;
}

/** Through any parent. Of a commit's several entries, the last counts. */
export async function nearestRecorded(
  repository: Repository,
  entries: Entry[],
  sha: string,
): Promise<Ancestor | undefined> {
  const byCommit = new Map(entries.map((entry) => [entry.commit, entry]));
  if (byCommit.has(sha)) return { entry: byCommit.get(sha)!, distance: 0 };
  const recent = await repository.history(sha);
  const distance = recent.findIndex((commit) => byCommit.has(commit.sha));
  if (distance >= 0) return { entry: byCommit.get(recent[distance]!.sha)!, distance };
  if (recent.length < HISTORY_PAGE) return undefined;
  // History is listed newest first, so an ancestor newer than this page's last commit would have been on it.
  const horizon = Date.parse(recent.at(-1)!.date);
  return searchFar(
    repository,
    entries.filter(({ date }) => !(Date.parse(date) > horizon)),
    sha,
  );
}

/** On the first-parent line, or past a few pages of it, any ancestor that was recorded on one of `refs`. */
export async function nearestOnLine(
  repository: Repository,
  entries: Entry[],
  start: string,
  ...refs: string[]
): Promise<Ancestor | undefined> {
  if (entries.length === 0) return undefined;
  const recorded = entriesByCommit(entries, ...refs);
  const { commits, isCut } = await firstParentLine(repository, start, (sha) => recorded.has(sha));
  const entry = recorded.get(commits.at(-1)?.sha ?? '');
  if (entry) return { entry, distance: commits.length - 1 };
  return isCut
    ? nearestRecorded(
        repository,
        entries.filter(({ ref }) => refs.includes(ref)),
        start,
      )
    : undefined;
}
