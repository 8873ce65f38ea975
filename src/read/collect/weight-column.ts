// Collects weights. Unlike scores they can be sums of money, in which a comma may set off thousands.
import type { Cells } from '../formats/table.js';
import { ColumnBuilder, type Column } from './column.js';

const MAY_BE_THOUSANDS = /^\s*[1-9]\d{0,2},\d{3}\s*$/;

export class WeightBuilder extends ColumnBuilder {
  private seen = 0;
  private firstDoubtful: number | undefined;
  private hasDecimalComma = false;

  constructor() {
    super('numbers');
  }

  override add(cells: Cells): void {
    for (let at = 0; at < cells.length && !this.hasDecimalComma; at++) {
      const cell = cells[at];
      if (typeof cell !== 'string' || !cell.includes(',')) continue;
      if (MAY_BE_THOUSANDS.test(cell)) this.firstDoubtful ??= this.seen + at;
      else this.hasDecimalComma = true;
    }
    this.seen += cells.length;
    super.add(cells);
  }

  override append(part: Column, size: number): void {
    const { firstDoubtful, hasDecimalComma = false } = (part.kind === 'numbers' && part.commas) || {};
    if (firstDoubtful !== undefined) this.firstDoubtful ??= this.seen + firstDoubtful;
    this.hasDecimalComma ||= hasDecimalComma;
    this.seen += size;
    super.append(part, size);
  }

  override finish(): Column {
    const [column, { firstDoubtful, hasDecimalComma }] = [super.finish(), this];
    return column.kind === 'numbers' ? { ...column, commas: { firstDoubtful, hasDecimalComma } } : column;
  }
}

/** The first row with a cell such as `1,200`, which is no number unless another cell shows that commas are decimal. */
export function doubtfulRow(column: Column): number | undefined {
  return column.kind === 'numbers' && !column.commas?.hasDecimalComma ? column.commas?.firstDoubtful : undefined;
}
