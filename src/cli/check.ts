// `f1-gate check`, for one model or all those of a config file.
import type { ModelReport, Reports } from '../model/result.js';
import { evaluateLocally } from '../pipeline/evaluate.js';
import { reportsOf } from '../report/models.js';
import { keysFor } from '../settings/config.js';
import { parseSettings, parseTable } from '../settings/parse.js';
import { CLI_SETTINGS, SETTINGS } from '../settings/table.js';
import { explainError } from '../text/errors.js';
import type { Checker } from './against.js';
import { withProgress } from './progress.js';
import { showsRows, type Request } from './request.js';

const WITHOUT_GIT: Checker = {
  check(model) {
    const settings = parseSettings(keysFor(SETTINGS, model));
    return withProgress((onProgress) => evaluateLocally(settings, onProgress));
  },
  dropped: () => Promise.resolve([]),
};

export async function check(request: Request): Promise<ModelReport | Reports> {
  const { against } = parseTable(CLI_SETTINGS, keysFor(CLI_SETTINGS, request.given));
  const checker =
    against === undefined ? WITHOUT_GIT : await (await import('./against.js')).checkerAgainst(against, request);
  const results: ModelReport[] = [];
  // One at a time, so that memory holds one model's rows.
  for (const model of request.models) {
    try {
      results.push(await checker.check(model));
    } catch (error) {
      if (!request.isMany) throw error;
      const message = explainError(error, showsRows(model));
      results.push({ schema: 1, status: 'error', name: String(model.name), message });
    }
  }
  results.push(...(await checker.dropped()));
  return request.isMany || results.length > 1 ? reportsOf(results) : results[0]!;
}
