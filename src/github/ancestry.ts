// Finds the nearest recorded ancestor of a commit in a few requests, however far back it is.
import { unless, type Api } from './api.js';
import type { Entry } from './store/read.js';

const PAGE_SIZE = 100;
/** After a force push, GitHub may no longer know a commit. */
const GONE = [404, 422];

export interface Ancestor {
  entry: Entry;
  /** In commits. */
  distance: number;
}

async function asAncestor({ rest, repo }: Api, entry: Entry, sha: string): Promise<Ancestor | undefined> {
  // Only the first page lists the changed files, which is the slow part.
  const compared = await unless(
    GONE,
    rest.repos.compareCommitsWithBasehead({ ...repo, basehead: `${entry.commit}...${sha}`, per_page: 1, page: 2 }),
  );
  return compared?.data.status === 'ahead' ? { entry, distance: compared.data.ahead_by } : undefined;
}

/** Along one branch the ancestors come first, so the last of them can be found by halving. Usually it is the newest. */
async function lastAncestorOn(api: Api, line: Entry[], sha: string): Promise<Ancestor | undefined> {
  let found: Ancestor | undefined;
  for (let low = 0, high = line.length - 1, probe = high; low <= high; probe = (low + high) >> 1) {
    const ancestor = await asAncestor(api, line[probe]!, sha);
    if (ancestor) [found, low] = [ancestor, probe + 1];
    else high = probe - 1;
  }
  return found;
}

async function searchFar(api: Api, entries: Entry[], sha: string): Promise<Ancestor | undefined> {
  const lineOf = ({ ref }: Entry): string => (ref.startsWith('refs/tags/') ? 'tags' : ref);
  let nearest: Ancestor | undefined;
  for (const name of new Set(entries.map(lineOf).reverse())) {
    const since = nearest ? Date.parse(nearest.entry.date) : -Infinity;
    const found = await lastAncestorOn(
      api,
      entries.filter((entry) => lineOf(entry) === name && Date.parse(entry.date) >= since),
      sha,
    );
    if (found && found.distance < (nearest?.distance ?? Infinity)) nearest = found;
  }
  return nearest;
}

export async function nearestRecorded(api: Api, entries: Entry[], sha: string): Promise<Ancestor | undefined> {
  const byCommit = new Map(entries.map((entry) => [entry.commit, entry]));
  if (byCommit.has(sha)) return { entry: byCommit.get(sha)!, distance: 0 };
  const recent =
    (await unless(GONE, api.rest.repos.listCommits({ ...api.repo, sha, per_page: PAGE_SIZE })))?.data ?? [];
  const distance = recent.findIndex((commit) => byCommit.has(commit.sha));
  if (distance >= 0) return { entry: byCommit.get(recent[distance]!.sha)!, distance };
  if (recent.length < PAGE_SIZE) return undefined;
  // History is listed newest first, so an ancestor newer than this page's last commit would have been on it.
  const horizon = Date.parse(recent.at(-1)!.commit.committer?.date ?? '');
  return searchFar(
    api,
    entries.filter(({ date }) => !(Date.parse(date) > horizon)),
    sha,
  );
}
