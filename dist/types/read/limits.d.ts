import { UserError } from '../errors.js';
export declare const LIMITS: {
    lines: number;
    classes: number;
    sliceValues: number;
    lineLength: number;
    /** JSON that is neither lines nor an array of rows has to be parsed in one piece. */
    jsonDocumentLength: number;
    unpackedBytes: number;
};
export declare function checkLineCount(file: string, lines: number): void;
export declare function checkUnpackedSize(archive: string, bytes: number): void;
export declare function tooManyClasses(file: string, column: string): UserError;
export declare function tooManySlices(file: string, column: string): UserError;
