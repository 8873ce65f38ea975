import { closeSync, openSync, readSync } from 'node:fs';
import { messageOf, UserError } from '../../text/errors.js';
import { quote, sensitive } from '../../text/prose.js';
import type { InputFile } from '../files.js';

/** Small enough that a chunk's rows die young, which is what keeps garbage collection cheap. */
const CHUNK_SIZE = 1 << 14;

export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** Bytes that can be read once. */
export interface Source {
  name: string;
  /** Set when the same bytes lie on disk. */
  path?: string;
  chunks: Chunks;
}

/** `start` and `end` are for a file on disk. */
export function* readChunks(file: Omit<InputFile, 'size'>, start = 0, end = Infinity): Generator<Uint8Array> {
  if (file.content) {
    for (let at = 0; at < file.content.length; at += CHUNK_SIZE) yield file.content.subarray(at, at + CHUNK_SIZE);
    return;
  }
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file.path, 'r');
    for (let at = start; at < end;) {
      const chunk = Buffer.allocUnsafe(Math.min(CHUNK_SIZE, end - at));
      const size = readSync(descriptor, chunk, 0, chunk.length, start === 0 ? null : at);
      if (size === 0) return;
      at += size;
      yield chunk.subarray(0, size);
    }
  } catch (error) {
    throw new UserError('no-file', `${quote(file.name)} cannot be read: ${messageOf(error)}.`);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

export function leadingBytes(file: InputFile, most: number): Buffer {
  return file.content ? Buffer.from(file.content.subarray(0, most)) : Buffer.concat([...readChunks(file, 0, most)]);
}

export function sourceOf(file: InputFile): Source {
  return { name: file.name, path: file.content ? undefined : file.path, chunks: readChunks(file) };
}

export interface Peeked extends Source {
  head: Buffer;
  chunks: AsyncGenerator<Uint8Array>;
  close: () => Promise<unknown>;
}

/** Reads the first bytes of a source, and still delivers all of them. */
export async function peek(source: Source): Promise<Peeked> {
  const rest = (async function* () {
    yield* source.chunks;
  })();
  const first = await rest.next();
  const head = first.done ? Buffer.alloc(0) : Buffer.from(first.value);
  async function* chunks(): AsyncGenerator<Uint8Array> {
    yield head;
    yield* rest;
  }
  return { ...source, head, chunks: chunks(), close: () => rest.return() };
}

export function damaged(name: string, format: string, error: unknown): UserError {
  if (error instanceof UserError) return error;
  return new UserError(
    'damaged-file',
    `${quote(name)} is a cut-off or damaged ${format} file${sensitive(` (${quote(messageOf(error))})`)}. Write or upload it again.`,
  );
}
