// A snapshot keeps no row's weight, only digests by which the same weights are known again. Each is salted with the
// test set, and made from float32, so that the last digits of a recomputed weight do not matter.
import { flatten, type Labels } from '../columns/labels.js';
import { bytesOf, gather } from '../columns/typed-arrays.js';
import type { SortedIds } from '../model/ids.js';
import { sha256 } from './crypto.js';

function digest(salt: Int32Array | Uint16Array, weights: Float64Array): string {
  return sha256('weights', bytesOf(salt), bytesOf(new Float32Array(weights))).toString('hex', 0, 16);
}

export function digestByPosition(weights: Float64Array, truth: Labels): string {
  return digest(flatten(truth), weights);
}

export function digestById(weights: Float64Array, { keys, rows }: Pick<SortedIds, 'keys' | 'rows'>): string {
  return digest(keys, gather(weights, rows));
}
