import { statSync } from 'node:fs';
import { UserError } from '../../text/errors.js';
import { quote, whole } from '../../text/prose.js';
import { checkLineCount, LIMITS } from '../limits.js';
import { readChunks, type Peeked } from './source.js';
import type { Range } from './table.js';

/** Checks of a file's last rows compare them with those before, so the last window is no smaller than this either. */
const SMALLEST_WINDOW = 1 << 13;

const LINE_FEED = 10;

export function countLines(text: string): number {
  let lines = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) lines++;
  return lines;
}

type TextSource = Pick<Peeked, 'name' | 'path' | 'head'> & { chunks: AsyncIterator<Uint8Array> | Iterator<Uint8Array> };

export function decoderFor(head: Uint8Array, fatal = true): InstanceType<typeof TextDecoder> {
  const byteOrderMark = Buffer.from(head.subarray(0, 2)).toString('hex');
  return new TextDecoder({ fffe: 'utf-16le', feff: 'utf-16be' }[byteOrderMark] ?? 'utf-8', { fatal });
}

/** The start of the first line that begins in a range. Whether a row begins there too, only the range before can tell. */
function startOfRange(file: { name: string; path: string }, index: number, count: number): number {
  const { size } = statSync(file.path);
  if (index === 0 || index === count) return index && size;
  let at = Math.floor((size * index) / count);
  for (const chunk of readChunks(file, at, at + size / count)) {
    const end = chunk.indexOf(LINE_FEED);
    if (end >= 0) return at + end + 1;
    at += chunk.length;
  }
  throw new UserError('bad-row', `${quote(file.name)} has lines too long to read it in parts.`);
}

/** A window on a source's text, in which every line ends in \n. */
export class TextReader {
  readonly name: string;
  /** What has been read and not yet consumed. */
  text = '';
  /** The line on which `text` starts. */
  line = 1;
  /** Nothing follows `text`. */
  done = false;
  private readonly source: TextSource;
  private readonly decoder: InstanceType<typeof TextDecoder>;
  private ahead: IteratorResult<Uint8Array, unknown> | undefined;
  private endedInReturn = false;

  constructor(source: TextSource) {
    this.name = source.name;
    this.source = source;
    this.decoder = decoderFor(source.head);
  }

  canSplit(): boolean {
    return this.source.path !== undefined && this.decoder.encoding === 'utf-8';
  }

  /** A new reader of the same file, which has read nothing yet. */
  ofRange({ from, to, count, linesBefore }: Range): TextReader {
    const file = { name: this.name, path: this.source.path! };
    const [start, end] = [from, to].map((index) => startOfRange(file, index, count));
    const reader = new TextReader({ ...this.source, chunks: readChunks(file, start, end) });
    reader.line += linesBefore;
    return reader;
  }

  /** Reads on. What could not be consumed is doubled, so that a long row is not parsed over and over. */
  async fill(
    limit = LIMITS.lineLength,
    tooLong = 'the line is longer than the limit of 16 MB. Shorten it.',
  ): Promise<void> {
    if (this.text.length > limit) throw this.error(tooLong);
    const target = Math.min(Math.max(2 * this.text.length, SMALLEST_WINDOW), limit);
    const pieces = [this.text];
    let length = this.text.length;
    this.ahead ??= await this.source.chunks.next();
    this.done = this.ahead.done === true;
    while (!this.ahead.done) {
      const bytes = this.ahead.value;
      this.ahead = await this.source.chunks.next();
      this.done = this.ahead.done === true;
      pieces.push(this.mendLineEnds(this.decode(bytes, pieces)));
      length += pieces.at(-1)!.length;
      const mayBeTail = !this.ahead.done && this.ahead.value.length < SMALLEST_WINDOW;
      if (length > target + (mayBeTail ? 4 * SMALLEST_WINDOW : 0)) break;
    }
    // Joined, the text is one flat string, which is quicker to scan than the chain that `+` makes.
    this.text = pieces.join('');
  }

  consume(characters: number, lines: number): void {
    this.text = this.text.slice(characters);
    this.line += lines;
    checkLineCount(this.name, this.line - 2);
  }

  /** Skips to the end, and returns the number of lines. */
  async drain(): Promise<number> {
    for (;;) {
      this.consume(this.text.length, countLines(this.text));
      if (this.done) return this.line - 1;
      await this.fill();
    }
  }

  error(problem: string, line = this.line): UserError {
    return new UserError('bad-row', `${quote(this.name)}, line ${whole(line)}: ${problem}`);
  }

  /** `pieces` are the text before these bytes. */
  private decode(bytes: Uint8Array, pieces: string[]): string {
    let text: string;
    try {
      text = this.decoder.decode(bytes, { stream: !this.done });
    } catch {
      const lenient = decoderFor(this.source.head, false).decode(bytes);
      throw this.notText([...pieces, ...lenient.split(/(?<!^\ufffd{0,2})\ufffd/, 1)]);
    }
    if (text.includes('\0')) throw this.notText([...pieces, ...text.split('\0', 1)]);
    return text;
  }

  private notText(before: string[]): UserError {
    const problem =
      'these bytes are not UTF-8 text. Save the file as UTF-8, in CSV, JSON or JSON Lines, or as Parquet.';
    return this.error(problem, this.line + countLines(before.join('')));
  }

  private mendLineEnds(text: string): string {
    const fresh = this.endedInReturn && text.startsWith('\n') ? text.slice(1) : text;
    this.endedInReturn = text.endsWith('\r');
    // The first step is quick, and all that most files need. The second takes a lone return, or a doubled one.
    const mended = fresh.includes('\r') ? fresh.replace(/\r\n/g, '\n') : fresh;
    return mended.includes('\r') ? mended.replace(/\r\n?/g, '\n') : mended;
  }
}
