import { UserError } from './text/errors.js';
import { evaluateLocally } from './pipeline/evaluate.js';
import { recordLocally } from './pipeline/record.js';
import { renderResult, type Format } from './report/render.js';
import type { ModelReport, Reports, Result } from './model/result.js';
import { parseSettings, type Options } from './settings/parse.js';

export type { ErrorCode } from './text/errors.js';
export { UserError };
export type * from './model/result.js';
export type { Format, Options };

/** Scores the predictions, compares them with `baseline` and judges them. Bad input rejects with a `UserError`. */
export async function evaluate(options: Options): Promise<Result> {
  const settings = parseSettings(options);
  // Usually a variable that was not set, which must not pass as having nothing to compare with.
  if (settings.baseline === undefined && (options.baseline ?? null) !== null)
    throw new UserError('bad-setting', '`baseline` is empty. Name a file, or leave it out to compare with nothing.');
  return evaluateLocally(settings);
}

/** The bytes of a snapshot. Saved to a file, they can be a later run's `baseline`. */
export async function record(options: Options): Promise<Uint8Array> {
  return (await recordLocally(parseSettings(options))).bytes;
}

/** The report of one model, or of several. */
export function render(report: ModelReport | Reports, format: Format): Promise<string> {
  return renderResult(report, format);
}
