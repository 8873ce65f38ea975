// The pieces of reading that can run on any thread.
import type { Candidate } from './assess.js';
import { requirePositiveClass } from '../settings/parse.js';
import { snapshotOf, totalsOf } from '../snapshot/snapshot.js';
import { readBaselineRun } from '../read/baseline-run.js';
import { readRun, type RunRequest } from '../read/read-run.js';
import type { LoadedBaseline } from '../read/stored-baseline.js';

async function counted(request: RunRequest): Promise<Candidate> {
  const run = await readRun(request);
  return { run, totals: totalsOf(run) };
}

export const TASKS = {
  counted,

  async candidate(request: RunRequest): Promise<Candidate> {
    const candidate = await counted(request);
    if (candidate.run.answers.kind !== 'figures') requirePositiveClass(request.settings);
    return candidate;
  },

  async baseline(request: RunRequest): Promise<LoadedBaseline> {
    const run = await readBaselineRun(request);
    const notes = run.notes.map((note) => `Baseline: ${note}`);
    if (run.threshold !== null) {
      const subject = request.settings.threshold === undefined ? 'it was cut' : 'both sides were cut alike,';
      notes.push(`The baseline has only scores, so ${subject} at ${run.threshold}.`);
    }
    const held = run.source.columns.length === 0 ? 'totals' : run.threshold === null ? 'labels' : 'scores';
    return { content: snapshotOf(run), notes, held };
  },
};

export type Task = keyof typeof TASKS;
export type TaskResult<Name extends Task> = Awaited<ReturnType<(typeof TASKS)[Name]>>;
