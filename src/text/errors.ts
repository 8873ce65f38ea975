import { disclose } from './prose.js';

/** The kinds of fault. Unlike the wording of a message, they stay the same from release to release. */
export type ErrorCode =
  | 'bad-setting'
  | 'no-file'
  | 'unknown-format'
  | 'newer-format'
  | 'damaged-file'
  | 'past-limit'
  | 'no-rows'
  | 'unclear-columns'
  | 'bad-row'
  | 'bad-label'
  | 'bad-score'
  | 'bad-id'
  | 'bad-count'
  | 'bad-weight'
  | 'unknown-class'
  | 'rows-differ'
  | 'pooled-runs'
  | 'cannot-judge'
  | 'no-baseline'
  | 'store'
  | 'github';

/** A fault in the input, the settings or the surroundings. It is shown without a stack. */
export class UserError extends Error {
  override readonly name = 'UserError';
  readonly code: ErrorCode;
  /** The message without the text of single rows, for where `row-details` is off. */
  readonly publicMessage: string;
  /** The message with its `sensitive` parts still marked, from which a thread makes the error again. */
  readonly marked: string;

  constructor(code: ErrorCode, marked: string) {
    super(disclose(marked, true));
    this.publicMessage = disclose(marked, false);
    this.code = code;
    this.marked = marked;
  }
}

export function messageOf(error: unknown): string {
  return typeof error === 'object' && error !== null && 'message' in error ? String(error.message) : String(error);
}

/** What to tell a person about anything that was thrown. */
export function explainError(error: unknown, rowDetails: boolean): string {
  if (error instanceof UserError) return rowDetails ? error.message : error.publicMessage;
  const trace = error instanceof Error ? String(error.stack) : String(error);
  // The engine's own messages can quote a cell.
  const shown = rowDetails ? trace : trace.replace(messageOf(error), '(message hidden)');
  return `This is a bug in f1-gate; please report it. ${shown}`;
}
