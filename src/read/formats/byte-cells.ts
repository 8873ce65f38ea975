// Ids as the bytes that they are kept in, which spares a string and an object for each.
import { END_OF_CELL } from '../../columns/packed-text.js';

/** Cells of trimmed UTF-8, none of them empty, that each end in END_OF_CELL. */
export class ByteCells {
  readonly length: number;
  private readonly all: Uint8Array;
  /** Where each cell starts, and where the last ends. */
  private readonly starts: Uint32Array;

  constructor(all: Uint8Array, starts: Uint32Array) {
    [this.all, this.starts, this.length] = [all, starts, starts.length - 1];
  }

  slice(from: number, to = this.length): ByteCells {
    return new ByteCells(this.all, this.starts.subarray(from, to + 1));
  }

  bytes(): Uint8Array {
    return this.all.subarray(this.starts[0], this.starts[this.length]);
  }
}

const [SPACE, LAST_ASCII] = [32, 127];

/** From texts that each follow their length in four bytes. Undefined unless there are `count`, all short and plain ASCII. */
export function byteCellsOf(values: Uint8Array, count: number): ByteCells | undefined {
  if (5 * count > values.length) return undefined;
  const [all, starts] = [new Uint8Array(values.length - 3 * count), new Uint32Array(count + 1)];
  let [at, size, seen] = [0, 0, 0];
  for (let cell = 0; cell < count; starts[++cell] = size) {
    const end = at + 4 + values[at]!;
    const isShort = (values[at + 1]! | values[at + 2]! | values[at + 3]!) === 0;
    if (!(isShort && end <= values.length && values[at + 4]! > SPACE && values[end - 1]! > SPACE)) return undefined;
    for (at += 4; at < end; at++) seen |= all[size++] = values[at]!;
    all[size++] = END_OF_CELL;
  }
  return at === values.length && seen <= LAST_ASCII ? new ByteCells(all, starts) : undefined;
}
