/** The kinds of fault. Unlike the wording of a message, they stay the same from release to release. */
export type ErrorCode = 'bad-setting' | 'no-file' | 'unknown-format' | 'newer-format' | 'damaged-file' | 'past-limit' | 'no-rows' | 'unclear-columns' | 'bad-row' | 'bad-label' | 'bad-score' | 'bad-id' | 'bad-count' | 'bad-weight' | 'unknown-class' | 'rows-differ' | 'pooled-runs' | 'cannot-judge' | 'no-baseline' | 'store' | 'github';
/** A fault in the input, the settings or the surroundings. It is shown without a stack. */
export declare class UserError extends Error {
    readonly name = "UserError";
    readonly code: ErrorCode;
    /** The message without the text of single rows, for where `row-details` is off. */
    readonly publicMessage: string;
    /** The message with its `sensitive` parts still marked, from which a thread makes the error again. */
    readonly marked: string;
    constructor(code: ErrorCode, marked: string);
}
export declare function messageOf(error: unknown): string;
/** What to tell a person about anything that was thrown. */
export declare function explainError(error: unknown, rowDetails: boolean): string;
