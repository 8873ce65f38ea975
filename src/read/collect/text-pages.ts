// Keeps ids and shown cells as packed bytes: millions of strings would cost several times the memory.
import { BETWEEN_COLUMNS, END_OF_CELL } from '../../ids.js';
import type { TextPage } from '../../run.js';
import { cellText, type Cells } from '../formats/table.js';

const SPACE = 32;
const ROWS_A_PAGE = 1024;

/** The page's bytes are reused once this returns. */
type PageSink = (page: TextPage, rows: number) => void;

export class TextPacker {
  /** The first row with nothing in it. */
  firstEmpty: number | undefined;
  private rows = 0;
  private scratch = Buffer.allocUnsafe(1 << 16);

  private readonly sink: PageSink;

  constructor(sink: PageSink) {
    this.sink = sink;
  }

  /** Adds one text a row, made of the trimmed cells of all the columns. */
  add(columns: Cells[]): void {
    const size = columns[0]!.length;
    for (let start = 0; start < size; start += ROWS_A_PAGE)
      this.addPage(columns, start, Math.min(size, start + ROWS_A_PAGE));
  }

  private addPage(columns: Cells[], start: number, end: number): void {
    let length = 0;
    for (let row = start; row < end; row++) {
      const before = length;
      for (let column = 0; column < columns.length; column++) {
        length = this.write(cellText(columns[column]![row]), length);
        this.scratch[length++] = BETWEEN_COLUMNS;
      }
      this.scratch[length - 1] = END_OF_CELL;
      if (length - before === columns.length) this.firstEmpty ??= this.rows + row - start;
    }
    this.sink({ firstRow: this.rows, bytes: this.scratch.subarray(0, length) }, end - start);
    this.rows += end - start;
  }

  private write(text: string, at: number): number {
    const room = at + 3 * text.length + 1;
    if (room > this.scratch.length) this.scratch = Buffer.concat([this.scratch], 2 * room);
    const { scratch } = this;
    // A call into the encoder costs more than copying a short ASCII id.
    for (let offset = 0; offset < text.length; offset++) {
      const unit = text.charCodeAt(offset);
      if (unit <= SPACE || unit > 127) return at + scratch.write(text.trim(), at);
      scratch[at + offset] = unit;
    }
    return at + text.length;
  }
}
