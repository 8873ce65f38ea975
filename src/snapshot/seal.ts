// Predictions are encrypted with a key made from the test set, so a snapshot can be public while its rows are not.
import { createCipheriv, createDecipheriv, createHash, createHmac } from 'node:crypto';
import { constants, deflateRawSync, inflateRawSync } from 'node:zlib';
import { bytesOf } from '../columns/typed-arrays.js';
import type { OpenRows, SealedRows, TestSet } from './snapshot.js';

const CIPHER = 'aes-256-gcm';
const NONCE_SIZE = 12;
const TAG_SIZE = 16;

/** Low bytes, then high bytes, which are all zero below 256 classes and so cost nothing. */
export function packCodes(codes: Uint16Array, mask?: Uint16Array): Buffer {
  const planes = new Uint8Array(2 * codes.length);
  for (let row = 0; row < codes.length; row++) {
    const code = mask ? codes[row]! ^ mask[row]! : codes[row]!;
    planes[row] = code;
    planes[codes.length + row] = code >> 8;
  }
  return deflateRawSync(planes, { strategy: constants.Z_RLE });
}

export function unpackCodes(packed: Uint8Array, rows: number, mask?: Uint16Array): Uint16Array {
  const planes = inflateRawSync(packed, { maxOutputLength: 2 * rows, chunkSize: Math.max(64, 2 * rows) });
  const codes = new Uint16Array(rows);
  for (let row = 0; row < rows; row++)
    codes[row] = (planes[row]! | (planes[rows + row]! << 8)) ^ (mask ? mask[row]! : 0);
  return codes;
}

function secretsOf({ keys, truth }: TestSet): { digest: string; key: Buffer; nonceKey: Buffer } {
  const secret = createHash('sha256')
    .update(keys ? bytesOf(keys) : '')
    .update(bytesOf(truth))
    .digest();
  const derive = (purpose: string): Buffer => createHmac('sha256', secret).update(purpose).digest();
  return { digest: derive('digest').toString('hex'), key: derive('key'), nonceKey: derive('nonce') };
}

/** The nonce comes from the content, so that the same run always gives the same bytes. */
export function seal(rows: OpenRows): SealedRows {
  const { digest, key, nonceKey } = secretsOf(rows);
  // Masked with the truth, a right answer is a zero, and those pack tightly.
  const packed = packCodes(rows.predicted, rows.truth);
  const nonce = createHmac('sha256', nonceKey).update(packed).digest().subarray(0, NONCE_SIZE);
  const cipher = createCipheriv(CIPHER, key, nonce);
  return { digest, sealed: Buffer.concat([nonce, cipher.update(packed), cipher.final(), cipher.getAuthTag()]) };
}

/** Null for any other test set. */
export function unseal({ digest, sealed, keys }: SealedRows, testSet: TestSet): Uint16Array | null {
  const tries = keys ? [{ ...testSet, keys }, testSet] : [testSet];
  const secrets = tries.map(secretsOf).find((other) => other.digest === digest);
  if (!secrets) return null;
  const decipher = createDecipheriv(CIPHER, secrets.key, sealed.subarray(0, NONCE_SIZE)).setAuthTag(
    sealed.subarray(-TAG_SIZE),
  );
  const packed = Buffer.concat([decipher.update(sealed.subarray(NONCE_SIZE, -TAG_SIZE)), decipher.final()]);
  return unpackCodes(packed, testSet.truth.length, testSet.truth);
}
