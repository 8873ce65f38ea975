import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Source } from './source.js';

/** Gives formats that are read from the end a file on disk, which is temporary if the source is a stream. */
export async function* onDisk<Item>(source: Source, read: (file: string) => AsyncIterable<Item>): AsyncGenerator<Item> {
  if (source.path !== undefined) {
    yield* read(source.path);
    return;
  }
  const folder = await mkdtemp(path.join(tmpdir(), 'f1-gate-'));
  try {
    const file = path.join(folder, 'unpacked');
    await writeFile(file, source.chunks);
    yield* read(file);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
