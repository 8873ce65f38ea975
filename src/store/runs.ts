// The runs that may give a commit its result.
import { shortRef } from '../text/prose.js';
import type { RunFilter, WorkflowRun } from './ci.js';
import { isAtTag } from './entries.js';
import type { Search } from './lookup.js';

const PAGES_OF_RUNS = 3;

/** This run's workflow, and then the one that last recorded the model, if that is another. */
export async function trustedWorkflows({ ci, event, store }: Search, baseRef: string): Promise<string[]> {
  const { entries } = store.index;
  const last =
    entries.findLast(({ ref, byPush }) => byPush && ref === baseRef) ??
    entries.findLast(({ byPush }) => byPush) ??
    entries.findLast((entry) => !isAtTag(entry));
  const recorder = last && (last.workflow ?? (await ci.workflowOf(last.run.id)));
  return [...new Set([event.workflow, recorder ?? event.workflow])];
}

/** Newest first, back to the time `since` if a few pages reach it. Null if the token may not look. */
export async function listRuns(
  { ci }: Search,
  workflows: string[],
  filter: RunFilter,
  since = Infinity,
): Promise<WorkflowRun[] | null> {
  const ofWorkflow = async (workflow: string): Promise<WorkflowRun[] | null> => {
    const found: WorkflowRun[] = [];
    for (let page = 1; page <= PAGES_OF_RUNS; page++) {
      const listed = await ci.runs(workflow, filter, page);
      if (!listed) return null;
      found.push(...listed.runs);
      if (!listed.hasMore || since === Infinity || listed.runs.some(({ createdAt }) => Date.parse(createdAt) < since))
        break;
    }
    return found;
  };
  const lists = await Promise.all(workflows.map(ofWorkflow));
  return lists.includes(null) ? null : lists.flatMap((runs) => runs!).sort((a, b) => b.id - a.id);
}

/** A pull request's run tests a merge and not the commit itself, so it counts only in a stack, and for want of others. */
export function runsThatCount(runs: WorkflowRun[], commit: string, baseRef: string, defaultRef: string): WorkflowRun[] {
  const here = [...new Map(runs.filter((run) => run.commit === commit).map((run) => [run.id, run])).values()];
  const direct = here.filter(({ event }) => event === 'push' || event === 'merge_group');
  // The branch's own run comes first, since it is the one that records when it is re-run.
  const isOwn = ({ branch }: WorkflowRun): number => Number(branch === shortRef(baseRef));
  if (direct.length > 0 || baseRef === defaultRef) return direct.sort((a, b) => isOwn(b) - isOwn(a));
  return here.filter(({ event, branch }) => event === 'pull_request' && branch === shortRef(baseRef));
}
