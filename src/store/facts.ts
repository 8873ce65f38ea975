// Gathers what `chooseBaseline` needs to know of a base, its ancestors and their runs.
import { decodeSnapshot } from '../snapshot/decode.js';
import { quote, shortRef } from '../text/prose.js';
import { firstParentLine, nearestRecorded } from './ancestry.js';
import type { CommitFacts, Facts } from './choose.js';
import type { WorkflowRun } from './ci.js';
import { entriesByCommit, type Entry } from './entries.js';
import { fromEntry, type CommitResult, type Search } from './lookup.js';
import { reopenStore } from './read.js';
import { listRuns, runsThatCount } from './runs.js';

/** Each costs a request or two. */
const MOST_UPLOADS = 12;

export interface Base {
  commit: string;
  /** The targeted branch. */
  ref: string;
}

export type BaseFacts = Omit<Facts<CommitResult>, 'mayWait' | 'hasPaths'>;

async function uploadOf(
  { ci, store }: Search,
  runs: WorkflowRun[],
  distance: number,
): Promise<CommitResult | undefined> {
  // A push says more than the queue's run of the same commit, which may have failed on another's account.
  for (const run of runs.toSorted((a, b) => Number(b.event === 'push') - Number(a.event === 'push'))) {
    const bytes = await ci.uploadedSnapshot(run.id, store.name);
    if (!bytes) continue;
    const snapshot = decodeSnapshot(
      bytes,
      `The snapshot of ${quote(store.name)} from run ${run.id}`,
      'Re-run that run.',
    );
    return { commit: run.commit, distance, upload: { content: snapshot, bytes }, run };
  }
  return undefined;
}

interface Sources {
  recorded: Map<string, Entry>;
  runsAt: (commit: string) => WorkflowRun[];
  /** Such a run would have recorded whatever it had, so it has nothing to download. */
  hasNoUpload: (run: WorkflowRun) => boolean;
}

/** Stops at the first commit with a result. Incomplete if it gave up before. */
async function describe(
  search: Search,
  commits: string[],
  sources: Sources,
): Promise<{ facts: CommitFacts<CommitResult>[]; isComplete: boolean }> {
  const facts: CommitFacts<CommitResult>[] = [];
  let asked = 0;
  for (const [distance, commit] of commits.entries()) {
    const [entry, runs] = [sources.recorded.get(commit), sources.runsAt(commit)];
    const worthAsking = runs.filter((run) => distance === 0 || !sources.hasNoUpload(run));
    if (!entry && (asked += worthAsking.length) > MOST_UPLOADS) return { facts, isComplete: false };
    const result = entry ? fromEntry({ entry, distance }) : await uploadOf(search, worthAsking, distance);
    facts.push({ result, runs });
    if (result) break;
  }
  return { facts, isComplete: true };
}

async function commitsAfter({ repository }: Search, base: Base): Promise<string[]> {
  const tip = await repository.branchTip(shortRef(base.ref));
  const line =
    tip === undefined ? [] : (await firstParentLine(repository, tip, (sha) => sha === base.commit, 1)).commits;
  return line.at(-1)?.sha === base.commit
    ? line
        .slice(0, -1)
        .map(({ sha }) => sha)
        .reverse()
    : [];
}

export async function gatherFacts(search: Search, base: Base, workflows: string[]): Promise<BaseFacts> {
  const { repository, event, store } = search;
  const before = entriesByCommit(store.index.entries);
  const pages = before.size > 0 ? undefined : 1;
  const { commits, isCut } = await firstParentLine(repository, base.commit, (sha) => before.has(sha), pages);
  const since = before.size > 0 ? Date.parse(commits.findLast(({ date }) => date !== '')?.date ?? '') : undefined;
  const lists = await Promise.all([
    listRuns(search, workflows, { commit: base.commit }),
    listRuns(search, workflows, { branch: shortRef(base.ref) }, since),
    event.trigger.kind === 'merge-queue' ? listRuns(search, workflows, { event: 'merge_group' }) : [],
  ]);
  // Read after the runs, so that one which has just ended is not taken for one that recorded nothing.
  const { entries } = (await reopenStore(repository, store)).index;
  const pushesRecord = entries.some(({ ref, byPush }) => byPush && ref === base.ref);
  const runs = lists.flatMap((list) => list ?? []);
  const sources: Sources = {
    recorded: entriesByCommit(entries, base.ref, event.defaultRef),
    runsAt: (commit) => runsThatCount(runs, commit, base.ref, event.defaultRef),
    hasNoUpload: ({ event: name, state }) =>
      pushesRecord && base.ref === event.defaultRef && name === 'push' && state === 'succeeded',
  };

  const { facts: line, isComplete } = await describe(
    search,
    commits.map(({ sha }) => sha),
    sources,
  );
  if (isCut && isComplete && !line.at(-1)?.result) {
    const far = await nearestRecorded(
      repository,
      entries.filter(({ ref }) => ref === base.ref),
      base.commit,
    );
    if (far) line.push({ result: fromEntry(far), runs: [] });
  }
  const nearest = line.at(-1)?.result;
  const hasEnded = line.some(
    (facts) => !facts.result && facts.runs.some(({ state }) => state === 'failed' || state === 'cancelled'),
  );
  return {
    line,
    later: hasEnded && nearest ? (await describe(search, await commitsAfter(search, base), sources)).facts : [],
    canSeeRuns: !lists.includes(null),
    pushesGiveResults:
      pushesRecord ||
      (nearest !== undefined &&
        'run' in nearest &&
        nearest.run.event === 'push' &&
        nearest.run.branch === shortRef(base.ref)),
    isRecorded: entries.some(({ ref }) => ref === base.ref || ref === event.defaultRef),
  };
}
