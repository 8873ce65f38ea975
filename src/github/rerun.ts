// `command: rerun`: after an accept label was added or removed, runs again the gate jobs whose verdict that can change.
import { setTimeout } from 'node:timers/promises';
import { context } from '@actions/github';
import { modelsOf } from '../settings/config.js';
import type { ActionSettings } from '../settings/parse.js';
import { isAcceptLabel } from '../store/labels.js';
import { UserError } from '../text/errors.js';
import { quote, quoteAll } from '../text/prose.js';
import { ApiError, hasStatus, type Api } from './api.js';
import { readConfig } from './config-file.js';
import { labelEvent, runUrl, workflowPath, type LabelEvent } from './event.js';
import { jobsOf, type RunJob } from './gate-jobs.js';
import { lenient } from './outcome.js';
import { restRepository } from './repository.js';
import { log, warn } from './runner.js';
import { actionSettings, topLevel, type Written } from './setup.js';

const FIRST_PAUSE_MS = 2000;
const LONGEST_PAUSE_MS = 30_000;

interface Run {
  id: number;
  path: string;
  status: string | null;
  run_attempt?: number;
}

/** Nothing tells which workflow holds the gate, so it is the latest run of each other one. */
async function latestRuns({ rest, repo, paginate }: Api, { head, branch }: LabelEvent): Promise<Run[]> {
  const query = { ...repo, head_sha: head, branch, event: 'pull_request', per_page: 100 };
  const runs = (await paginate(rest.actions.listWorkflowRunsForRepo, query))
    .filter(({ path, conclusion }) => path !== workflowPath() && conclusion !== 'skipped')
    .sort((a, b) => Date.parse(a.created_at) - Date.parse(b.created_at));
  return [...new Map(runs.map((run) => [run.path, run])).values()];
}

/** The run once an attempt later than `after` has ended. Undefined if that is not by `deadline`. */
async function whenEnded({ rest, repo }: Api, run: Run, after: number, deadline: number): Promise<Run | undefined> {
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    if (run.status === 'completed' && (run.run_attempt ?? 1) > after) return run;
    if (Date.now() >= deadline) return undefined;
    await setTimeout(Math.min(pause, deadline - Date.now()));
    run = (await rest.actions.getWorkflowRun({ ...repo, run_id: run.id })).data;
  }
}

/** A run takes one re-run at a time: of one job, or of all that failed. Returns the jobs that started. */
async function startRerun({ rest, repo }: Api, runId: number, stale: RunJob[], all: RunJob[]): Promise<RunJob[]> {
  const request = { repeatable: false };
  if (stale.length > 1 && all.every((job) => job.failed === stale.includes(job))) {
    await rest.actions.reRunWorkflowFailedJobs({ ...repo, run_id: runId, request });
    return stale;
  }
  await rest.actions.reRunJobForWorkflowRun({ ...repo, job_id: stale[0]!.id, request });
  return stale.slice(0, 1);
}

/** Whether someone else started an attempt after this one, as when two labels are added at once. */
async function isOvertaken({ rest, repo }: Api, runId: number, attempt: number): Promise<boolean> {
  const { data } = await rest.actions.getWorkflowRun({ ...repo, run_id: runId });
  return data.status !== 'completed' || (data.run_attempt ?? 1) > attempt;
}

/** Returns whether there was anything to do or to say. */
async function rerunGates(api: Api, first: Run, staleStatus: string, deadline: number): Promise<boolean> {
  const started = new Set<string>();
  for (let attempt = 0; ;) {
    const run = await whenEnded(api, first, attempt, deadline);
    if (!run) {
      warn(
        `${quote(first.path)} is still running after \`wait-minutes\`, so no more of it can be re-run. If one of its gates was judged before the label changed, re-run that job when the run has ended: ${runUrl(first.id)}`,
      );
      return true;
    }
    attempt = run.run_attempt ?? 1;
    const jobs = await jobsOf(api, run.id, attempt);
    const stale = jobs.filter(({ name, statuses }) => statuses.includes(staleStatus) && !started.has(name));
    if (stale.length === 0) return started.size > 0;
    try {
      const names = (await startRerun(api, run.id, stale, jobs)).map(({ name }) => name);
      log(`Running ${quoteAll(names)} again: ${runUrl(run.id)}`);
      if (names.length === stale.length) return true;
      for (const name of names) started.add(name);
    } catch (error) {
      if (!(error instanceof ApiError && (await isOvertaken(api, run.id, attempt)))) throw error;
    }
  }
}

/** The settings of the top level, then of each model. Without the config file, the usual labels still work. */
async function settingsOfAll(api: Api, given: Written, config: string | undefined): Promise<Written[]> {
  try {
    const file = await readConfig(restRepository(api), context.sha, config);
    return [topLevel(file, given), ...modelsOf(file.config, given).models];
  } catch (error) {
    if (!hasStatus(error, 403, 404)) throw error;
    warn('The config file could not be read, so only the inputs count. Give this job `contents: read`.');
    return [given];
  }
}

export async function rerunAfterLabel(api: Api, given: Written, { config }: ActionSettings): Promise<void> {
  const event = labelEvent();
  if (!event)
    throw new UserError(
      'bad-setting',
      '`command: rerun` needs a label that changed. Give it a workflow of its own, on `pull_request` with `types: [labeled, unlabeled]`.',
    );
  const all = await settingsOfAll(api, given, config);
  if (!all.some((written) => isAcceptLabel(event.label, lenient(written, 'acceptLabel')))) {
    log(`The label ${quote(event.label)} accepts nothing, so nothing is run again.`);
    return;
  }
  const byHand = 'Re-run the gate job by hand, from the checks of the pull request.';
  if (event.isFork) {
    warn(`The token of a pull request from a fork cannot re-run jobs. ${byHand}`);
    return;
  }
  const staleStatus = event.added ? 'fail' : 'accepted';
  const deadline = Date.now() + actionSettings(all[0]!).waitMinutes * 60_000;
  const refused = (error: unknown): true => {
    if (!hasStatus(error, 403)) throw error;
    warn(
      `GitHub refused the re-run. It needs \`permissions: { actions: write }\` in this job, and a run from the last 30 days. ${byHand}`,
    );
    return true;
  };
  const acted = await latestRuns(api, event).then(
    (runs) => Promise.all(runs.map((run) => rerunGates(api, run, staleStatus, deadline).catch(refused))),
    (error: unknown) => [refused(error)],
  );
  if (!acted.includes(true))
    log(`No gate of this commit has the status ${quote(staleStatus)}, so the label changes no verdict.`);
}
