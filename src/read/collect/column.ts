// Collects a column compactly before its role is known.
import { withRoom } from '../../typed-arrays.js';
import { LIMITS } from '../limits.js';
import { meansMissing, parseNumber } from '../numbers.js';
import { cellText, type Cells } from '../formats/table.js';

/** Leaves room for several spellings of each class. */
const MOST_VALUES = 2 * LIMITS.classes;

export interface CodedColumn {
  kind: 'coded';
  name: string;
  /** The distinct cells, as text. */
  values: string[];
  codes: Uint16Array;
}

/** A column of too many values to be labels, or one that can only be a score. */
interface NumberColumn {
  kind: 'numbers';
  name: string;
  /** NaN where a cell is missing or no number. */
  numbers: Float64Array;
}

/** Too many values to be labels, and not numbers either. Its cells are not kept. */
interface TextColumn {
  kind: 'text';
  name: string;
}

export type Column = CodedColumn | NumberColumn | TextColumn;

/** Whether most of the values that are not missing are numbers. */
function mostlyNumbers(values: string[]): boolean {
  const present = values.filter((value) => !meansMissing(value));
  return present.filter((value) => !Number.isNaN(parseNumber(value))).length * 2 > present.length;
}

function decode(values: string[], codes: Uint16Array): Float64Array {
  const lookup = Float64Array.from(values, parseNumber);
  const numbers = new Float64Array(codes.length);
  for (let row = 0; row < codes.length; row++) numbers[row] = lookup[codes[row]!]!;
  return numbers;
}

/** Null for a column of text. */
export function numbersIn(column: Column): Float64Array | null {
  if (column.kind !== 'coded') return column.kind === 'numbers' ? column.numbers : null;
  return mostlyNumbers(column.values) ? decode(column.values, column.codes) : null;
}

export class ColumnBuilder {
  readonly name: string;
  kind: Column['kind'];
  readonly values: string[] = [];
  private readonly codeOfCell = new Map<unknown, number>();
  private codes = new Uint16Array(0);
  private numbers: Float64Array = new Float64Array(0);
  private rows = 0;

  constructor(name: string, kind: 'coded' | 'numbers') {
    this.name = name;
    this.kind = kind;
  }

  add(cells: Cells): void {
    const coded = this.kind === 'coded' ? this.addCodes(cells) : 0;
    if (this.kind === 'numbers') this.addNumbers(cells, coded);
    this.rows += cells.length;
  }

  finish(): Column {
    const { name, kind, values, rows } = this;
    if (kind === 'coded') return { kind, name, values, codes: this.codes.subarray(0, rows) };
    return kind === 'numbers' ? { kind, name, numbers: this.numbers.subarray(0, rows) } : { kind, name };
  }

  /** Returns how many cells it took before the column had too many values. */
  private addCodes(cells: Cells): number {
    const { rows, codeOfCell } = this;
    const codes = (this.codes = withRoom(this.codes, rows + cells.length));
    let previous: unknown = codeOfCell;
    let code = 0;
    for (let at = 0; at < cells.length; at++) {
      const cell = cells[at];
      if (cell !== previous) {
        previous = cell;
        code = codeOfCell.get(cell) ?? this.learn(cell);
        if (code === MOST_VALUES) return this.giveUpCodes(at);
      }
      codes[rows + at] = code;
    }
    return cells.length;
  }

  private learn(cell: unknown): number {
    // A copy, because a slice of a chunk would keep the whole chunk in memory.
    const text = Buffer.from(cellText(cell)).toString();
    const code = this.codeOfCell.get(text) ?? this.values.push(text) - 1;
    this.codeOfCell.set(text, code);
    if (typeof cell !== 'object' || cell === null) this.codeOfCell.set(cell, code);
    return code;
  }

  private giveUpCodes(taken: number): number {
    this.kind = mostlyNumbers(this.values) ? 'numbers' : 'text';
    if (this.kind === 'numbers') this.numbers = decode(this.values, this.codes.subarray(0, this.rows + taken));
    this.codes = new Uint16Array(0);
    this.codeOfCell.clear();
    return taken;
  }

  private addNumbers(cells: Cells, from: number): void {
    const { rows } = this;
    const numbers = (this.numbers = withRoom(this.numbers, rows + cells.length));
    for (let at = from; at < cells.length; at++) numbers[rows + at] = parseNumber(cells[at]);
  }
}
