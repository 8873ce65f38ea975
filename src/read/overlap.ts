// A baseline that is among the predictions would be compared with itself.
import { realpathSync } from 'node:fs';
import { UserError } from '../text/errors.js';
import { quoteAll } from '../text/prose.js';
import type { Input, InputFile } from './files.js';

/** A pipe has no real path. */
function realPathOf({ path, content }: InputFile): string {
  return content ? path : realpathSync(path);
}

/** Whether the two name the very same files. Any other overlap is refused, and that one too unless `mayBeSame`. */
export function checkOverlap(predictions: Input, baseline: Input, mayBeSame: boolean): boolean {
  const inBaseline = new Set(baseline.files.map(realPathOf));
  const shared = predictions.files.filter((file) => inBaseline.has(realPathOf(file))).map(({ name }) => name);
  if (shared.length === 0) return false;
  if (mayBeSame && [predictions, baseline].every(({ files }) => files.length === shared.length)) return true;
  throw new UserError(
    'pooled-runs',
    `Both \`predictions\` and \`baseline\` hold ${quoteAll(shared, 3)}, which would be compared with itself. Narrow \`predictions\` to the new model's files, or keep the baseline elsewhere.`,
  );
}
