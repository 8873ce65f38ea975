// Predictions are encrypted with a key made from the test set, so a snapshot can be public while its rows are not.
import { constants, deflateRawSync, inflateRawSync } from 'node:zlib';
import { bytesOf } from '../columns/typed-arrays.js';
import { crypto, hmac, sha256 } from './crypto.js';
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

export interface Secrets {
  digest: string;
  key: Buffer;
  nonceKey: Buffer;
}

/** `order` stands for the ids where the rows are in the file's order. */
export function secretsOf({ keys, truth }: TestSet, order?: Uint8Array): Secrets {
  const secret = sha256(order ?? (keys ? bytesOf(keys) : ''), bytesOf(truth));
  const derive = (purpose: string): Buffer => hmac(secret, purpose);
  return { digest: derive('digest').toString('hex'), key: derive('key'), nonceKey: derive('nonce') };
}

/** The nonce comes from the content, so that the same run always gives the same bytes. */
export function encrypt({ key, nonceKey }: Secrets, plain: Uint8Array): Buffer {
  const nonce = hmac(nonceKey, plain).subarray(0, NONCE_SIZE);
  const cipher = crypto().createCipheriv(CIPHER, key, nonce);
  return Buffer.concat([nonce, cipher.update(plain), cipher.final(), cipher.getAuthTag()]);
}

export function decrypt({ key }: Secrets, sealed: Uint8Array): Buffer {
  const decipher = crypto()
    .createDecipheriv(CIPHER, key, sealed.subarray(0, NONCE_SIZE))
    .setAuthTag(sealed.subarray(-TAG_SIZE));
  return Buffer.concat([decipher.update(sealed.subarray(NONCE_SIZE, -TAG_SIZE)), decipher.final()]);
}

export function seal(rows: OpenRows, secrets: Secrets): SealedRows {
  // Masked with the truth, a right answer is a zero, and those pack tightly.
  return { digest: secrets.digest, sealed: encrypt(secrets, packCodes(rows.predicted, rows.truth)) };
}

/** Null for any other test set. */
export function unseal(
  { digest, sealed, order }: SealedRows,
  testSet: TestSet,
  secrets = secretsOf(testSet, order),
): Uint16Array | null {
  return secrets.digest === digest ? unpackCodes(decrypt(secrets, sealed), testSet.truth.length, testSet.truth) : null;
}

/** A hash of the ids in the file's order. */
export function orderOf(keys: Int32Array, rows: Uint32Array): Buffer {
  const inFileOrder = new Int32Array(keys.length);
  for (let key = 0; key < rows.length; key++) {
    inFileOrder[2 * rows[key]!] = keys[2 * key]!;
    inFileOrder[2 * rows[key]! + 1] = keys[2 * key + 1]!;
  }
  return sha256(bytesOf(inFileOrder));
}
