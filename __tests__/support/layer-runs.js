// Workflow runs, their jobs and logs, and re-runs.
import { page, reply } from './replies.js';

export const WORKFLOW = '.github/workflows/model.yml';

/** The states of a run or a job, as the API words them. */
export const STATES = {
  queued: { status: 'queued', conclusion: null },
  running: { status: 'in_progress', conclusion: null },
  succeeded: { status: 'completed', conclusion: 'success' },
  failed: { status: 'completed', conclusion: 'failure' },
  cancelled: { status: 'completed', conclusion: 'cancelled' },
  skipped: { status: 'completed', conclusion: 'skipped' },
};

export const latestJobs = (state, run) =>
  state.jobs.filter((job) => job.run_id === run.id && job.run_attempt === run.run_attempt);

export function addJob(state, run, fields) {
  state.jobs.push({ ...fields, id: 5000 + state.jobs.length, run_id: run.id, run_attempt: run.run_attempt });
  return state.jobs.at(-1);
}

/** The jobs that do not run again are carried over under new ids. Their logs stay with the old ones. */
export function startAttempt(state, run, again) {
  const jobs = latestJobs(state, run);
  Object.assign(run, STATES.queued, { run_attempt: run.run_attempt + 1 });
  for (const job of jobs) addJob(state, run, { ...job, ...(again.includes(job) && STATES.queued), log: undefined });
}

function rerun(state, run, jobs) {
  if (run.status !== 'completed') return reply(403, { message: 'This workflow is already running' });
  if (jobs.some((job) => job.run_attempt !== run.run_attempt))
    return reply(403, { message: 'Only jobs from the current attempt can be re-run' });
  startAttempt(state, run, jobs);
  state.reruns.push({ run: run.id, jobs: jobs.map(({ name }) => name) });
  return reply(201);
}

function listRuns(runs, url) {
  const fields = { head_sha: 'head_sha', branch: 'head_branch', event: 'event' };
  const fits = (run) =>
    Object.entries(fields).every(([key, field]) => [null, run[field]].includes(url.searchParams.get(key)));
  const listed = runs.filter(fits).sort((a, b) => b.created_at.localeCompare(a.created_at) || b.id - a.id);
  return page(listed, url, (slice) => ({ total_count: listed.length, workflow_runs: slice }));
}

export function answerAboutRuns(state, { method, route, url }) {
  if (route === '/actions/runs') return listRuns(state.runs, url);
  const file = /^\/actions\/workflows\/([^/]+)\/runs$/.exec(route)?.[1];
  if (file) {
    const runs = state.runs.filter(({ path }) => path === `.github/workflows/${file}`);
    return runs.length > 0 ? listRuns(runs, url) : reply(404, { message: 'Not Found' });
  }
  const [, kind, id, rest] = /^\/actions\/(runs|jobs)\/(\d+)(|\/jobs|\/logs|\/rerun[\w-]*)$/.exec(route) ?? [];
  if (!kind) return undefined;
  const job = kind === 'jobs' ? state.jobs.find((item) => item.id === Number(id)) : undefined;
  const run = state.runs.find((item) => item.id === (job?.run_id ?? Number(id)));
  switch (run && `${method} ${kind}${rest}`) {
    case 'GET runs':
      return reply(200, run);
    case 'GET runs/jobs': {
      const all = state.jobs.filter((item) => item.run_id === run.id);
      const jobs = url.searchParams.get('filter') === 'all' ? all : latestJobs(state, run);
      const listed = jobs.map((item) => ({ ...item, log: undefined }));
      return page(listed, url, (slice) => ({ total_count: listed.length, jobs: slice }));
    }
    case 'GET jobs/logs':
      if (job.log === undefined) return reply(404, { message: 'Not Found' });
      return reply(200, Buffer.from(job.log.replace(/^/gm, '2026-01-01T00:00:00.0000000Z ')), {
        'content-type': 'text/plain',
      });
    case 'POST jobs/rerun':
      return rerun(state, run, [job]);
    case 'POST runs/rerun-failed-jobs':
      return rerun(
        state,
        run,
        latestJobs(state, run).filter(({ conclusion }) => conclusion === 'failure' || conclusion === 'cancelled'),
      );
    default:
      return reply(404, { message: 'Not Found' });
  }
}
