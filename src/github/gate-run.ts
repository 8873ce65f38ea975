// One gating run, up to its verdict: find the files and the baseline, evaluate, accept, record.
import { UserError } from '../errors.js';
import { evaluateRequest, type BaselineFiles, type Evaluation } from '../evaluate.js';
import { encodeSnapshot } from '../snapshot/format.js';
import { snapshotOf } from '../snapshot/snapshot.js';
import { applyAcceptance } from './acceptance.js';
import { findBaseline } from './baseline.js';
import type { Job } from './job.js';
import { shouldRecord } from './policy.js';
import { openFiles } from './workspace.js';

export interface Judged extends Evaluation {
  baselineFiles: BaselineFiles | undefined;
}

export async function judgeRun(job: Job): Promise<Judged> {
  const { settings } = job;
  const files = await openFiles(job);
  const { source, commit } = await findBaseline(job, files);
  const truthInput = settings.truthFile === undefined ? null : await files.locate('truth-file', settings.truthFile);
  const evaluation = await evaluateRequest({ input: await files.predictions(), truthInput, settings }, source);
  return {
    ...evaluation,
    result: await applyAcceptance(job, evaluation.result, commit),
    baselineFiles: 'input' in source ? source : undefined,
  };
}

/** Stores what the event calls for, and returns notes for the report. Without `judged`, the run ended in an error. */
export async function recordRun(
  { api, event, settings, inputs }: Job,
  judged: Evaluation | undefined,
): Promise<string[]> {
  const { trigger } = event;
  const notesTag = trigger.kind === 'tag' && inputs.record !== false;
  const records = judged !== undefined && shouldRecord(event, inputs, judged.result);
  if (!notesTag && !records) return [];
  const { recordSnapshot, recordTagOutcome } = await import('./store/record.js');
  try {
    if (notesTag)
      await recordTagOutcome(
        api,
        inputs.storeBranch,
        settings.name,
        event.defaultRef,
        trigger.tag,
        !judged || judged.result.status === 'fail',
      );
    if (!records) return [];
    const stored = encodeSnapshot(snapshotOf(judged.run, judged.totals), settings.rowDetails !== false);
    return await recordSnapshot(api, inputs.storeBranch, event, judged.result, stored);
  } catch (error) {
    throw error instanceof UserError ? new UserError(`The baseline could not be recorded. ${error.message}`) : error;
  }
}
