import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { dataFilesAmong } from '../files.js';
import { checkUnpackedSize } from '../limits.js';
import { damaged, type Source } from './source.js';
import type { FormatOptions } from './table.js';
import { onDisk } from './spool.js';
import { crc32 } from 'node:zlib';

/** yauzl refuses an entry that outgrows its stated size, but leaves the checksum to its caller. */
async function* contentOf(zip: ZipFile, entry: Entry, name: string): AsyncGenerator<Uint8Array> {
  try {
    let checksum = 0;
    for await (const chunk of (await zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
    if (checksum !== entry.crc32) throw new Error('wrong checksum');
  } catch (error) {
    throw damaged(name, 'zip', error);
  }
}

/** The files of an archive that `choose` picks, under their own names. yauzl refuses names that lead outside. */
export async function* zipEntries(
  file: string,
  name: string,
  choose: (names: string[]) => string[],
): AsyncGenerator<Source> {
  let zip: ZipFile | undefined;
  try {
    zip = await yauzl.openPromise(file, { autoClose: false });
    const entries = new Map<string, Entry>();
    let size = 0;
    for await (const entry of zip.eachEntry()) {
      checkUnpackedSize(name, (size += entry.uncompressedSize));
      if (entries.has(entry.fileName)) throw new Error(`it holds ${entry.fileName} twice`);
      if (!entry.fileName.endsWith('/')) entries.set(entry.fileName, entry);
    }
    for (const chosen of choose([...entries.keys()]))
      yield { name: chosen, chunks: contentOf(zip, entries.get(chosen)!, name) };
  } catch (error) {
    throw damaged(name, 'zip', error);
  } finally {
    zip?.close();
  }
}

export async function* openZip(source: Source, { notes }: FormatOptions): AsyncGenerator<Source> {
  const choose = (names: string[]): string[] =>
    names.length === 1 ? names : dataFilesAmong(names, source.name, notes);
  for await (const entry of onDisk(source, (file) => zipEntries(file, source.name, choose))) {
    yield { ...entry, name: `${source.name}/${entry.name}` };
  }
}
