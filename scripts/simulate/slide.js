// Only the action writes the slide into a snapshot. This does so for the library's, by docs/snapshot-format.md.
import { createHash } from 'node:crypto';
import { deflateRawSync, inflateRawSync } from 'node:zlib';

const [COUNT_AT, SIZES_AT, CHECKSUM_SIZE] = [8, 12, 32];

/** The snapshot must have no keys part. */
export function withSlide(snapshot, slide) {
  const bytes = Buffer.from(snapshot);
  const start = SIZES_AT + 4 * bytes.readUInt32LE(COUNT_AT);
  const end = start + bytes.readUInt32LE(SIZES_AT);
  const context = { workflow: '', base: null, baseRef: null, baseFingerprint: null, failed: false, slide };
  const header = deflateRawSync(JSON.stringify({ ...JSON.parse(inflateRawSync(bytes.subarray(start, end))), context }));
  bytes.writeUInt32LE(header.length, SIZES_AT);
  const body = Buffer.concat([bytes.subarray(0, start), header, bytes.subarray(end, -CHECKSUM_SIZE)]);
  return Buffer.concat([body, createHash('sha256').update(body).digest()]);
}
