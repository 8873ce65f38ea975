import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { checkUnpackedSize } from '../limits.js';
import { damaged, type Source } from './source.js';

async function* gunzip({ name, chunks }: Source): AsyncGenerator<Uint8Array> {
  // A fault in either stream surfaces in the loop below.
  const unpacked = pipeline(Readable.from(chunks), createGunzip({ chunkSize: 1 << 16 }), () => undefined);
  let size = 0;
  try {
    for await (const chunk of unpacked as AsyncIterable<Buffer>) {
      checkUnpackedSize(name, (size += chunk.length));
      yield chunk;
    }
  } catch (error) {
    throw damaged(name, 'gzip', error);
  }
}

export function* openGzip(source: Source): Generator<Source> {
  yield { name: source.name, chunks: gunzip(source) };
}
