// Whether someone has accepted a failure, and if not, what would clear it.
import { isBound } from '../gate/history.js';
import type { BaselineOrigin, Remedy } from '../model/result.js';
import type { Acceptance, Ruling } from '../model/ruling.js';
import type { Settings } from '../settings/parse.js';
import { targetedRef } from '../store/find.js';
import { accepts, labelFor, type Failure } from '../store/labels.js';
import type { Lookup } from '../store/lookup.js';
import type { PushedPulls } from '../store/pulls.js';
import { trackedText } from '../store/tracked-files.js';
import { UserError } from '../text/errors.js';
import type { Surroundings } from './job.js';

type Model = Surroundings & { settings: Pick<Settings, 'name' | 'paths'> };

export interface Outcome {
  acceptance: Acceptance | null;
  remedies: Remedy[];
}

const FOR_MISSING_RESULT: Partial<Record<NonNullable<BaselineOrigin['cause']>, Remedy['action']>> = {
  'still-running': 're-run',
  ended: 're-run-base',
  'no-upload': 're-run-base',
  'no-run': 'add-push-trigger',
  'passed-over': 'record-base',
  'cannot-look': 'grant-actions-read',
  'stack-behind': 'update-branch',
};

const RECURRING: BaselineOrigin['cause'][] = ['no-run', 'no-upload', 'cannot-look'];

/** What was looked up, or `fallback` with a warning if GitHub refused. */
export async function orWarn<Value>({ warn }: Surroundings, lookUp: Promise<Value>, fallback: Value): Promise<Value> {
  try {
    return await lookUp;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    warn(`The pull request and its labels could not be looked up, so the failure stands. ${error.message}`);
    return fallback;
  }
}

async function byLabel(job: Surroundings, pulls: number[], failure: Failure, pushedAt?: string): Promise<Outcome> {
  let lapsed: string | undefined;
  for (const pull of pulls) {
    const labels = await orWarn(
      job,
      job.ci.labels(pull, (name) => accepts({ name }, failure), pushedAt),
      [],
    );
    const holding = labels.find((label) => !label.lapsed);
    if (holding) return { acceptance: { label: holding.name, pull }, remedies: [] };
    lapsed ??= labels[0]?.name;
  }
  return {
    acceptance: null,
    remedies: [
      lapsed === undefined
        ? { action: 'add-label', label: labelFor(failure) }
        : { action: 'renew-label', label: lapsed },
    ],
  };
}

/** Running by hand helps only if the workflow passes an input on to `accept`. */
async function byInput({ repository, event }: Surroundings): Promise<Outcome> {
  const workflow = await trackedText(repository, event.commit.sha, event.workflow);
  return {
    acceptance: null,
    remedies: [{ action: /\baccept:.{0,80}\binputs\./.test(workflow) ? 'dispatch-accept' : 'set-accept' }],
  };
}

function forBaseline({ event, inputs, settings }: Model, failed: Ruling[], { origin }: Lookup): Remedy[] {
  if (failed.some(({ kind }) => kind !== 'baseline')) return [];
  const action = (origin.cause && FOR_MISSING_RESULT[origin.cause]) ?? 'update-branch';
  // Only the default branch records a run that fails, so elsewhere a result depends on the upload.
  const leavesResult = inputs.upload || (origin.cause === 'ended' && targetedRef(event) === event.defaultRef);
  const remedies: Remedy[] = action === 're-run-base' && !leavesResult ? [] : [{ action }];
  // `paths` can only vouch for a result that is recorded, and a cause that comes back is worth the setting.
  const mayUsePaths = settings.paths.length === 0 && origin.ref !== undefined && RECURRING.includes(origin.cause);
  return mayUsePaths ? [...remedies, { action: 'set-paths' }] : remedies;
}

/** `pulls` are those of a push. */
export async function outcomeOf(
  job: Model,
  gates: Ruling[],
  lookup: Lookup,
  pulls: PushedPulls | null,
): Promise<Outcome> {
  const { event, inputs, settings } = job;
  const { trigger } = event;
  const failed = gates.filter(({ passed }) => !passed);
  if (failed.some(isBound)) return { acceptance: null, remedies: [{ action: 'meet-floor' }] };
  const failure = {
    name: settings.name,
    acceptLabel: inputs.acceptLabel,
    isOnlyTestSet: failed.every(({ kind }) => kind === 'test-set'),
  };

  if (trigger.kind === 'pull-request' || trigger.kind === 'merge-queue') {
    if (lookup.isBehindFailure) return { acceptance: null, remedies: [{ action: 're-run' }] };
    const own = trigger.kind === 'pull-request' ? trigger.pull : { number: trigger.pull, pushedAt: undefined };
    const { acceptance, remedies } = await byLabel(
      job,
      own.number === undefined ? [] : [own.number],
      failure,
      own.pushedAt,
    );
    return { acceptance, remedies: acceptance ? [] : [...forBaseline(job, failed, lookup), ...remedies] };
  }
  if (inputs.accept) return { acceptance: { input: 'accept' }, remedies: [] };
  if (!pulls) return byInput(job);
  const labelled = await byLabel(job, [...pulls.open, ...pulls.merged], failure);
  return labelled.acceptance !== null || pulls.open.length + pulls.merged.length > 0 ? labelled : byInput(job);
}
