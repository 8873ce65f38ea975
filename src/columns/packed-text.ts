// How ids and shown cells are kept. Neighbours often start alike, as paths and serial numbers do, so each cell is
// one byte for the length that it shares with the cell before, then the rest of its UTF-8, then END_OF_CELL.

/** Up to a thousand or so cells. */
export interface TextPage {
  firstRow: number;
  bytes: Uint8Array;
}

/** Ends each cell of a page. It never occurs in UTF-8. */
export const END_OF_CELL = 0xff;
/** Parts an id of several columns. */
export const BETWEEN_COLUMNS = 0x1f;

const MOST_SHARED = 255;

/**
 * Packs cells that each end in END_OF_CELL, and returns the size. `packed` needs one more byte for each. A cell that
 * `isSpare` marks is left empty.
 */
export function packCells(plain: Uint8Array, packed: Uint8Array, isSpare: Uint8Array): number {
  let size = 0;
  for (let at = 0, previous = 0, cell = 0; at < plain.length; cell++) {
    if (isSpare[cell] === 1) {
      while (plain[at] !== END_OF_CELL) at++;
      previous = at++;
      packed[size++] = 0;
      packed[size++] = END_OF_CELL;
      continue;
    }
    const start = at;
    const most = start === 0 ? 0 : Math.min(start - previous - 1, MOST_SHARED);
    while (at - start < most && plain[at] === plain[previous + at - start]) at++;
    packed[size++] = at - start;
    while ((packed[size++] = plain[at++]!) !== END_OF_CELL);
    previous = start;
  }
  return size;
}

/** Steps through the cells of a page. */
export class CellReader {
  /** The row of the current cell. */
  row: number;
  private at = 0;
  private length = 0;
  private readonly packed: Uint8Array;
  private readonly plain: Uint8Array;

  constructor({ firstRow, bytes }: TextPage) {
    this.row = firstRow - 1;
    this.packed = bytes;
    this.plain = new Uint8Array(bytes.length);
  }

  /** False at the end of the page. */
  next(): boolean {
    const { packed, plain } = this;
    let { at } = this;
    if (at === packed.length) return false;
    let length = packed[at++]!;
    while ((plain[length++] = packed[at++]!) !== END_OF_CELL);
    this.at = at;
    this.length = length;
    this.row++;
    return true;
  }

  /** The current cell with its END_OF_CELL, until the next step. */
  cell(): Uint8Array {
    return this.plain.subarray(0, this.length);
  }
}

function textOf(reader: CellReader): string {
  const { buffer, length } = reader.cell();
  const cell = Buffer.from(buffer, 0, length - 1).toString();
  return cell.replaceAll(String.fromCharCode(BETWEEN_COLUMNS), ', ');
}

export function textAt(text: TextPage[], row: number): string {
  const reader = new CellReader(text.findLast((page) => page.firstRow <= row)!);
  while (reader.row < row && reader.next());
  return textOf(reader);
}

/** The cells of many rows, in one pass over the pages. */
export function textsAt(text: TextPage[], rows: ArrayLike<number>): string[] {
  const order = Uint32Array.from({ length: rows.length }, (_, at) => at).sort((a, b) => rows[a]! - rows[b]!);
  const texts = new Array<string>(rows.length);
  let [page, reader] = [-1, undefined as CellReader | undefined];
  for (const at of order) {
    const last = page;
    while ((text[page + 1]?.firstRow ?? Infinity) <= rows[at]!) page++;
    if (page !== last) reader = new CellReader(text[page]!);
    while (reader!.row < rows[at]! && reader!.next());
    texts[at] = textOf(reader!);
  }
  return texts;
}
