import { evaluateLocally } from './evaluate.js';
import { renderResult, type Format } from './report/render.js';
import type { Result } from './result.js';
import { parseSettings, type Options } from './settings/parse.js';

export { UserError } from './errors.js';
export type * from './result.js';
export type { Format, Options };

/** Scores the predictions, compares them with `baseline` and judges them. Bad input rejects with a `UserError`. */
export async function evaluate(options: Options): Promise<Result> {
  return evaluateLocally(parseSettings(options));
}

/** The bytes of a snapshot. Saved to a file, they can be a later run's `baseline`. */
export async function record(options: Options): Promise<Uint8Array> {
  const { recordLocally } = await import('./record.js');
  return (await recordLocally(parseSettings(options))).bytes;
}

export function render(result: Result, format: Format): Promise<string> {
  return renderResult(result, format);
}
