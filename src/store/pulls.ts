// The pull requests whose labels count for a run.
import { shortRef } from '../text/prose.js';
import { firstParentLine } from './ancestry.js';
import type { PullRequest } from './ci.js';
import type { Search } from './lookup.js';

const MOST_COMMITS = 50;
/** GitHub links a commit to the pull request that it merged some seconds late. */
const LINK_PAUSES_MS = [5000, 10_000, 15_000];
/** A commit from a merge queue is as old as its checks took. */
const FRESH_MS = 6 * 3_600_000;

export interface PushedPulls {
  /** Merged into this branch since the baseline, newest first. */
  merged: number[];
  /** The one that this very commit merged. */
  mergedHere: number | undefined;
  /** Those whose head this commit is. */
  open: number[];
}

export async function pullsOfPush(
  { repository, ci, event }: Pick<Search, 'repository' | 'ci' | 'event'>,
  since: string | undefined,
): Promise<PushedPulls> {
  const { commit, ref } = event;
  const isMerged = (pull: PullRequest): boolean => pull.state === 'merged' && pull.baseBranch === shortRef(ref);
  const isHead = (pull: PullRequest): boolean =>
    pull.state === 'open' && pull.head === commit.sha && ref !== event.defaultRef;
  let here = await ci.pullsOf(commit.sha);
  for (const pause of LINK_PAUSES_MS) {
    if (here.some((pull) => isMerged(pull) || isHead(pull)) || ci.now() - Date.parse(commit.date) > FRESH_MS) break;
    await ci.sleep(pause);
    here = await ci.pullsOf(commit.sha);
  }

  const [parent] = commit.parents;
  const line =
    since === undefined || parent === undefined
      ? []
      : (await firstParentLine(repository, parent, (sha) => sha === since, 1)).commits;
  // After a force push the baseline is not on this line, and the labels of old merges must not count.
  const between = line.at(-1)?.sha === since ? line.slice(0, -1).slice(0, MOST_COMMITS) : [];
  const earlier = (await Promise.all(between.map(({ sha }) => ci.pullsOf(sha)))).flat();
  const numbers = (pulls: PullRequest[]): number[] => [...new Set(pulls.map(({ number }) => number))];
  return {
    merged: numbers([...here, ...earlier].filter(isMerged)),
    mergedHere: here.find(isMerged)?.number,
    open: numbers(here.filter(isHead)),
  };
}
