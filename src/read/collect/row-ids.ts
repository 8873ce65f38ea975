// Hashes ids as they are read.
import { withRoom } from '../../columns/typed-arrays.js';
import { hashPage, sequenceOf } from '../../columns/id-keys.js';
import { END_OF_CELL } from '../../columns/packed-text.js';
import type { SortedIds, UnsortedIds } from '../../model/ids.js';
import type { RowSpan } from '../../model/place.js';
import { sortKeys, type Duplicate } from '../../columns/sort-keys.js';
import { TextPacker, type PackedText } from './text-pages.js';

const ZERO = 48;

function firstNumber(bytes: Uint8Array): number {
  return Number(Buffer.from(bytes.subarray(0, bytes.indexOf(END_OF_CELL))).toString());
}

/** The number that follows the page's ids if they count up from `expected`, or else NaN. */
function countOn(bytes: Uint8Array, expected: number): number {
  for (let at = 0, value = 0; at < bytes.length; at++) {
    const digit = bytes[at]! - ZERO;
    if (digit >= 0 && digit <= 9) value = value * 10 + digit;
    else if (bytes[at] !== END_OF_CELL || value !== expected++) return NaN;
    else value = 0;
  }
  return expected;
}

export type SortedKeys = Pick<SortedIds, 'keys' | 'rows'>;

function keysAt(keys: Int32Array, rows: Uint32Array): Int32Array {
  const picked = new Int32Array(2 * rows.length);
  for (let at = 0; at < rows.length; at++) {
    picked[2 * at] = keys[2 * rows[at]!]!;
    picked[2 * at + 1] = keys[2 * rows[at]! + 1]!;
  }
  return picked;
}

export interface CollectedIds {
  text: PackedText;
  keys: Int32Array;
  checks: Uint16Array;
  checksum: number;
  nextNumber: number | undefined;
}

export class IdsBuilder {
  /** Takes the cells. */
  readonly packer: TextPacker;
  private keys: Int32Array = new Int32Array(0);
  /** Kept along with the text, as only today's ids need them. */
  private checks: Uint16Array = new Uint16Array(0);
  private readonly keepsText: boolean;
  private rows = 0;
  private checksum = 0;
  /** The number after the last id, or NaN unless each is one more than the one before. */
  private nextNumber: number | undefined;

  constructor(keepsText: boolean) {
    this.keepsText = keepsText;
    this.packer = new TextPacker(keepsText, this.hash.bind(this));
  }

  reserve(rows: number): void {
    this.keys = withRoom(this.keys, 2 * rows);
    if (this.keepsText) this.checks = withRoom(this.checks, rows);
  }

  collected(): CollectedIds {
    const { checksum, nextNumber } = this;
    return {
      text: this.packer.finish(),
      keys: this.keys.subarray(0, 2 * this.rows),
      checks: this.checks.subarray(0, this.keepsText ? this.rows : 0),
      checksum,
      nextNumber,
    };
  }

  append({ text, keys, checks, checksum, nextNumber }: CollectedIds): void {
    if (nextNumber === undefined) return;
    const size = keys.length / 2;
    this.packer.append(text, size);
    this.reserve(this.rows + size);
    if (this.keepsText) this.checks.set(checks, this.rows);
    this.keys.set(keys, 2 * this.rows);
    this.rows += size;
    this.checksum = (this.checksum + checksum) | 0;
    this.nextNumber = this.nextNumber === undefined || this.nextNumber + size === nextNumber ? nextNumber : NaN;
  }

  /** A hash of the ids in the file's order. */
  sequence(): number {
    return sequenceOf(this.keys.subarray(0, 2 * this.rows));
  }

  isCounting(): boolean {
    return [0, 1].includes(this.nextNumber! - this.rows);
  }

  /** The ids of some ascending rows. */
  only(rows: Uint32Array): IdsBuilder {
    const part = new IdsBuilder(true);
    part.packer.addPacked(this.packer.pages, rows);
    return part;
  }

  areSameAt(rows: Uint32Array, others: Uint32Array): boolean {
    const { keys } = this;
    for (let at = 0; at < rows.length; at++)
      if (keys[2 * rows[at]!] !== keys[2 * others[at]!] || keys[2 * rows[at]! + 1] !== keys[2 * others[at]! + 1])
        return false;
    return true;
  }

  sortedAt(rows: Uint32Array): SortedKeys | Duplicate {
    const keys = keysAt(this.keys, rows);
    const order = sortKeys(keys);
    return Array.isArray(order) ? order : { keys, rows: order };
  }

  unsorted(spans: RowSpan[]): UnsortedIds {
    const { text, keys, checks, checksum } = this.collected();
    return { text: text.pages, keys, rows: null, spans, checks, checksum, counting: this.isCounting() };
  }

  private hash(bytes: Uint8Array, firstRow: number, rows: number): void {
    this.rows += rows;
    this.reserve(this.rows);
    const checks = this.keepsText ? this.checks.subarray(firstRow) : new Uint16Array(rows);
    this.checksum = (this.checksum + hashPage(bytes, this.keys.subarray(2 * firstRow), checks)) | 0;
    this.nextNumber = countOn(bytes, this.nextNumber ?? firstNumber(bytes));
  }
}
