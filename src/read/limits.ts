import { UserError } from '../text/errors.js';
import { quote, whole } from '../text/prose.js';

const MB = 2 ** 20;

export const LIMITS = {
  lines: 100_000_000,
  classes: 10_000,
  sliceValues: 1_000,
  repeats: 100,
  /** The items of all the lists in one column. */
  listedLabels: 500_000_000,
  lineLength: 16 * MB,
  /** JSON that is neither lines nor an array of rows has to be parsed in one piece. */
  jsonDocumentLength: 256 * MB,
  unpackedBytes: 8 * 1024 * MB,
  /** These two formats are held in memory whole. */
  numpyBytes: 1024 * MB,
  excelBytes: 256 * MB,
  excelCells: 50_000_000,
  /** For `label-pattern` on one batch of rows. */
  patternSeconds: 5,
};

export function checkLineCount(file: string, lines: number): void {
  if (lines <= LIMITS.lines) return;
  throw new UserError(
    'past-limit',
    `${quote(file)} goes past the limit of ${whole(LIMITS.lines)} lines. Pass a count table instead: GROUP BY truth, prediction.`,
  );
}

export function checkListedLabels(file: string, items: number): void {
  if (items <= LIMITS.listedLabels) return;
  throw new UserError(
    'past-limit',
    `${quote(file)} goes past the limit of ${whole(LIMITS.listedLabels)} list items in a column. List only the labels that a row has.`,
  );
}

export function checkUnpackedSize(archive: string, bytes: number): void {
  if (bytes <= LIMITS.unpackedBytes) return;
  throw new UserError(
    'past-limit',
    `${quote(archive)} unpacks to more than the limit of 8 GB. Leave out columns, or pass a count table.`,
  );
}

export function checkHeldSize(file: string, limit: 'numpyBytes' | 'excelBytes', bytes: number): void {
  if (bytes <= LIMITS[limit]) return;
  throw new UserError(
    'past-limit',
    `${quote(file)} holds more than the limit of ${whole(LIMITS[limit] / MB)} MB for its format. Write Parquet or CSV instead.`,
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
