// Tells a format by its content. To add one, write its file and give it a line in FORMATS.
import { UserError } from '../../text/errors.js';
import { quote } from '../../text/prose.js';
import { isSnapshot } from '../../snapshot/parts.js';
import { peek, type Peeked, type Source } from './source.js';
import type { FormatOptions, Table } from './table.js';
import { openCsv } from './csv.js';
import { looksLikeJson, openJson } from './json.js';
import { TextReader } from './text.js';
import { refuseUnreadBytes } from './unread.js';

const DEEPEST_ARCHIVE = 3;
/** The second is that of an empty archive. */
export const ZIP_SIGNATURES = ['PK\x03\x04', 'PK\x05\x06'];

type Opener = (source: Source, options: FormatOptions) => AsyncIterable<Table | Source> | Iterable<Source>;

/** An archive yields sources, and any other format yields tables. Each is loaded when it is first met. */
const FORMATS: [signatures: string[], load: () => Promise<Opener>][] = [
  [['\x1f\x8b'], async () => (await import('./gzip.js')).openGzip],
  [ZIP_SIGNATURES, async () => (await import('./zip.js')).openZip],
  [['PAR1'], async () => (await import('./parquet.js')).openParquet],
  [['\x93NUMPY'], async () => (await import('./numpy.js')).openNumpy],
];

async function* openText(source: Peeked, options: FormatOptions): AsyncGenerator<Table> {
  refuseUnreadBytes(source.name, source.head);
  const reader = new TextReader(source);
  await reader.fill();
  if (reader.text.startsWith('version https://git-lfs')) {
    throw new UserError(
      'no-file',
      `${quote(source.name)}, line 1: this is a Git LFS pointer, not the data. Check the file out with \`lfs: true\`, or run \`git lfs pull\`.`,
    );
  }
  const comments = /^(\s*(#|\/\/|```).*\n)+/.exec(reader.text)?.[0];
  if (comments !== undefined && looksLikeJson(reader.text.slice(comments.length))) {
    throw reader.error('JSON cannot have comments or a code fence. Remove this line.');
  }
  if (reader.done && reader.text.trim() === '') return;
  yield looksLikeJson(reader.text) ? await openJson(reader, options) : await openCsv(reader, options);
}

/** The tables in a source. Read each to its end before asking for the next. */
export async function* tablesIn(unread: Source, options: FormatOptions, depth = 0): AsyncGenerator<Table> {
  if (depth > DEEPEST_ARCHIVE)
    throw new UserError('past-limit', `${quote(unread.name)} is packed too many times over. Unpack it first.`);
  const source = await peek(unread);
  try {
    if (isSnapshot(source.head)) {
      throw new UserError(
        'unknown-format',
        `${quote(source.name)} is a snapshot. It can only be the \`baseline\`, alone and unpacked.`,
      );
    }
    const start = source.head.toString('latin1', 0, 8);
    const open = await FORMATS.find(([signatures]) =>
      signatures.some((signature) => start.startsWith(signature)),
    )?.[1]();
    for await (const found of open ? open(source, options) : openText(source, options)) {
      if ('columns' in found) yield found;
      else yield* tablesIn(found, options, depth + 1);
    }
  } finally {
    await source.close();
  }
}
