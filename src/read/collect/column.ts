// Collects a column compactly before its role is known.
import { lookUp, withRoom } from '../../columns/typed-arrays.js';
import { LIMITS } from '../limits.js';
import { isFraction, meansMissing, parseNumber } from '../numbers.js';
import { cellText, type Cells } from '../formats/table.js';

/** Leaves room for several spellings of each class. */
export const MOST_VALUES = 2 * LIMITS.classes;
/** Enough values to tell that a column without a role holds scores. A file can have thousands of those. */
const TELLING_VALUES = 32;

/** A file can have thousands of columns that only may hold labels, so those get few slots. */
const RECENT_SLOTS = { labels: 1 << 15, either: 1 << 6, numbers: 0 };

/** What a column's name makes of it. One without a role may turn out to be either. */
export type Expected = 'labels' | 'numbers' | 'either';

export interface CodedColumn {
  kind: 'coded';
  /** The distinct cells, as text. */
  values: string[];
  codes: Uint16Array;
  /** For a column of lists, `values` and `codes` are those of the items, and this is where each row's begin. */
  starts?: Uint32Array;
}

/** A column of too many values to be labels, of fractions without a role, or one that can only be a score. */
interface NumberColumn {
  kind: 'numbers';
  /** NaN where a cell is missing or no number. */
  numbers: Float64Array;
  /** Of weights: what their cells showed of commas. */
  commas?: { firstDoubtful: number | undefined; hasDecimalComma: boolean };
}

/** Too many values to be labels, and not numbers either. Its cells are not kept. */
interface TextColumn {
  kind: 'text';
}

export type Column = CodedColumn | NumberColumn | TextColumn;

/** The row of an entry of `codes`. */
export function rowOf({ starts }: CodedColumn, entry: number): number {
  return starts ? starts.findLastIndex((start) => start <= entry) : entry;
}

/** A copy, because a slice of a chunk would keep the whole chunk in memory. */
export function ownCopy(text: string): string {
  return Buffer.from(text).toString();
}

/** Whether most of the values that are not missing are numbers. */
function mostlyNumbers(values: string[]): boolean {
  const present = values.filter((value) => !meansMissing(value));
  return present.filter((value) => !Number.isNaN(parseNumber(value))).length * 2 > present.length;
}

function mostlyFractions(values: string[]): boolean {
  return values.map(parseNumber).filter(isFraction).length * 2 > values.length;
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

function parseInto(numbers: Float64Array, cells: Cells, from: number): void {
  if (cells instanceof Float64Array || cells instanceof Float32Array) numbers.set(cells);
  else for (let at = from; at < cells.length; at++) numbers[at] = parseNumber(cells[at]);
}

/** A Map takes far longer to hash a fresh string. Its length and its end tell most labels apart. */
function roughHash(text: string): number {
  let hash = text.length;
  for (let at = hash > 3 ? hash - 3 : 0; at < text.length; at++) hash = (hash << 7) + text.charCodeAt(at);
  return Math.imul(hash, 0x9e3779b1) >>> 16;
}

export class ColumnBuilder {
  kind: Column['kind'];
  readonly values: string[] = [];
  private readonly codeOfCell = new Map<unknown, number>();
  /** By `roughHash`, the code of the text that was last seen there. */
  private readonly recent: Uint16Array;
  private codes = new Uint16Array(0);
  private numbers: Float64Array = new Float64Array(0);
  private rows = 0;
  private readonly expected: Expected;
  private readonly unwrap: (cell: unknown) => unknown;

  /** `unwrap` sees each distinct cell once. */
  constructor(expected: Expected, unwrap = (cell: unknown): unknown => cell) {
    this.unwrap = unwrap;
    this.expected = expected;
    this.recent = new Uint16Array(RECENT_SLOTS[expected]);
    this.kind = expected === 'numbers' ? 'numbers' : 'coded';
  }

  add(cells: Cells): void {
    const { rows } = this;
    let coded = 0;
    if (this.kind === 'coded') {
      this.codes = withRoom(this.codes, rows + cells.length);
      coded = this.encodeInto(this.codes.subarray(rows), cells);
      if (coded < cells.length) this.giveUpCodes(rows + coded);
    }
    if (this.kind === 'numbers') {
      this.numbers = withRoom(this.numbers, rows + cells.length);
      parseInto(this.numbers.subarray(rows), cells, coded);
    }
    this.rows += cells.length;
  }

  reserve(rows: number): void {
    if (this.kind === 'coded') this.codes = withRoom(this.codes, rows);
    if (this.kind === 'numbers') this.numbers = withRoom(this.numbers, rows);
  }

  /** Adds the rows that another builder collected. */
  append(part: Column, size: number): void {
    const { rows } = this;
    if (this.kind === 'coded' && part.kind === 'coded') {
      const table = new Uint16Array(part.values.length);
      if (this.encodeInto(table, part.values, true) < table.length) this.giveUpCodes(rows);
      else {
        this.codes = withRoom(this.codes, rows + size);
        lookUp(part.codes, table, this.codes.subarray(rows));
      }
    } else if (this.kind === 'coded') this.giveUpCodes(rows, part.kind);
    if (this.kind === 'numbers') {
      this.numbers = withRoom(this.numbers, rows + size);
      if (part.kind === 'text') this.numbers.fill(NaN, rows, rows + size);
      else this.numbers.set(part.kind === 'numbers' ? part.numbers : decode(part.values, part.codes), rows);
    }
    this.rows += size;
  }

  finish(): Column {
    const { kind, values, rows } = this;
    if (kind === 'coded') return { kind, values, codes: this.codes.subarray(0, rows) };
    return kind === 'numbers' ? { kind, numbers: this.numbers.subarray(0, rows) } : { kind };
  }

  /** Returns how many cells it took before the column proved to hold no labels. */
  private encodeInto(codes: Uint16Array, cells: Cells, areUnwrapped = false): number {
    const { codeOfCell, recent, values } = this;
    let at = 0;
    for (; at < cells.length; at++) {
      const cell = cells[at];
      const slot = typeof cell === 'string' ? roughHash(cell) & (recent.length - 1) : 0;
      let code = recent[slot]!;
      if (typeof cell !== 'string' || code === values.length || cell !== values[code]) {
        code = recent[slot] = codeOfCell.get(cell) ?? this.learn(cell, areUnwrapped);
        if (code === MOST_VALUES || (code === TELLING_VALUES && this.turnsOutScores())) break;
      }
      codes[at] = code;
    }
    return at;
  }

  private turnsOutScores(): boolean {
    return this.expected === 'either' && this.values.length === TELLING_VALUES + 1 && mostlyFractions(this.values);
  }

  private learn(cell: unknown, isUnwrapped: boolean): number {
    const text = cellText(isUnwrapped ? cell : this.unwrap(cell));
    let code = this.codeOfCell.get(text);
    if (code === undefined) {
      code = this.values.push(ownCopy(text)) - 1;
      this.codeOfCell.set(this.values[code], code);
    }
    if (typeof cell !== 'object' || cell === null) this.codeOfCell.set(cell, code);
    return code;
  }

  private giveUpCodes(rows: number, kind: Column['kind'] = mostlyNumbers(this.values) ? 'numbers' : 'text'): void {
    this.kind = kind;
    if (this.kind === 'numbers') this.numbers = decode(this.values, this.codes.subarray(0, rows));
    this.codes = new Uint16Array(0);
    this.codeOfCell.clear();
  }
}
