// Which runs are recorded, and what the store then keeps of them.
import { isBound } from '../gate/history.js';
import { hasFailed } from '../gate/verdict.js';
import { metricNamed } from '../metrics/definitions.js';
import { NO_ANSWER } from '../model/rows.js';
import { STORE_PAGES } from '../report/store-pages.js';
import { QUEUE_REF } from '../store/entries.js';
import { addSnapshot, noteTagOutcome, omissionsFrom, type NewEntry } from '../store/record.js';
import { updateStore, type Faults, type ModelEdits } from '../store/write.js';
import { UserError } from '../text/errors.js';
import type { Decision } from './gate-run.js';
import type { Job } from './job.js';

type ModelJob = Omit<Job, 'files'>;

/** How one model's run ended. After an error it has no decision. */
export interface Ending {
  job: ModelJob;
  decision: Decision | null;
}

export interface Recording {
  decision: Decision | null;
  /** Why the store could not be written. */
  fault?: unknown;
}

function shouldRecord({ event, inputs: { record } }: ModelJob, { status, acceptance, pulls }: Decision): boolean {
  const { trigger } = event;
  const failed = status === 'fail';
  if (trigger.kind === 'pull-request') return false;
  if (trigger.kind === 'merge-queue') return record !== false && !failed;
  if (record !== 'auto') return record;
  if (trigger.kind === 'release') return !failed;
  const isDefault = event.ref === event.defaultRef;
  if (trigger.kind === 'repeat') return (isDefault || trigger.isProtected) && !failed;
  // What has merged is the new normal. Left unrecorded, it would fail every later change.
  if (isDefault || (trigger.isProtected && pulls?.mergedHere !== undefined)) return true;
  // A label on an open pull request lapses with the next push, so it must not make a lasting baseline.
  const isOnLoan = acceptance !== null && 'pull' in acceptance && pulls?.open.includes(acceptance.pull) === true;
  return trigger.isProtected && !failed && !isOnLoan;
}

function entryOf({ ci, event, settings }: ModelJob, decision: Decision): NewEntry {
  const { trigger, commit, ref, run, workflow } = event;
  const { sides, acceptance, pulls } = decision;
  const fell = (['main', 'drop', 'rise', 'drift'] as const).some((kind) => hasFailed(decision, kind));
  const pull = acceptance && 'pull' in acceptance ? acceptance.pull : (pulls?.mergedHere ?? null);
  return {
    commit: commit.sha,
    date: commit.date,
    ref: trigger.kind === 'merge-queue' ? QUEUE_REF : trigger.kind === 'release' ? `refs/tags/${trigger.tag}` : ref,
    recorded: new Date(ci.now()).toISOString(),
    run,
    workflow,
    byPush: trigger.kind === 'push',
    drop: fell ? { accepted: acceptance !== null, pull } : null,
    metric: settings.metric,
    positiveClass: sides.positive === null ? null : sides.labels[sides.positive]!,
    value: sides.candidate.measure(metricNamed(settings.metric), sides.positive ?? NO_ANSWER)!.value,
  };
}

function editsOf({ job, decision }: Ending, stepFails: boolean): ModelEdits {
  const { repository, event, settings, inputs } = job;
  const { name } = settings;
  const edits = [];
  if (event.trigger.kind === 'release' && inputs.record !== false)
    edits.push(noteTagOutcome(name, event.trigger.tag, stepFails || decision?.status === 'fail'));
  if (decision && shouldRecord(job, decision))
    edits.push(addSnapshot(repository, name, entryOf(job, decision), decision.snapshot));
  return { name, dropsKeys: !event.isPrivate && !settings.rowDetails, edits };
}

function asRecorded({ settings, inputs }: ModelJob, decision: Decision): Decision {
  // A file or a ref that the user chose stays the baseline, whatever is recorded.
  const isNextBaseline = settings.baseline === undefined && inputs.baselineRef === undefined;
  const isSettled =
    isNextBaseline && decision.status === 'fail' && !decision.gates.some((gate) => isBound(gate) && !gate.passed);
  const remedies = isSettled ? [{ action: 'none-needed' as const }] : decision.remedies;
  return { ...decision, recorded: true, remedies, notes: [...decision.notes, ...omissionsFrom(decision.snapshot)] };
}

function recordingOf({ job, decision }: Ending, faults: Faults): Recording {
  const fault = faults.get(job.settings.name);
  if (fault === undefined)
    return { decision: decision && shouldRecord(job, decision) ? asRecorded(job, decision) : decision };
  if (job.event.trigger.kind !== 'merge-queue' || !(fault instanceof UserError)) return { decision, fault };
  job.warn(`This queue entry could not be recorded, so the one behind it will use its upload. ${fault.publicMessage}`);
  return { decision };
}

/**
 * Records the models of one step, in one commit for each `store-branch`. If one of them fails the step, as does whatever
 * `failsAnyway` stands for, its tag is released for none.
 */
export async function recordEndings(endings: Ending[], failsAnyway = false): Promise<Recording[]> {
  const stepFails =
    failsAnyway ||
    endings.some(({ job, decision }) => !decision || (decision.status === 'fail' && job.inputs.failOnRegression));
  const faults: Faults = new Map();
  for (const branch of new Set(endings.map(({ job }) => job.inputs.storeBranch))) {
    const here = endings.filter(({ job }) => job.inputs.storeBranch === branch);
    const models = here.map((ending) => editsOf(ending, stepFails)).filter(({ edits }) => edits.length > 0);
    if (models.length === 0) continue;
    const { repository, event, ci } = here[0]!.job;
    const destination = {
      branch,
      defaultRef: event.defaultRef,
      pages: STORE_PAGES,
      sleep: (milliseconds: number) => ci.sleep(milliseconds),
    };
    for (const [name, fault] of await updateStore(repository, destination, models)) faults.set(name, fault);
  }
  return endings.map((ending) => recordingOf(ending, faults));
}
