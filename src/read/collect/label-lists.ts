// Collects a column whose cells each hold any number of labels.
import { firstRows, recode, withRoom } from '../../columns/typed-arrays.js';
import { listItems } from '../formats/list-cell.js';
import { cellText, type Cells } from '../formats/table.js';
import { MOST_VALUES, ownCopy, type Column } from './column.js';

const [OPEN, CLOSE] = ['['.charCodeAt(0), ']'.charCodeAt(0)];

/** The labels in one cell. */
export function labelsIn(cell: unknown, separator: string | undefined): unknown[] {
  const items = listItems(cell);
  if (items) return items;
  const text = cellText(cell).trim();
  if (separator === undefined) return text === '' ? [] : [cell];
  // Spark and Java print a list without quotes.
  const joined = separator === ',' && /^\[.*\]$/s.test(text) ? text.slice(1, -1) : text;
  return joined.split(separator).filter((part) => part.trim() !== '');
}

export class LabelListsBuilder {
  /** The items so far. */
  size = 0;
  private readonly values: string[] = [];
  private readonly codeOfItem = new Map<unknown, number>();
  /** By the text between two commas of a written list. */
  private readonly codeOfPiece = new Map<string, number>();
  private codes = new Uint16Array(0);
  private starts = new Uint32Array(1);
  private rows = 0;
  private lastCells: Cells = [];
  /** Our code for each of the truth's. */
  private readonly ofTruth: number[] = [];
  private isOverfull = false;
  private readonly separator: string | undefined;

  /** `before` holds the earlier rows, of one label each. */
  constructor(before: Column, separator: string | undefined) {
    this.separator = separator;
    this.append(before);
  }

  /** Adds the rows that another builder collected: as lists, or as one label each. */
  append(part: Column): void {
    if (part.kind !== 'coded') this.isOverfull = true;
    if (part.kind !== 'coded' || this.isOverfull) return;
    const { values, codes, starts = firstRows(codes.length + 1) } = part;
    const { size, rows } = this;
    const table = values.map((value) => this.codeOf(value));
    this.codes = withRoom(this.codes, size + codes.length);
    this.codes.set(recode(codes, table), size);
    this.starts = withRoom(this.starts, rows + starts.length);
    for (let row = 1; row < starts.length; row++) this.starts[rows + row] = size + starts[row]!;
    this.size += codes.length;
    this.rows += starts.length - 1;
  }

  /** `truth` has just taken the same rows. Most predictions are written as their truth is, and need no second look. */
  add(cells: Cells, truth?: LabelListsBuilder): void {
    const twin = truth?.rows === this.rows + cells.length ? truth : undefined;
    this.lastCells = cells;
    this.starts = withRoom(this.starts, this.rows + cells.length + 1);
    for (let at = 0; at < cells.length && !this.isOverfull; at++) {
      const cell = cells[at];
      if (twin && cell === twin.lastCells[at]) this.copyRow(twin);
      else if (typeof cell !== 'string' || !this.addKnownPieces(cell)) {
        this.size = this.starts[this.rows]!;
        for (const item of labelsIn(cell, this.separator)) this.push(this.codeOf(item));
      }
      this.starts[++this.rows] = this.size;
    }
  }

  finish(): Column {
    const { values, codes, starts, size, rows } = this;
    if (this.isOverfull) return { kind: 'text' };
    return { kind: 'coded', values, codes: codes.subarray(0, size), starts: starts.subarray(0, rows + 1) };
  }

  private copyRow({ starts, codes, values }: LabelListsBuilder): void {
    for (let at = starts[this.rows]!; at < starts[this.rows + 1]!; at++)
      this.push((this.ofTruth[codes[at]!] ??= this.codeOf(values[codes[at]!])));
  }

  /** Parsing each list anew takes twenty times as long as looking up its pieces. False if one is no whole item. */
  private addKnownPieces(text: string): boolean {
    const isList = text.charCodeAt(0) === OPEN && text.charCodeAt(text.length - 1) === CLOSE;
    const mark = isList ? ',' : this.separator;
    if (mark === undefined) return false;
    const known = isList ? this.codeOfPiece : this.codeOfItem;
    const end = text.length - Number(isList);
    for (let from = Number(isList); from < end;) {
      const next = text.indexOf(mark, from);
      const piece = text.slice(from, next < 0 ? end : next);
      const code = known.get(piece) ?? (isList ? this.learnPiece(piece) : undefined);
      if (code === undefined) return false;
      this.push(code);
      from += piece.length + mark.length;
    }
    return true;
  }

  private learnPiece(piece: string): number | undefined {
    const items = listItems(`[${piece}]`);
    if (items?.length !== 1) return undefined;
    const code = this.codeOf(items[0]);
    this.codeOfPiece.set(ownCopy(piece), code);
    return code;
  }

  private codeOf(item: unknown): number {
    const known = this.codeOfItem.get(item);
    if (known !== undefined) return known;
    const text = ownCopy(cellText(item));
    const code = this.codeOfItem.get(text) ?? this.values.push(text) - 1;
    this.isOverfull ||= code >= MOST_VALUES;
    this.codeOfItem.set(typeof item === 'object' || typeof item === 'string' ? text : item, code).set(text, code);
    return code;
  }

  private push(code: number): void {
    if (this.size === this.codes.length) this.codes = withRoom(this.codes, this.size + 1024);
    this.codes[this.size++] = code;
  }
}
