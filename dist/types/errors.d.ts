/** A fault in the input, the settings or the surroundings. It is shown without a stack. */
export declare class UserError extends Error {
    readonly name = "UserError";
    /** The message without `evidence`, for places where single rows must not show. */
    readonly publicMessage: string;
    /** A closing sentence that quotes cells of the file. */
    readonly evidence: string | undefined;
    constructor(message: string, evidence?: string);
}
export declare function messageOf(error: unknown): string;
/** What to tell a person about anything that was thrown. */
export declare function explainError(error: unknown, rowDetails: boolean): string;
