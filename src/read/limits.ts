import { UserError } from '../text/errors.js';
import { quote, whole } from '../text/prose.js';

const MB = 2 ** 20;

export const LIMITS = {
  lines: 100_000_000,
  classes: 10_000,
  sliceValues: 1_000,
  lineLength: 16 * MB,
  /** JSON that is neither lines nor an array of rows has to be parsed in one piece. */
  jsonDocumentLength: 256 * MB,
  unpackedBytes: 8 * 1024 * MB,
};

export function checkLineCount(file: string, lines: number): void {
  if (lines <= LIMITS.lines) return;
  throw new UserError(
    'past-limit',
    `${quote(file)} goes past the limit of ${whole(LIMITS.lines)} lines. Pass a count table instead: GROUP BY truth, prediction.`,
  );
}

export function checkUnpackedSize(archive: string, bytes: number): void {
  if (bytes <= LIMITS.unpackedBytes) return;
  throw new UserError(
    'past-limit',
    `${quote(archive)} unpacks to more than the limit of 8 GB. Leave out columns, or pass a count table.`,
  );
}

/** `column` is as a message mentions it. */
export function tooManyClasses(file: string, column: string): UserError {
  return new UserError(
    'past-limit',
    `${quote(file)}: column ${column} goes past the limit of ${whole(LIMITS.classes)} classes. If it holds no labels, set \`truth-column\` and \`prediction-column\`.`,
  );
}

export function tooManySlices(file: string, column: string): UserError {
  return new UserError(
    'past-limit',
    `${quote(file)}: column ${column} goes past the limit of ${whole(LIMITS.sliceValues)} values for \`slice-by\`. Slice by a coarser column.`,
  );
}
