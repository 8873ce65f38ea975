// The pieces of reading that can run on any thread.
import type { Candidate } from './assess.js';
import { requirePositiveClass } from '../settings/parse.js';
import { totalsOf } from '../snapshot/snapshot.js';
import { readBaselineRun } from '../read/baseline-run.js';
import { readRun, type RunRequest } from '../read/read-run.js';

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

  async baseline(request: RunRequest): Promise<Candidate> {
    const run = await readBaselineRun(request);
    return { run, totals: totalsOf(run) };
  },
};

export type Task = keyof typeof TASKS;
export type TaskResult<Name extends Task> = Awaited<ReturnType<(typeof TASKS)[Name]>>;
