// `f1-gate check`, for one model or all those of a config file.
import type { ModelReport, Reports } from '../model/result.js';
import { evaluateLocally } from '../pipeline/evaluate.js';
import { reportsOf } from '../report/models.js';
import { keysFor } from '../settings/config.js';
import { parseSettings } from '../settings/parse.js';
import { SETTINGS } from '../settings/table.js';
import { explainError } from '../text/errors.js';
import { withProgress } from './progress.js';
import { showsRows, type Request } from './request.js';

function checkModel(model: Record<string, unknown>): Promise<ModelReport> {
  const settings = parseSettings(keysFor(SETTINGS, model));
  return withProgress((onProgress) => evaluateLocally(settings, onProgress));
}

export async function check({ isMany, models }: Request): Promise<ModelReport | Reports> {
  if (!isMany) return checkModel(models[0]!);
  const results: ModelReport[] = [];
  // One at a time, so that memory holds one model's rows.
  for (const model of models) {
    try {
      results.push(await checkModel(model));
    } catch (error) {
      const message = explainError(error, showsRows(model));
      results.push({ schema: 1, status: 'error', name: String(model.name), message });
    }
  }
  return reportsOf(results);
}
