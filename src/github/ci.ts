// Runs, pull requests and tags through GitHub's REST API.
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { Ci, PullRequest, RunFilter, WorkflowRun } from '../store/ci.js';
import { shortRef } from '../text/prose.js';
import { hasStatus, unless, type Api } from './api.js';
import { readLabels } from './labels.js';
import type { LivePull } from './live-pull.js';
import { downloadSnapshot } from './snapshot-artifact.js';

const PAGE = 100;
/** GitHub lists no more releases than this, and no more runs for a filter. */
const MOST_PAGES = 10;

function stateOf({ status, conclusion }: { status: string | null; conclusion: string | null }): WorkflowRun['state'] {
  if (status !== 'completed') return 'running';
  if (conclusion === 'success' || conclusion === 'skipped') return 'succeeded';
  return conclusion === 'cancelled' ? 'cancelled' : 'failed';
}

async function listRuns({ rest, repo }: Api, workflow: string, filter: RunFilter, page = 1): ReturnType<Ci['runs']> {
  try {
    const { data } = await rest.actions.listWorkflowRuns({
      ...repo,
      workflow_id: path.posix.basename(workflow),
      ...('commit' in filter ? { head_sha: filter.commit } : filter),
      exclude_pull_requests: true,
      per_page: PAGE,
      page,
    });
    const runs = data.workflow_runs
      // A fork that was deleted is null.
      .filter((run) => (run.head_repository as { id: number } | null)?.id === run.repository.id)
      .map((run) => ({
        id: run.id,
        event: run.event,
        commit: run.head_sha,
        branch: run.head_branch ?? '',
        createdAt: run.created_at,
        state: stateOf(run),
      }));
    return { runs, hasMore: page < MOST_PAGES && page * PAGE < data.total_count };
  } catch (error) {
    if (hasStatus(error, 403)) return null;
    if (hasStatus(error, 404)) return { runs: [], hasMore: false };
    throw error;
  }
}

async function pullsOf({ rest, repo }: Api, commit: string): Promise<PullRequest[]> {
  const request = { ...repo, commit_sha: commit, per_page: PAGE };
  const listed = await unless([422], rest.repos.listPullRequestsAssociatedWithCommit(request));
  return (listed?.data ?? []).map(({ number, head, base, state, merged_at: mergedAt }) => ({
    number,
    head: head.sha,
    baseBranch: base.ref,
    state: mergedAt ? 'merged' : state === 'open' ? 'open' : 'closed',
  }));
}

async function preReleases({ rest, repo }: Api): Promise<string[]> {
  const tags: string[] = [];
  for (let page = 1; page <= MOST_PAGES; page++) {
    const { data } = await rest.repos.listReleases({ ...repo, per_page: PAGE, page });
    tags.push(...data.filter(({ prerelease }) => prerelease).map((release) => release.tag_name));
    if (data.length < PAGE) break;
  }
  return tags;
}

/** `scratch` is a folder for downloads, and `own` the pull request that this run comments on. */
export function restCi(api: Api, scratch: string, own?: LivePull): Ci {
  const { rest, repo, paginate } = api;
  return {
    runs: (...query) => listRuns(api, ...query),
    workflowOf: async (id) =>
      (await unless([403, 404], rest.actions.getWorkflowRun({ ...repo, run_id: id })))?.data.path,
    uploadedSnapshot: (id, name) => downloadSnapshot(api, id, name, scratch),
    pullsOf: (commit) => pullsOf(api, commit),
    labels: (...query) => readLabels(api, own, ...query),
    tags: async (prefix) =>
      (await paginate(rest.git.listMatchingRefs, { ...repo, ref: `tags/${prefix}` })).map(({ ref }) => shortRef(ref)),
    async recentTags() {
      const { data } = await rest.repos.listTags({ ...repo, per_page: PAGE });
      return data.map(({ name, commit }) => ({ name, commit: commit.sha }));
    },
    preReleases: () => preReleases(api),
    now: Date.now,
    sleep: (milliseconds, signal) => setTimeout(milliseconds, undefined, { signal }),
  };
}
