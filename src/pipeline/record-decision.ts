// Which runs are recorded, and what the store then keeps of them.
import { isBound } from '../gate/history.js';
import { hasFailed } from '../gate/verdict.js';
import { metricNamed } from '../metrics/definitions.js';
import { NO_ANSWER } from '../model/rows.js';
import { STORE_PAGES } from '../report/store-pages.js';
import { QUEUE_REF } from '../store/entries.js';
import { recordSnapshot, recordTagOutcome, type NewEntry } from '../store/record.js';
import type { Destination } from '../store/write.js';
import { UserError } from '../text/errors.js';
import type { Decision } from './gate-run.js';
import type { Job } from './job.js';

function shouldRecord({ event, inputs: { record } }: Job, { status, acceptance, pulls }: Decision): boolean {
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

function destinationOf({ ci, event, settings, inputs }: Job): Destination {
  return {
    branch: inputs.storeBranch,
    name: settings.name,
    defaultRef: event.defaultRef,
    dropsKeys: !event.isPrivate && !settings.rowDetails,
    pages: STORE_PAGES,
    sleep: (milliseconds) => ci.sleep(milliseconds),
  };
}

function entryOf({ ci, event, settings }: Job, decision: Decision): NewEntry {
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

/** A tag that failed was not released, so the next release passes over it. */
async function noteTagOutcome(job: Job, failed: boolean): Promise<void> {
  const { trigger } = job.event;
  if (trigger.kind === 'release' && job.inputs.record !== false)
    await recordTagOutcome(job.repository, destinationOf(job), trigger.tag, failed);
}

export function recordError(job: Job): Promise<void> {
  return noteTagOutcome(job, true);
}

export async function recordDecision(job: Job, decision: Decision): Promise<Decision> {
  await noteTagOutcome(job, decision.status === 'fail');
  if (!shouldRecord(job, decision)) return decision;
  try {
    const notes = await recordSnapshot(job.repository, destinationOf(job), entryOf(job, decision), decision.snapshot);
    // A file or a ref that the user chose stays the baseline, whatever is recorded.
    const isNextBaseline = job.settings.baseline === undefined && job.inputs.baselineRef === undefined;
    const isSettled = isNextBaseline && decision.status === 'fail' && !decision.gates.some((gate) => isBound(gate) && !gate.passed);
    const remedies = isSettled ? [{ action: 'none-needed' as const }] : decision.remedies;
    return { ...decision, recorded: true, remedies, notes: [...decision.notes, ...notes] };
  } catch (error) {
    if (job.event.trigger.kind !== 'merge-queue' || !(error instanceof UserError)) throw error;
    job.warn(
      `This queue entry could not be recorded, so the one behind it will use its upload. ${error.publicMessage}`,
    );
    return decision;
  }
}
