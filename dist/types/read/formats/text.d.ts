import { UserError } from '../../errors.js';
import type { Peeked } from '../source.js';
export declare function countLines(text: string): number;
export declare function decoderFor(head: Uint8Array, fatal?: boolean): InstanceType<typeof TextDecoder>;
/** A window on a source's text, in which every line ends in \n. */
export declare class TextReader {
    readonly name: string;
    /** What has been read and not yet consumed. */
    text: string;
    /** The line on which `text` starts. */
    line: number;
    /** Nothing follows `text`. */
    done: boolean;
    private readonly source;
    private readonly decoder;
    private ahead;
    private endedInReturn;
    constructor(source: Peeked);
    /** Reads on. What could not be consumed is doubled, so that a long row is not parsed over and over. */
    fill(limit?: number, tooLong?: string): Promise<void>;
    consume(characters: number, lines: number): void;
    error(problem: string, line?: number, evidence?: string): UserError;
    private decode;
    private notText;
    private append;
}
