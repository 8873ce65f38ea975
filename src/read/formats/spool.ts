import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Source } from './source.js';

/** Gives formats that are read from the end a file on disk, which is temporary if the source is a stream. */
export async function* onDisk<Item>(source: Source, read: (file: string) => AsyncIterable<Item>): AsyncGenerator<Item> {
  if (source.path !== undefined) {
    yield* read(source.path);
    return;
  }
  const folder = mkdtempSync(path.join(tmpdir(), 'f1-gate-'));
  try {
    const file = path.join(folder, 'unpacked');
    const { writeFile } = await import('node:fs/promises');
    await writeFile(file, source.chunks);
    yield* read(file);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
