// Keeps ids and shown cells as packed bytes: millions of strings would cost several times the memory.
import { BETWEEN_COLUMNS, CellReader, END_OF_CELL, packCells, type TextPage } from '../../columns/packed-text.js';
import { ByteCells } from '../formats/byte-cells.js';
import { asHex, cellText, type Cells } from '../formats/table.js';

const ROWS_A_PAGE = 1024;
const [BETWEEN, END] = [String.fromCharCode(BETWEEN_COLUMNS), String.fromCharCode(END_OF_CELL)];

/** Gets cells as UTF-8 that each end in END_OF_CELL. The bytes are reused once it returns. */
type CellSink = (plain: Uint8Array, firstRow: number, rows: number) => void;

/** Text is trimmed, but bytes that merely look like white space are part of an id. */
function textOf(cell: unknown): string {
  const text = cellText(cell);
  return cell instanceof Uint8Array && /^\s|\s$|\p{Cc}/u.test(text) ? asHex(cell) : text.trim();
}

function trimmed(cells: Cells, start: number, end: number): string[] {
  const texts = new Array<string>(end - start);
  for (let row = start; row < end; row++) texts[row - start] = textOf(cells[row]);
  return texts;
}

/** The bytes of a page, one to a character. The engine joins long ids faster than a loop copies them. */
function joined(texts: string[]): string {
  const page = texts.join(END) + END;
  const isAscii = Buffer.byteLength(page) === page.length + texts.length;
  return isAscii ? page : texts.map((text) => Buffer.from(text).toString('latin1')).join(END) + END;
}

export type PackedText = Pick<TextPacker, 'pages' | 'firstEmpty'>;

export class TextPacker {
  /** Empty unless the text is kept. */
  readonly pages: TextPage[] = [];
  /** The first row with nothing in it. */
  firstEmpty: number | undefined;
  private rows = 0;
  private plain = Buffer.alloc(0);
  private packed = new Uint8Array(0);
  private readonly keepsText: boolean;
  private readonly sink: CellSink | undefined;

  constructor(keepsText: boolean, sink?: CellSink) {
    this.keepsText = keepsText;
    this.sink = sink;
  }

  /** Adds one text a row, made of the trimmed cells of all the columns. None is kept where `isSpare` is 1. */
  add(columns: Cells[], isSpare?: Uint8Array): void {
    const size = columns[0]!.length;
    for (let start = 0; start < size; start += ROWS_A_PAGE) {
      const spare = isSpare?.subarray(start);
      if (columns[0] instanceof ByteCells) {
        const cells = columns[0].slice(start, start + ROWS_A_PAGE);
        this.addPlain(cells.bytes(), cells.length, spare);
        continue;
      }
      const texts = columns
        .map((cells) => trimmed(cells, start, Math.min(size, start + ROWS_A_PAGE)))
        .reduce((left, right) => left.map((text, row) => text + BETWEEN + right[row]!));
      const empty = texts.indexOf(BETWEEN.repeat(columns.length - 1));
      if (empty >= 0) this.firstEmpty ??= this.rows + empty;
      const page = joined(texts);
      if (page.length > this.plain.length) this.plain = Buffer.allocUnsafeSlow(2 * page.length);
      this.addPlain(this.plain.subarray(0, this.plain.write(page, 'latin1')), texts.length, spare);
    }
  }

  append({ pages, firstEmpty }: PackedText, size: number): void {
    for (const { firstRow, bytes } of pages) this.pages.push({ firstRow: this.rows + firstRow, bytes });
    if (firstEmpty !== undefined) this.firstEmpty ??= this.rows + firstEmpty;
    this.rows += size;
  }

  finish(): PackedText {
    return { pages: this.pages, firstEmpty: this.firstEmpty };
  }

  /** Adds some ascending rows of what another packer kept. */
  addPacked(pages: TextPage[], rows: Uint32Array): void {
    let [next, plain] = [0, Buffer.alloc(0)];
    for (const page of pages) {
      let size = 0;
      const from = next;
      for (const reader = new CellReader(page); next < rows.length && reader.next();) {
        if (reader.row !== rows[next]) continue;
        const cell = reader.cell();
        if (size + cell.length > plain.length) plain = Buffer.concat([plain], 2 * (size + cell.length));
        plain.set(cell, size);
        size += cell.length;
        next++;
      }
      if (next > from) this.addPlain(plain.subarray(0, size), next - from);
    }
  }

  private addPlain(cells: Uint8Array, rows: number, isSpare: Uint8Array = new Uint8Array(rows)): void {
    // One type of array keeps the loops over it quick.
    const plain = new Uint8Array(cells.buffer, cells.byteOffset, cells.length);
    this.sink?.(plain, this.rows, rows);
    if (this.keepsText) {
      if (plain.length + rows > this.packed.length) this.packed = new Uint8Array(2 * (plain.length + rows));
      this.pages.push({ firstRow: this.rows, bytes: this.packed.slice(0, packCells(plain, this.packed, isSpare)) });
    }
    this.rows += rows;
  }
}
