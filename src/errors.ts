/** A fault in the input, the settings or the surroundings. It is shown without a stack. */
export class UserError extends Error {
  override readonly name = 'UserError';
  /** The message without `evidence`, for places where single rows must not show. */
  readonly publicMessage: string;
  /** A closing sentence that quotes cells of the file. */
  readonly evidence: string | undefined;

  constructor(message: string, evidence?: string) {
    super(evidence === undefined ? message : `${message} ${evidence}`);
    this.publicMessage = message;
    this.evidence = evidence;
  }
}

export function messageOf(error: unknown): string {
  return typeof error === 'object' && error !== null && 'message' in error ? String(error.message) : String(error);
}

/** What to tell a person about anything that was thrown. */
export function explainError(error: unknown, rowDetails: boolean): string {
  if (error instanceof UserError) return rowDetails ? error.message : error.publicMessage;
  return `This is a bug in f1-gate; please report it. ${error instanceof Error ? String(error.stack) : String(error)}`;
}
