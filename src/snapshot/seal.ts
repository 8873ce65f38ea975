// Predictions are encrypted with a key made from the test set, so a snapshot can be public while its rows are not.
import { flatten, isSets, lengthOf, type Labels } from '../columns/labels.js';
import { bytesOf } from '../columns/typed-arrays.js';
import { crypto, hmac, sha256 } from './crypto.js';
import { packLabels, unpackLabels } from './packing.js';
import { isSnapshot, readPart, writePart } from './parts.js';
import type { OpenRows, SealedRows, TestSet } from './snapshot.js';

const CIPHER = 'aes-256-gcm';
const NONCE_SIZE = 12;
const TAG_SIZE = 16;

export interface Secrets {
  digest: string;
  key: Buffer;
  nonceKey: Buffer;
}

/** `order` stands for the ids where the rows are in the file's order. */
export function secretsOf({ keys, truth }: TestSet, order?: Uint8Array): Secrets {
  const secret = sha256(order ?? (keys ? bytesOf(keys) : ''), bytesOf(flatten(truth)));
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

export interface Unsealed {
  predicted: Labels[];
  /** Packed, if they were sealed along with the predictions. */
  corners?: Uint8Array;
}

export function seal(rows: OpenRows, secrets: Secrets, corners?: Uint8Array): SealedRows {
  const packed = packLabels(rows.predicted, rows.truth);
  return { digest: secrets.digest, sealed: encrypt(secrets, corners ? writePart([packed, corners]) : packed) };
}

/** Null for any other test set. */
export function unseal(
  { digest, sealed, order }: SealedRows,
  testSet: TestSet,
  secrets = secretsOf(testSet, order),
): Unsealed | null {
  if (secrets.digest !== digest) return null;
  const plain = decrypt(secrets, sealed);
  const [packed, corners] = isSnapshot(plain) ? readPart(plain, 'A seal').sections : [plain];
  const { truth } = testSet;
  return { predicted: unpackLabels(packed!, lengthOf(truth), isSets(truth), truth), corners };
}

function inFileOrder(keys: Int32Array, rows: Uint32Array): Int32Array {
  const placed = new Int32Array(keys.length);
  for (let key = 0; key < rows.length; key++) {
    placed[2 * rows[key]!] = keys[2 * key]!;
    placed[2 * rows[key]! + 1] = keys[2 * key + 1]!;
  }
  return placed;
}

/** One run's ids are matched and sealed several times over. */
const orders = new WeakMap<Int32Array, Buffer>();

/** A hash of the ids in the file's order. `rows` is null if the keys are in that order. */
export function orderOf(keys: Int32Array, rows: Uint32Array | null): Buffer {
  if (!orders.has(keys)) orders.set(keys, sha256(bytesOf(rows ? inFileOrder(keys, rows) : keys)));
  return orders.get(keys)!;
}
