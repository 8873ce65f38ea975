// A working tree on a laptop, judged as the pull request that it would make.
import type { Remedy, Result, Unjudged } from '../model/result.js';
import { acceptanceSentence } from '../report/acceptance.js';
import type { ActionSettings } from '../settings/parse.js';
import type { Ci } from '../store/ci.js';
import { isOnBranch } from '../store/entries.js';
import type { Event } from '../store/event.js';
import { openStore } from '../store/read.js';
import type { Repository } from '../store/repository.js';
import { WORKING_TREE, withWorkingTree, type Edit } from '../store/working-tree.js';
import { UserError } from '../text/errors.js';
import { listOf, quote, quoteAll } from '../text/prose.js';
import { differences, jobTexts } from './base-settings.js';
import { resultOfDecision } from './decision-result.js';
import { decide, type Decision } from './gate-run.js';
import type { Job, Surroundings } from './job.js';
import { droppedModels } from './needed.js';

export interface Clone {
  repository: Repository;
  /** The merge base, and how the working tree differs from it. */
  base: string;
  edits: Edit[];
  /** The branch that `--against` names, as GitHub calls it. Undefined for a commit or a tag. */
  baseRef: string | undefined;
  remote: string;
  isShallow: boolean;
  configFile: string;
}

/** Stands for the workflow until an entry says which it is. */
const ALL_WORKFLOWS = '.github/workflows';

const nothing = (): Promise<never[]> => Promise.resolve([]);
const unknown = (): Promise<undefined> => Promise.resolve(undefined);
/** From a laptop there are no runs to see, and no pull request yet. */
const OFFLINE: Ci = {
  runs: () => Promise.resolve(null),
  workflowOf: unknown,
  uploadedSnapshot: unknown,
  pullsOf: nothing,
  labels: nothing,
  tags: nothing,
  recentTags: nothing,
  preReleases: nothing,
  now: () => Date.now(),
  sleep: unknown,
};

function readOnly(): never {
  throw new Error('Nothing is recorded from a laptop.');
}

/** With the refspec, it also works in a clone of a single branch. */
function fetchCommand({ remote }: Clone, branch: string): string {
  return `git fetch ${remote} +${branch}:refs/remotes/${remote}/${branch}`;
}

export async function surroundingsOf(clone: Clone, inputs: ActionSettings, name: string): Promise<Surroundings> {
  const { repository, base, edits, configFile } = clone;
  const entries = (await openStore(repository, inputs.storeBranch, name)).index.entries.filter(isOnBranch);
  const last = entries.findLast(({ ref }) => ref === clone.baseRef) ?? entries.at(-1);
  const baseRef = clone.baseRef ?? last?.ref ?? '';
  const event: Event = {
    trigger: { kind: 'pull-request', pull: { number: 0, head: WORKING_TREE, baseRef, base, pushedAt: undefined } },
    ref: '',
    defaultRef: last?.ref ?? baseRef,
    isPrivate: true,
    commit: { sha: WORKING_TREE, parents: [base, WORKING_TREE], date: '' },
    run: { id: 0, attempt: 0, job: '' },
    workflow: last?.workflow ?? ALL_WORKFLOWS,
  };
  return {
    repository: { ...withWorkingTree(repository, base, edits), writeBlob: readOnly, commitFiles: readOnly },
    ci: OFFLINE,
    event,
    inputs: { ...inputs, waitMinutes: 0 },
    configFile,
    warn: () => undefined,
  };
}

/** Without the branch, or the history that leads to its entries, "nothing is recorded" would be a guess. */
async function requireWholeClone(clone: Clone, { inputs, settings }: Job, { basis }: Decision): Promise<void> {
  if (basis.commit !== undefined || basis.how === 'file') return;
  if (settings.baseline === undefined && (await clone.repository.branchTip(inputs.storeBranch)) === undefined)
    throw new UserError(
      'no-baseline',
      `This clone has no copy of the branch ${quote(inputs.storeBranch)}, which holds the baselines. Run \`${fetchCommand(clone, inputs.storeBranch)}\`. If there is no such branch, check \`store-branch\`, or push to the default branch to record a first baseline.`,
    );
  if (clone.isShallow && basis.how === 'missing')
    throw new UserError(
      'no-baseline',
      'This clone is shallow, and its history ends before any recorded commit. Run `git fetch --unshallow`.',
    );
}

function forLaptop(clone: Clone, { inputs }: Job, decision: Decision): Decision {
  const { basis, remedies } = decision;
  if (basis.how !== 'missing') return decision;
  const instead: Remedy[] = [
    { action: 'fetch-store', command: fetchCommand(clone, inputs.storeBranch) },
    { action: basis.commit === undefined ? 'update-branch' : 'pass-recorded' },
    ...remedies.filter(({ action }) => action === 'set-paths' || action === 'meet-floor'),
  ];
  return { ...decision, basis: { ...basis, cause: 'not-in-clone' }, remedies: instead };
}

function unseenSettings(job: Job, { baseline }: Decision): string[] {
  const recorded = baseline?.bytes ? baseline.content.settings : null;
  const shown = (texts: string[]): string => (texts.length > 0 ? quoteAll(texts, 3) : 'unset');
  const unseen = (recorded ? differences(recorded, jobTexts(job)) : [])
    .filter(({ name }) => !job.editedSettings?.includes(name))
    .map(({ name, from, to }) => `\`${name}\` (${shown(from)} there, ${shown(to)} here)`);
  return unseen.length > 0
    ? [
        `CI recorded the baseline with other settings, so its verdict may differ: ${listOf(unseen)}. The workflow's inputs are not read here, so keep settings in the config file.`,
      ]
    : [];
}

export async function evaluateAgainst(clone: Clone, job: Job): Promise<Result> {
  const judged = await decide(job);
  await requireWholeClone(clone, job, judged);
  const decision = forLaptop(clone, job, { ...judged, notes: [...judged.notes, ...unseenSettings(job, judged)] });
  return {
    ...resultOfDecision(job, decision),
    acceptance: acceptanceSentence(null, decision.remedies, 'laptop', decision.basis),
  };
}

export async function droppedAgainst(
  clone: Clone,
  inputs: ActionSettings,
  baseNames: string[],
  names: string[],
): Promise<Unjudged[]> {
  return droppedModels(await surroundingsOf(clone, inputs, names[0]!), baseNames, names, 'laptop');
}
