// The labels of a pull request, read live, because a re-run replays those of the old event.
import type { Label } from '../store/ci.js';
import { unless, type Api } from './api.js';
import type { LivePull } from './live-pull.js';

/** The first run of a pull request that is opened with the label starts a moment after it was labelled. */
const OPENING_MS = 60_000;

const timeOf = (text = ''): number => Date.parse(text) || 0;

/** A commit's date can be any time before it was pushed, so its first run counts too. */
async function headArrival({ rest, repo }: Api, head: string, openedAt: string): Promise<number> {
  const [commit, runs] = await Promise.all([
    rest.git.getCommit({ ...repo, commit_sha: head }),
    unless(
      [403, 404],
      rest.actions.listWorkflowRunsForRepo({ ...repo, head_sha: head, event: 'pull_request', per_page: 100 }),
    ),
  ]);
  const firstRun = Math.min(...(runs?.data.workflow_runs ?? []).map((run) => Date.parse(run.created_at)));
  return Math.max(
    timeOf(commit.data.committer.date),
    Number.isFinite(firstRun) && firstRun > Date.parse(openedAt) + OPENING_MS ? firstRun : 0,
  );
}

export async function readLabels(
  api: Api,
  own: LivePull | undefined,
  number: number,
  matters: (name: string) => boolean,
  pushedAt?: string,
): Promise<Label[]> {
  const { rest, repo, paginate } = api;
  const pull =
    own?.number === number ? await own.look().pull : (await rest.pulls.get({ ...repo, pull_number: number })).data;
  const names = pull.labels.map(({ name }) => name).filter((name) => matters(name));
  if (names.length === 0) return [];
  const [events, arrived] = await Promise.all([
    paginate(rest.issues.listEvents, { ...repo, issue_number: number, per_page: 100 }),
    headArrival(api, pull.head.sha, pull.created_at),
  ]);
  const forcePushes = events.filter(({ event }) => event === 'head_ref_force_pushed').map((item) => item.created_at);
  const arrival = Math.max(arrived, ...[pushedAt, ...forcePushes].map((time) => timeOf(time)));
  const addedSince = events.flatMap((item) =>
    item.event === 'labeled' && 'label' in item && Date.parse(item.created_at) >= arrival
      ? [item.label.name.toLowerCase()]
      : [],
  );
  return names.map((name) => ({ name, lapsed: !addedSince.includes(name.toLowerCase()) }));
}
