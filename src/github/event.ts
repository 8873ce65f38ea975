// What started this run, as plain data.
import { context } from '@actions/github';
import { UserError } from '../text/errors.js';
import type { Event, PullEvent, Trigger } from '../store/event.js';
import { quote, shortRef } from '../text/prose.js';
import type { Api } from './api.js';

interface Payload {
  action?: string;
  before?: string;
  deleted?: boolean;
  label?: { name: string };
  release?: { tag_name: string };
  pull_request?: {
    number: number;
    updated_at?: string;
    head: { sha: string; ref: string; repo: { id: number } | null };
    base: { sha: string; ref: string; repo: { id: number } };
  };
  merge_group?: { base_sha: string; base_ref: string; head_ref: string };
  workflow_run?: FinishedRun;
}

export interface FinishedRun {
  id: number;
  event: string;
  conclusion: string | null;
  head_sha: string;
  head_branch: string;
  head_repository: { id: number; owner: { login: string } } | null;
}

const payload = (): Payload => context.payload as Payload;

export function pullEvent(): PullEvent | undefined {
  const { pull_request: pull, action } = payload();
  if (context.eventName !== 'pull_request' || !pull) return undefined;
  return {
    number: pull.number,
    head: pull.head.sha,
    baseRef: `refs/heads/${pull.base.ref}`,
    base: pull.base.sha,
    pushedAt: action === 'synchronize' ? pull.updated_at : undefined,
  };
}

export interface LabelEvent {
  label: string;
  added: boolean;
  head: string;
  branch: string;
  isFork: boolean;
}

export function labelEvent(): LabelEvent | undefined {
  const { pull_request: pull, action, label } = payload();
  if (context.eventName !== 'pull_request' || !pull || !label) return undefined;
  const { sha: head, ref: branch, repo } = pull.head;
  return { label: label.name, added: action === 'labeled', head, branch, isFork: repo?.id !== pull.base.repo.id };
}

/** Such a run tests the tip of the default branch, under the name of another ref. */
export function deletesRef(): boolean {
  return context.eventName === 'push' && payload().deleted === true;
}

/** The path in `owner/repository/path@ref`. Both the path and the ref can hold an @. */
export function workflowPath(): string {
  return /^[^/]+\/[^/]+\/(.+?\.ya?ml)@/.exec(process.env.GITHUB_WORKFLOW_REF ?? '')?.[1] ?? '';
}

export function finishedRun(): FinishedRun | undefined {
  return context.eventName === 'workflow_run' ? payload().workflow_run : undefined;
}

export function runAttempt(): number {
  return context.runAttempt || 1;
}

export function runUrl(id = context.runId): string {
  return `${context.serverUrl}/${process.env.GITHUB_REPOSITORY ?? ''}/actions/runs/${id}`;
}

/** GITHUB_REF is sometimes empty on `release`. */
function testedRef(): string {
  const { release } = payload();
  return context.eventName === 'release' && release ? `refs/tags/${release.tag_name}` : context.ref;
}

function triggerOf(ref: string, defaultRef: string): Trigger {
  const { eventName } = context;
  const { merge_group: group, before } = payload();
  const pull = pullEvent();
  if (pull) return { kind: 'pull-request', pull };
  if (eventName === 'merge_group' && group) {
    const number = /\/pr-(\d+)-[^/]*$/.exec(group.head_ref)?.[1];
    return { kind: 'merge-queue', base: group.base_sha, baseRef: group.base_ref, pull: Number(number) || undefined };
  }
  if (deletesRef()) return { kind: 'repeat', isProtected: false };
  if (['push', 'release', 'workflow_dispatch'].includes(eventName) && ref.startsWith('refs/tags/'))
    return { kind: 'release', tag: shortRef(ref) };
  const isProtected = ref === defaultRef || process.env.GITHUB_REF_PROTECTED === 'true';
  if (eventName === 'push')
    return { kind: 'push', before: /^0*$/.test(before ?? '') ? undefined : before, isProtected };
  if (eventName === 'workflow_dispatch' || eventName === 'schedule') return { kind: 'repeat', isProtected };
  throw new UserError(
    'bad-setting',
    `There is no baseline to choose for the event ${quote(eventName)}. Run on \`pull_request\`, \`merge_group\`, \`push\`, \`release\`, \`workflow_dispatch\` or \`schedule\`.`,
  );
}

export async function readEvent({ rest, repo }: Api): Promise<Event> {
  const [{ data: repository }, { data }] = await Promise.all([
    // A re-run repeats the old event, from when the repository may still have been private.
    rest.repos.get(repo),
    // This also proves that contents can be read, so that a later 404 means "absent" and not "hidden from this token".
    rest.git.getCommit({ ...repo, commit_sha: context.sha }),
  ]);
  const defaultRef = `refs/heads/${repository.default_branch}`;
  const ref = testedRef();
  return {
    trigger: triggerOf(ref, defaultRef),
    ref,
    defaultRef,
    isPrivate: repository.private,
    commit: { sha: data.sha, parents: data.parents.map(({ sha }) => sha), date: data.committer.date },
    run: { id: context.runId, attempt: runAttempt(), job: context.job },
    workflow: workflowPath(),
  };
}
