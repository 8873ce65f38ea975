// The text of a file that may be a summary, packed or not.
import type { InputFile } from '../files.js';
import { ZIP_SIGNATURES } from '../formats/index.js';
import { peek, sourceOf, type Peeked, type Source } from '../formats/source.js';
import { decoderFor } from '../formats/text.js';

const LONGEST_SUMMARY = 32 * 2 ** 20;
const HEAD = 1 << 14;

export interface FileText {
  name: string;
  /** The first lines, or all of a short file. */
  head: string;
  isShort: boolean;
  /** Undefined if it is too long for a summary. Call it before asking for the next file. */
  whole: () => Promise<string | undefined>;
}

async function textOf({ name, head, chunks }: Peeked): Promise<FileText> {
  const decoder = decoderFor(head, false);
  let [text, done] = ['', false];
  const readTo = async (length: number): Promise<string> => {
    while (!done && text.length <= length) {
      const next = await chunks.next();
      done = next.done === true;
      text += next.done ? decoder.decode() : decoder.decode(next.value, { stream: true });
    }
    return text.replace(/\r+\n?/g, '\n');
  };
  const start = await readTo(HEAD);
  const whole = async (): Promise<string | undefined> => {
    const all = await readTo(LONGEST_SUMMARY);
    return done ? all : undefined;
  };
  return { name, head: start, isShort: done, whole };
}

async function unpacked(source: Peeked): Promise<AsyncIterable<Source> | Iterable<Source> | undefined> {
  const start = source.head.toString('latin1', 0, 4);
  if (start.startsWith('\x1f\x8b')) return (await import('../formats/gzip.js')).openGzip(source);
  if (!ZIP_SIGNATURES.includes(start)) return undefined;
  return (await import('../formats/zip.js')).filesInZip(source);
}

async function* textsInSource(unread: Source, mayBePacked: boolean): AsyncGenerator<FileText> {
  const source = await peek(unread);
  try {
    const contents = mayBePacked ? await unpacked(source) : undefined;
    if (!contents) yield await textOf(source);
    else for await (const inner of contents) yield* textsInSource(inner, false);
  } finally {
    await source.close();
  }
}

/** One for a plain file, one for each data file of an archive, and none for a workbook or a set of arrays. */
export function textsIn(file: InputFile): AsyncGenerator<FileText> {
  return textsInSource(sourceOf(file), true);
}
