// One gating run, up to its verdict: find the files and the baseline, evaluate, accept, record.
import { evaluateRequest, type Evaluation } from '../pipeline/evaluate.js';
import { checkOverlap } from '../read/overlap.js';
import { findFiles, type Input } from '../read/files.js';
import type { Result } from '../model/result.js';
import { encodeSnapshot } from '../snapshot/format.js';
import { snapshotOf } from '../snapshot/snapshot.js';
import { STORE_PAGES } from '../report/store-pages.js';
import { recordSnapshot, recordTagOutcome } from '../store/record.js';
import type { Destination } from '../store/write.js';
import { applyAcceptance } from './acceptance.js';
import { findBaseline, type Found } from './baseline.js';
import type { Job } from './job.js';
import { shouldRecord } from './policy.js';
import { openFiles } from './workspace.js';

export interface GateRun extends Evaluation {
  found: Found;
}

/** A tracked baseline is read from a commit, so the workspace's copy of it may be the predictions, but not a part of them. */
async function checkApart(predictions: Input, pattern: string, { source, commit }: Found): Promise<void> {
  const isTracked = commit !== undefined || !('input' in source);
  const baseline = isTracked ? await findFiles('baseline', [pattern]).catch(() => null) : source.input;
  if (baseline) checkOverlap(predictions, baseline, isTracked);
}

export async function judgeRun(job: Job): Promise<GateRun> {
  const { settings } = job;
  const files = await openFiles(job);
  const finding = findBaseline(job, files);
  const source = finding.then((found) => found.source);
  // A fault in it is told where it is awaited.
  source.catch(() => undefined);
  // A baseline file may be in the artifact, and is then none of the predictions.
  if (settings.baseline !== undefined) await source;
  const truthInput = settings.truthFile === undefined ? null : await files.locate('truth-file', settings.truthFile);
  const input = await files.predictions();
  if (settings.baseline !== undefined) await checkApart(input, settings.baseline, await finding);
  const evaluation = await evaluateRequest({ input, truthInput, settings }, source);
  const found = await finding;
  return { ...evaluation, result: await applyAcceptance(job, evaluation.result, found.commit), found };
}

function destinationOf({ event, settings, inputs }: Job): Destination {
  const dropsKeys = !event.isPrivate && !settings.rowDetails;
  return {
    branch: inputs.storeBranch,
    name: settings.name,
    defaultRef: event.defaultRef,
    dropsKeys,
    pages: STORE_PAGES,
  };
}

/** A tag that failed, with a verdict or an error, is noted so that the next release passes over it. */
export async function noteTagOutcome(job: Job, failed: boolean): Promise<void> {
  const { repository, event, inputs } = job;
  if (event.trigger.kind !== 'tag' || inputs.record === false) return;
  await recordTagOutcome(repository, destinationOf(job), event.trigger.tag, failed);
}

/** Stores what the event calls for, and returns the result with a word on that. */
export async function recordRun(job: Job, { result, run, totals }: Evaluation): Promise<Result> {
  const { repository, event, settings, inputs } = job;
  await noteTagOutcome(job, result.status === 'fail');
  if (!shouldRecord(event, inputs, result)) return result;
  const stored = encodeSnapshot(snapshotOf(run, totals), settings.rowDetails);
  const provenance = { ...event, isRelease: event.trigger.kind === 'tag' };
  const notes = await recordSnapshot(repository, destinationOf(job), provenance, result, stored);
  return { ...result, origin: `${result.origin}; this run is recorded`, notes: [...result.notes, ...notes] };
}
