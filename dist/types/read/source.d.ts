import { UserError } from '../errors.js';
import type { InputFile } from './files.js';
export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
/** Bytes that can be read once. */
export interface Source {
    name: string;
    /** Set when the same bytes lie on disk. */
    path?: string;
    chunks: Chunks;
}
export declare function readChunks(file: InputFile): Generator<Uint8Array>;
export declare function sourceOf(file: InputFile): Source;
export interface Peeked extends Source {
    head: Buffer;
    chunks: AsyncGenerator<Uint8Array>;
    close: () => Promise<unknown>;
}
/** Reads the first bytes of a source, and still delivers all of them. */
export declare function peek(source: Source): Promise<Peeked>;
export declare function damaged(name: string, format: string, error: unknown): UserError;
