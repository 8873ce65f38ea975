import { UserError } from './text/errors.js';
import { type Format } from './report/render.js';
import type { ModelReport, Reports, Result } from './model/result.js';
import { type Options } from './settings/parse.js';
export type { ErrorCode } from './text/errors.js';
export { UserError };
export type * from './model/result.js';
export type { Format, Options };
/** Scores the predictions, compares them with `baseline` and judges them. Bad input rejects with a `UserError`. */
export declare function evaluate(options: Options): Promise<Result>;
/** The bytes of a snapshot. Saved to a file, they can be a later run's `baseline`. */
export declare function record(options: Options): Promise<Uint8Array>;
/** The report of one model, or of several. */
export declare function render(report: ModelReport | Reports, format: Format): Promise<string>;
