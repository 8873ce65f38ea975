// What started this run, as plain data.
import { context } from '@actions/github';
import { UserError } from '../text/errors.js';
import type { RunId } from '../store/entries.js';
import { shortRef } from '../store/refs.js';
import type { Commit } from '../store/repository.js';
import { quote } from '../text/prose.js';
import type { Api } from './api.js';

export interface PullEvent {
  number: number;
  head: string;
  base: string;
  /** When the head was pushed, if this event is that push. */
  pushedAt: string | undefined;
}

export type Trigger =
  | { kind: 'pull-request'; pull: PullEvent }
  | { kind: 'merge-queue'; base: string; baseBranch: string; headRef: string; queuedAt: string | undefined }
  | { kind: 'push'; before: string | undefined }
  | { kind: 'side-push' }
  | { kind: 'tag'; tag: string }
  | { kind: 'repeat'; onMainline: boolean };

export interface Event {
  trigger: Trigger;
  ref: string;
  defaultRef: string;
  isPrivate: boolean;
  commit: Commit;
  run: RunId;
}

interface Payload {
  action?: string;
  before?: string;
  deleted?: boolean;
  pull_request?: { number: number; updated_at?: string; head: { sha: string }; base: { sha: string } };
  merge_group?: { base_sha: string; base_ref: string; head_ref: string; head_commit?: { timestamp?: string } };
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
    base: pull.base.sha,
    pushedAt: action === 'synchronize' ? pull.updated_at : undefined,
  };
}

export function finishedRun(): FinishedRun | undefined {
  return context.eventName === 'workflow_run' ? payload().workflow_run : undefined;
}

export function runUrl(id = context.runId): string {
  return `${context.serverUrl}/${process.env.GITHUB_REPOSITORY ?? ''}/actions/runs/${id}`;
}

function triggerOf(defaultRef: string): Trigger {
  const { eventName, ref } = context;
  const { merge_group: group, before, deleted } = payload();
  const pull = pullEvent();
  const isTag = ref.startsWith('refs/tags/');
  const onMainline = !isTag && (ref === defaultRef || process.env.GITHUB_REF_PROTECTED === 'true');
  if (pull) return { kind: 'pull-request', pull };
  if (eventName === 'merge_group' && group) {
    const baseBranch = shortRef(group.base_ref);
    return {
      kind: 'merge-queue',
      base: group.base_sha,
      baseBranch,
      headRef: group.head_ref,
      queuedAt: group.head_commit?.timestamp,
    };
  }
  if (eventName === 'push' && deleted) return { kind: 'side-push' };
  if ((eventName === 'push' || eventName === 'release') && isTag) return { kind: 'tag', tag: shortRef(ref) };
  if (eventName === 'push')
    return onMainline
      ? { kind: 'push', before: /^0*$/.test(before ?? '') ? undefined : before }
      : { kind: 'side-push' };
  if (eventName === 'workflow_dispatch' || eventName === 'schedule') return { kind: 'repeat', onMainline };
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
  return {
    trigger: triggerOf(defaultRef),
    ref: context.ref,
    defaultRef,
    isPrivate: repository.private,
    commit: { sha: data.sha, parents: data.parents.map(({ sha }) => sha), date: data.committer.date },
    run: { id: context.runId, attempt: context.runAttempt || 1, job: context.job },
  };
}
