// One comment for each name, updated in place.
import { UserError } from '../text/errors.js';
import type { ModelReport } from '../model/result.js';
import type { Document } from '../report/document.js';
import { COMMENT_LIMIT, toMarkdown } from '../report/markdown.js';
import type { ActionSettings } from '../settings/parse.js';
import { retry } from '../store/retry.js';
import { slugOf } from '../store/slug.js';
import { ApiError, type Api } from './api.js';
import { livePull, type Comment } from './live-pull.js';
import { log, warn } from './runner.js';

const CREATE_ATTEMPTS = 4;

export interface CommentRequest {
  pull: { number: number; head: string };
  name: string;
  document: Document;
  runUrl: string;
  pageUrl?: string;
  /** The setting `comment` and the status of each model in the report. */
  models: { mode: ActionSettings['comment']; status: ModelReport['status'] }[];
}

type Search = () => Promise<Comment[]>;

function upsert({ rest, repo }: Api, number: number, body: string, search: Search, found: Comment[]): Promise<Comment> {
  const update = async ({ id }: Comment): Promise<Comment> =>
    (await rest.issues.updateComment({ ...repo, comment_id: id, body })).data;
  const when = (error: unknown): boolean => error instanceof ApiError && error.unclear;
  return retry({ attempts: CREATE_ATTEMPTS, when }, async (attempt) => {
    const [existing] = attempt === 1 ? found : await search();
    if (existing) return update(existing);
    // A create whose reply was lost may have happened, so it is repeated only after looking again.
    const { data: created } = await rest.issues.createComment({
      ...repo,
      issue_number: number,
      body,
      request: { repeatable: false },
    });
    // Two runs can both create. The later one gives way.
    const [first] = await search();
    if (!first || first.id === created.id) return created;
    await rest.issues.deleteComment({ ...repo, comment_id: created.id });
    return update(first);
  });
}

function callsForComment({ mode, status }: CommentRequest['models'][number]): boolean {
  if (mode === 'never' || status === 'skipped') return false;
  return mode === 'always' || (status !== 'pass' && status !== 'no-baseline');
}

/** Returns the comment's address. A comment that cannot be posted is a warning, and never changes the verdict. */
export async function keepComment(
  api: Api,
  { pull, name, document, runUrl, pageUrl, models }: CommentRequest,
  live = livePull(api, pull.number),
): Promise<string | undefined> {
  if (models.every(({ mode }) => mode === 'never')) return undefined;
  const marker = `<!-- f1-gate:${slugOf(name)} -->\n`;
  const body = marker + toMarkdown(document, { limit: COMMENT_LIMIT - marker.length, runUrl, pageUrl });
  try {
    const marked = (comments: Comment[]): Comment[] => comments.filter((item) => item.body?.startsWith(marker.trim()));
    const search: Search = () => live.comments().then(marked);
    const look = live.look();
    const [{ head }, found] = await Promise.all([look.pull, look.comments.then(marked)]);
    if (head.sha !== pull.head) {
      log('The pull request has a newer head, so the comment is left to its run.');
      return undefined;
    }
    // Even with on-failure, an old failure must not stay up once it is fixed.
    const mayCreate = models.some(callsForComment);
    return mayCreate || found.length > 0 ? (await upsert(api, pull.number, body, search, found)).html_url : undefined;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    warn(`The comment could not be posted; the report is in the job summary. ${error.message}`);
    return undefined;
  }
}
