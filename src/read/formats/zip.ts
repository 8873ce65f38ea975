import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { dataFilesAmong } from '../files.js';
import { checkUnpackedSize } from '../limits.js';
import { damaged, type Source } from './source.js';
import type { FormatOptions, Table } from './table.js';
import { refuseUnreadZip } from './unread.js';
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

async function namesIn(file: string, name: string): Promise<string[]> {
  let all: string[] = [];
  await zipEntries(file, name, (names) => {
    all = names;
    return [];
  }).next();
  return all;
}

const isWorkbook = (names: string[]): boolean => names.includes('xl/workbook.xml');
const isArrays = (names: string[]): boolean => names.length > 0 && names.every((entry) => entry.endsWith('.npy'));

async function* dataFilesIn(file: string, name: string, names: string[], notes: string[]): AsyncGenerator<Source> {
  const chosen = names.length === 1 ? names : dataFilesAmong(names, name, notes);
  for await (const entry of zipEntries(file, name, () => chosen)) yield { ...entry, name: `${name}/${entry.name}` };
}

/** Excel's and NumPy's files are zips too. */
async function* contentsOf(file: string, name: string, notes: string[]): AsyncGenerator<Table | Source> {
  const names = await namesIn(file, name);
  const entries = zipEntries(file, name, () => names);
  refuseUnreadZip(name, names);
  if (isWorkbook(names)) {
    yield await (await import('./excel.js')).sheetOf(name, file, entries, notes);
  } else if (isArrays(names)) {
    yield await (await import('./numpy.js')).tableOfArrays(name, entries);
  } else {
    yield* dataFilesIn(file, name, names, notes);
  }
}

/** The data files of an archive. A workbook or a set of arrays is one table, so it has none, and is not unpacked. */
export function filesInZip(source: Source): AsyncIterable<Source> {
  return onDisk(source, async function* (file) {
    const names = await namesIn(file, source.name);
    refuseUnreadZip(source.name, names);
    if (!isWorkbook(names) && !isArrays(names)) yield* dataFilesIn(file, source.name, names, []);
  });
}

export function openZip(source: Source, { notes }: FormatOptions): AsyncIterable<Table | Source> {
  return onDisk(source, (file) => contentsOf(file, source.name, notes));
}
