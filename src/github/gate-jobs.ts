// Which jobs of a run are gates. The API does not say which action a step used, a step can have any name, and uploads
// can be off. But every gate ends its log with its status, and a log belongs to one job.
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { unless, type Api } from './api.js';
import { log } from './runner.js';

/** The runner puts the time before each line. */
const STATUS_LINE = /^\S+ f1-gate status: ([a-z-]+)$/;

export interface RunJob {
  id: number;
  name: string;
  failed: boolean;
  /** One for each model of each gate step. */
  statuses: string[];
}

export function logStatus(status: string): void {
  log(`f1-gate status: ${status}`);
}

/** Undefined if the job has no log. */
async function statusesIn({ rest, repo }: Api, id: number): Promise<string[] | undefined> {
  const request = { ...repo, job_id: id, request: { parseSuccessResponseBody: false } };
  const reply = await unless([404, 410], rest.actions.downloadJobLogsForWorkflowRun(request));
  if (!reply) return undefined;
  const statuses = [];
  for await (const line of createInterface({ input: Readable.from(reply.data as AsyncIterable<Uint8Array>) }))
    statuses.push(...(STATUS_LINE.exec(line)?.slice(1) ?? []));
  return statuses;
}

/** The jobs of a finished attempt. */
export async function jobsOf(api: Api, runId: number, attempt: number): Promise<RunJob[]> {
  const { rest, repo, paginate } = api;
  const all = await paginate(rest.actions.listJobsForWorkflowRun, {
    ...repo,
    run_id: runId,
    filter: 'all',
    per_page: 100,
  });
  all.sort((a, b) => (b.run_attempt ?? 1) - (a.run_attempt ?? 1));
  const jobs = [];
  for (const job of all.filter((item) => (item.run_attempt ?? 1) === attempt && item.conclusion !== 'skipped')) {
    // A job that did not run again has a new id, and its log can stay with the old one.
    const earlier = all.filter((item) => item.name === job.name && (item.run_attempt ?? 1) < attempt);
    let statuses;
    for (const { id } of [job, ...earlier]) statuses ??= await statusesIn(api, id);
    jobs.push({ id: job.id, name: job.name, failed: job.conclusion !== 'success', statuses: statuses ?? [] });
  }
  return jobs;
}
