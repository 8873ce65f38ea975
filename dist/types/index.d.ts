import { type Format } from './report/render.js';
import type { Result } from './result.js';
import { type Options } from './settings/parse.js';
export { UserError } from './errors.js';
export type * from './result.js';
export type { Format, Options };
/** Scores the predictions, compares them with `baseline` and judges them. Bad input rejects with a `UserError`. */
export declare function evaluate(options: Options): Promise<Result>;
/** The bytes of a snapshot. Saved to a file, they can be a later run's `baseline`. */
export declare function record(options: Options): Promise<Uint8Array>;
export declare function render(result: Result, format: Format): Promise<string>;
