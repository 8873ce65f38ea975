// Each codec's library is loaded when a file first needs it.
import type { CompressionCodec, Compressors, FileMetaData } from 'hyparquet';

type Decompress = Compressors[CompressionCodec];

/** Native code is much quicker than the library's JavaScript. Node 20 lacks zstd. */
const IN_NODE = { GZIP: 'gunzipSync', BROTLI: 'brotliDecompressSync', ZSTD: 'zstdDecompressSync' } as const;

async function fromNode(name: (typeof IN_NODE)[keyof typeof IN_NODE]): Promise<Decompress> {
  const decompress = ((await import('node:zlib')) as Partial<typeof import('node:zlib')>)[name];
  return decompress && ((packed, size) => decompress(packed, { chunkSize: size + 64, maxOutputLength: size + 1 }));
}

async function load(codec: CompressionCodec): Promise<Decompress> {
  if (codec === 'UNCOMPRESSED') return undefined;
  if (codec === 'SNAPPY') return (await import('hysnappy')).snappyUncompressor();
  const native = codec in IN_NODE ? await fromNode(IN_NODE[codec as keyof typeof IN_NODE]) : undefined;
  return native ?? (await import('hyparquet-compressors')).compressors[codec];
}

export async function codecsFor({ row_groups: groups }: FileMetaData): Promise<Compressors> {
  const used = new Set(groups.flatMap(({ columns }) => columns.flatMap((chunk) => chunk.meta_data?.codec ?? [])));
  const codecs: Compressors = {};
  for (const codec of used) {
    const decompress = await load(codec);
    // A column of nulls has an empty dictionary, which the LZ4 library takes for damage.
    if (decompress) codecs[codec] = (packed, size) => (size === 0 ? new Uint8Array() : decompress(packed, size));
  }
  return codecs;
}
