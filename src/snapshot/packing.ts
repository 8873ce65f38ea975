// Class codes → few bytes, and back.
import { constants, deflateRawSync, inflateRawSync } from 'node:zlib';
import { flatten, isSets, lengthOf, sliceLabels, unflatten, type Labels } from '../columns/labels.js';

const MOST_BYTES = 2 ** 31;

/** Low bytes, then high bytes, which are all zero below 256 classes and so cost nothing. */
function spread(codes: Uint16Array, mask: Uint16Array | undefined, planes: Uint8Array, from: number): void {
  const high = planes.length / 2;
  for (let row = 0; row < codes.length; row++) {
    const code = mask ? codes[row]! ^ mask[row]! : codes[row]!;
    planes[from + row] = code;
    planes[high + from + row] = code >> 8;
  }
}

function collect(planes: Uint8Array, from: number, size: number, mask?: Uint16Array): Uint16Array {
  const [codes, high] = [new Uint16Array(size), planes.length / 2];
  for (let row = 0; row < size; row++)
    codes[row] = (planes[from + row]! | (planes[high + from + row]! << 8)) ^ (mask ? mask[row]! : 0);
  return codes;
}

/** Masked with the truth, a right answer is a zero, and those pack tightly. */
export function packLabels(columns: Labels[], truth?: Labels): Buffer {
  const flat = columns.map(flatten);
  const planes = new Uint8Array(2 * flat.reduce((sum, { length }) => sum + length, 0));
  let from = 0;
  for (const codes of flat) {
    spread(codes, truth && !isSets(truth) ? truth : undefined, planes, from);
    from += codes.length;
  }
  return deflateRawSync(planes, { strategy: constants.Z_RLE });
}

/** Columns of `rows` rows each. */
export function unpackLabels(packed: Uint8Array, rows: number, areSets: boolean, truth?: Labels): Labels[] {
  const planes = inflateRawSync(packed, { maxOutputLength: MOST_BYTES, chunkSize: Math.max(64, 2 * rows) });
  const sets = areSets ? unflatten(collect(planes, 0, planes.length / 2)) : null;
  const count = (sets ? lengthOf(sets) : planes.length / 2) / rows;
  if (!Number.isInteger(count) || count < 1) throw new Error('the rows are of another test set');
  return Array.from({ length: count }, (_, at) =>
    sets
      ? sliceLabels(sets, at * rows, (at + 1) * rows)
      : collect(planes, at * rows, rows, truth as Uint16Array | undefined),
  );
}
