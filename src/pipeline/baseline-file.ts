// A baseline that is a file of predictions, in the form of a snapshot.
import { sortedLike, type RowIds } from '../model/ids.js';
import type { RunRequest } from '../read/read-run.js';
import type { LoadedBaseline } from '../read/stored-baseline.js';
import type { Settings } from '../settings/parse.js';
import { snapshotOf } from '../snapshot/snapshot.js';
import type { Candidate } from './assess.js';
import { perform } from './threads.js';

/** `request` names the baseline's files. */
export function countBaseline(request: RunRequest, signal: AbortSignal): Promise<Candidate> {
  const own = { ...request, figuresInput: null, onProgress: undefined };
  return perform('baseline', own, { sharesCores: true, leadsHere: false }, signal);
}

/** `others` are the candidate's ids, if they are at hand. */
export function baselineOf(
  { run, totals }: Candidate,
  settings: Settings,
  others: RowIds | null = null,
): LoadedBaseline {
  const notes = run.notes.map((note) => `Baseline: ${note}`);
  if (run.threshold !== null) {
    const subject = settings.threshold === undefined ? 'it was cut' : 'both sides were cut alike,';
    notes.push(`The baseline has only scores, so ${subject} at ${run.threshold}.`);
  }
  const held = run.source.columns.length === 0 ? 'totals' : run.threshold === null ? 'labels' : 'scores';
  return { content: snapshotOf({ ...run, ids: run.ids && sortedLike(run.ids, others) }, totals), notes, held };
}
