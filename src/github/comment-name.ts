// Which comment is a step's own. The inputs alone decide, so a broken config file and its repair meet in one comment.
import type { ModelReport, Reports } from '../model/result.js';
import { DEFAULT_CONFIG } from '../settings/config.js';
import { textsOf } from '../settings/parse.js';
import { SETTINGS } from '../settings/table.js';
import { configPath, nameOf } from './config-file.js';

/** Tells the fork poster the name, where the report does not. */
export const COMMENT_NAME_FILE = 'comment-name.txt';

export function commentName(name: unknown, config: string | undefined): string {
  const file = configPath(config);
  return textsOf(name).length > 0 || file === DEFAULT_CONFIG ? nameOf({ name }) : file;
}

export function impliedCommentName(report: ModelReport | Reports): string {
  return 'results' in report ? SETTINGS.name.default! : report.name;
}
