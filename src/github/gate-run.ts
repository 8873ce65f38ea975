// One gating run, up to its verdict: find the files and the baseline, evaluate, accept, record.
import { assess, type Candidate, type FoundBaseline } from '../pipeline/assess.js';
import { readBaseline } from '../pipeline/evaluate.js';
import { perform } from '../pipeline/threads.js';
import { together } from '../pipeline/together.js';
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

export interface GateRun extends Candidate {
  result: Result;
  baseline: FoundBaseline['content'];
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
  // A baseline file may be in the artifact, and is then none of the predictions, so it is found first.
  const named = settings.baseline === undefined ? null : await findBaseline(job, files);
  const truthInput = settings.truthFile === undefined ? null : await files.locate('truth-file', settings.truthFile);
  const request = { input: await files.predictions(), truthInput, settings };
  if (named) await checkApart(request.input, settings.baseline!, named);
  const load = async (signal: AbortSignal): Promise<[Found, FoundBaseline]> => {
    const found = named ?? (await findBaseline(job, files));
    const { source } = found;
    if ('content' in source) return [found, source];
    const { content, notes } = await readBaseline({ ...request, input: source.input }, signal);
    return [found, { ...source, content, notes: [...source.notes, ...notes] }];
  };
  const [candidate, [found, baseline]] = await together((signal) => perform('candidate', request, signal), load);
  const result = await applyAcceptance(job, assess(candidate, baseline, settings), found.commit);
  return { ...candidate, result, baseline: baseline.content, found };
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
export async function recordRun(job: Job, { result, run, totals }: GateRun): Promise<Result> {
  const { repository, event, settings, inputs } = job;
  await noteTagOutcome(job, result.status === 'fail');
  if (!shouldRecord(event, inputs, result)) return result;
  const stored = encodeSnapshot(snapshotOf(run, totals), settings.rowDetails);
  const provenance = { ...event, isRelease: event.trigger.kind === 'tag' };
  const notes = await recordSnapshot(repository, destinationOf(job), provenance, result, stored);
  return { ...result, origin: `${result.origin}; this run is recorded`, notes: [...result.notes, ...notes] };
}
