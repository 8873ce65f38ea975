// The REST client. It retries what is safe to retry, and turns refusals into advice.
import { context, getOctokit } from '@actions/github';
import { retry } from '../store/retry.js';
import { messageOf, UserError } from '../text/errors.js';
import { quote } from '../text/prose.js';

const ATTEMPTS = 5;
const TIMEOUT_MS = 120_000;
const LONGEST_WAIT_MS = 300_000;

type Octokit = ReturnType<typeof getOctokit>;

export interface Api {
  rest: Octokit['rest'];
  paginate: Octokit['paginate'];
  repo: { owner: string; repo: string };
}

export class ApiError extends UserError {
  readonly status: number;
  /** A fault of GitHub's or the network's, after which a write may or may not have happened. */
  readonly unclear: boolean;

  constructor(message: string, status: number) {
    super('github', message);
    this.status = status;
    this.unclear = status >= 500;
  }
}

interface Refusal {
  status?: number;
  response?: { headers: Record<string, string | undefined> };
}

/** How long GitHub asks us to wait, if this is a rate limit. */
function rateLimitWait(error: unknown): number | undefined {
  const { status, response } = error as Refusal;
  const headers = response?.headers ?? {};
  if (status !== 403 && status !== 429) return undefined;
  if (Number(headers['retry-after']) >= 0) return Number(headers['retry-after']) * 1000;
  if (headers['x-ratelimit-remaining'] === '0')
    return Math.max(0, Number(headers['x-ratelimit-reset']) * 1000 - Date.now() || 0) + 1000;
  return status === 429 || /rate limit/i.test(messageOf(error)) ? 60_000 : undefined;
}

function adviceFor(error: unknown, status: number, method: string, url: string): string {
  if (rateLimitWait(error) !== undefined) return 'The rate limit is used up. Re-run the job later.';
  if (status >= 500) return 'GitHub or the network is having trouble. Re-run the job.';
  if (status === 401) return 'Check `token`.';
  if (/\blocked\b/i.test(messageOf(error))) return 'Unlock the conversation.';
  if (status !== 403 && status !== 404) return '';
  const scope = url.includes('/actions/') ? 'actions' : /\/(issues|pulls)\b/.test(url) ? 'pull-requests' : 'contents';
  return (
    `This needs \`${scope}: ${method === 'GET' ? 'read' : 'write'}\`. ` +
    'Give the job `permissions: { actions: read, contents: write, pull-requests: write }`. A pull request from a fork is read-only whatever that says.'
  );
}

/** No answer at all counts as a fault of the server's. */
function statusOf(error: unknown): number {
  return (error as Refusal).status ?? 500;
}

/** Without `address`, it is the repository of this run. */
export function connect(token: string | undefined, address?: { baseUrl: string; repo: Api['repo'] }): Api {
  if (token === undefined)
    throw new UserError('bad-setting', '`token` is empty. Leave it out to use the token of the workflow.');
  const octokit = getOctokit(token, address && { baseUrl: address.baseUrl });
  octokit.hook.wrap('request', async (send, options) => {
    const { repeatable = true, timeout = TIMEOUT_MS } = options.request as { repeatable?: boolean; timeout?: number };
    const when = (error: unknown): boolean | number => {
      const wait = rateLimitWait(error);
      return wait === undefined ? statusOf(error) >= 500 && repeatable : wait <= LONGEST_WAIT_MS && wait;
    };
    try {
      return await retry({ attempts: ATTEMPTS, when }, async () => {
        // Later hooks hold on to this very object, so it is changed in place.
        options.request = { ...options.request, signal: AbortSignal.timeout(timeout) };
        const response = await send(options);
        // Octokit hands over a body that broke off as text, which would pass for an empty list.
        if (typeof response.data === 'string' && response.status !== 204) throw new Error('the reply broke off');
        return response;
      });
    } catch (error) {
      const status = statusOf(error);
      const request = `${options.method} ${new URL(octokit.request.endpoint(options).url).pathname}`;
      const reply = `GitHub answered ${quote(request)} with ${status} ${quote(messageOf(error).split(' - http')[0]!)}.`;
      const message = `${reply} ${adviceFor(error, status, options.method, request)}`.trim();
      // A rate limit can come as a 403, which callers would take for a missing permission.
      throw new ApiError(message, rateLimitWait(error) === undefined ? status : 429);
    }
  });
  return { rest: octokit.rest, paginate: octokit.paginate, repo: address?.repo ?? context.repo };
}

export function hasStatus(error: unknown, ...statuses: number[]): error is ApiError {
  return error instanceof ApiError && statuses.includes(error.status);
}

/** Undefined where GitHub answers with one of `statuses`. */
export async function unless<Value>(statuses: number[], request: Promise<Value>): Promise<Value | undefined> {
  try {
    return await request;
  } catch (error) {
    if (hasStatus(error, ...statuses)) return undefined;
    throw error;
  }
}
