// Whether someone has accepted a failure, with the label or with `accept`.
import { UserError } from '../text/errors.js';
import { canBeAccepted } from '../gate/verdict.js';
import { quote } from '../text/prose.js';
import type { Result } from '../model/result.js';
import { unless, type Api } from './api.js';
import { shortRef } from '../store/refs.js';
import { type Trigger } from './event.js';
import type { Job } from './job.js';
import { warn } from './runner.js';

/** The most commits of one push or queue whose pull requests are looked up. */
const MOST_COMMITS = 50;
/** The first run of a pull request that is opened with the label starts a moment after it was labelled. */
const OPENING_MS = 60_000;

type LabelState = 'holds' | 'lapsed' | 'absent';

/** A commit's date can be any time before it was pushed, so other signs of its arrival count too. */
async function headArrival(
  { rest, repo }: Api,
  head: string,
  openedAt: string,
  signs: (string | undefined)[],
): Promise<number> {
  const commit = await rest.git.getCommit({ ...repo, commit_sha: head });
  const runs = await unless(
    [403, 404],
    rest.actions.listWorkflowRunsForRepo({ ...repo, head_sha: head, event: 'pull_request', per_page: 100 }),
  );
  const firstRun = Math.min(...(runs?.data.workflow_runs ?? []).map((run) => Date.parse(run.created_at)));
  const times = [commit.data.committer.date, ...signs].map((time) => Date.parse(time ?? '') || 0);
  return Math.max(...times, Number.isFinite(firstRun) && firstRun > Date.parse(openedAt) + OPENING_MS ? firstRun : 0);
}

/** Read live, because a re-run replays the labels of the old event. */
async function labelState({ api, inputs }: Job, number: number, pushedAt?: string): Promise<LabelState> {
  const { rest, repo, paginate } = api;
  const isOurs = (name: string | undefined): boolean => name?.toLowerCase() === inputs.acceptLabel.toLowerCase();
  const { data: pull } = await rest.pulls.get({ ...repo, pull_number: number });
  if (!pull.labels.some(({ name }) => isOurs(name))) return 'absent';
  const events = await paginate(rest.issues.listEvents, { ...repo, issue_number: number, per_page: 100 });
  const labelled = events.filter((item) => item.event === 'labeled' && 'label' in item && isOurs(item.label.name));
  const forcePushes = events.filter(({ event }) => event === 'head_ref_force_pushed').map((item) => item.created_at);
  const arrival = await headArrival(api, pull.head.sha, pull.created_at, [pushedAt, ...forcePushes]);
  return labelled.some((item) => Date.parse(item.created_at) >= arrival) ? 'holds' : 'lapsed';
}

async function commitsBetween({ rest, repo }: Api, base: string | undefined, head: string): Promise<string[]> {
  const compared =
    base === undefined
      ? undefined
      : await unless([404], rest.repos.compareCommitsWithBasehead({ ...repo, basehead: `${base}...${head}` }));
  return (compared?.data.commits.map(({ sha }) => sha) ?? [head]).slice(-MOST_COMMITS).reverse();
}

async function pullsMergedBy({ rest, repo }: Api, commits: string[], branch: string, since = ''): Promise<number[]> {
  const numbers = [];
  for (const sha of commits) {
    const { data } = await rest.repos.listPullRequestsAssociatedWithCommit({ ...repo, commit_sha: sha });
    const merged = data.filter(
      (pull) => pull.base.ref === branch && Date.parse(pull.merged_at ?? '') >= (Date.parse(since) || 0),
    );
    numbers.push(...merged.map(({ number }) => number));
  }
  return numbers;
}

/** An entry is tested on top of those ahead of it, so it inherits their drop, and with it their acceptance. */
async function pullsInQueue(
  api: Api,
  queue: Extract<Trigger, { kind: 'merge-queue' }>,
  baselineCommit: string | undefined,
): Promise<number[]> {
  const numberIn = (ref: string): number[] => /\/pr-(\d+)-[^/]*$/.exec(ref)?.slice(1).map(Number) ?? [];
  const ahead = await commitsBetween(api, baselineCommit, queue.base);
  const refs = await api.paginate(api.rest.git.listMatchingRefs, {
    ...api.repo,
    ref: `heads/gh-readonly-queue/${queue.baseBranch}/`,
  });
  const waiting = refs.filter(({ object }) => ahead.includes(object.sha));
  const mergedSince =
    queue.queuedAt === undefined
      ? []
      : await pullsMergedBy(api, ahead, queue.baseBranch, queue.queuedAt).catch(() => []);
  return [...numberIn(queue.headRef), ...waiting.flatMap(({ ref }) => numberIn(ref)), ...mergedSince];
}

async function decide(job: Job, baselineCommit: string | undefined): Promise<{ accepted: boolean; note: string }> {
  const { api, inputs, event } = job;
  const { trigger } = event;
  const label = quote(inputs.acceptLabel);
  if (trigger.kind === 'pull-request') {
    const state = await labelState(job, trigger.pull.number, trigger.pull.pushedAt);
    const notes = {
      holds: `accepted with the label ${label}, until the next push`,
      lapsed: `the label ${label} has lapsed, because a newer commit arrived; to accept this too, remove it, add it again and re-run this job`,
      absent: `to accept this, add the label ${label} and re-run this job`,
    };
    return { accepted: state === 'holds', note: notes[state] };
  }
  if (inputs.accept && trigger.kind !== 'merge-queue') return { accepted: true, note: 'accepted with `accept: true`' };

  let numbers: number[] = [];
  if (trigger.kind === 'merge-queue') numbers = await pullsInQueue(api, trigger, baselineCommit);
  if (trigger.kind === 'push')
    numbers = await pullsMergedBy(
      api,
      await commitsBetween(api, trigger.before, event.commit.sha),
      shortRef(event.ref),
    );
  for (const number of new Set(numbers)) {
    if ((await labelState(job, number)) === 'holds')
      return { accepted: true, note: `accepted with the label ${label} on pull request ${number}` };
  }
  return {
    accepted: false,
    note:
      trigger.kind === 'merge-queue'
        ? `to accept this, add the label ${label} and queue again`
        : 'to accept this, run again with `accept: true`',
  };
}

export async function applyAcceptance(job: Job, result: Result, baselineCommit: string | undefined): Promise<Result> {
  if (!canBeAccepted(result))
    return result.status === 'fail' ? { ...result, acceptance: 'a failed floor cannot be accepted' } : result;
  try {
    const { accepted, note } = await decide(job, baselineCommit);
    return { ...result, status: accepted ? 'accepted' : 'fail', acceptance: note };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    warn(`The label ${quote(job.inputs.acceptLabel)} could not be looked up, so the failure stands. ${error.message}`);
    return result;
  }
}
