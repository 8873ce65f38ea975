// Decimals and timestamps as exact text. The library makes floats and Dates of them, in which two ids can become one.
import type { ParquetParsers, SchemaElement } from 'hyparquet';
import { DEFAULT_PARSERS } from 'hyparquet/src/convert.js';
import type { Cells } from './table.js';

/** As a Date is written, with the digits past the millisecond if there are any. */
function timestampText(nanoseconds: bigint): string {
  const rest = ((nanoseconds % 1_000_000n) + 1_000_000n) % 1_000_000n;
  const date = new Date(Number((nanoseconds - rest) / 1_000_000n));
  if (Number.isNaN(date.getTime())) return String(nanoseconds);
  return date.toISOString().replace('Z', `${String(rest).padStart(6, '0').replace(/0+$/, '')}Z`);
}

export const PARSERS: ParquetParsers = {
  ...DEFAULT_PARSERS,
  timestampFromMicroseconds: (microseconds) => timestampText(microseconds * 1000n),
  timestampFromNanoseconds: timestampText,
};

function decimalText(cell: unknown, scale: number): string | null {
  if (cell === null || cell === undefined) return null;
  const unscaled =
    cell instanceof Uint8Array
      ? BigInt.asIntN(8 * cell.length, BigInt(`0x0${Buffer.from(cell).toString('hex')}`))
      : BigInt(cell as number | bigint);
  const digits = String(unscaled < 0n ? -unscaled : unscaled).padStart(scale + 1, '0');
  const point = digits.length - scale;
  const fraction = digits.slice(point).replace(/0+$/, '');
  return `${unscaled < 0n ? '-' : ''}${digits.slice(0, point)}${fraction && `.${fraction}`}`;
}

/** Hides from the library that a column holds decimals, and returns what turns its raw cells into text. */
export function takeOverDecimals(element: SchemaElement): (cells: Cells) => Cells {
  if (element.converted_type !== 'DECIMAL' && element.logical_type?.type !== 'DECIMAL') return (cells) => cells;
  const scale = element.logical_type?.type === 'DECIMAL' ? element.logical_type.scale : (element.scale ?? 0);
  if (scale < 0 || scale > 1000) throw new Error('a decimal has no usable scale');
  element.converted_type = element.logical_type = undefined;
  return (cells) => Array.from(cells, (cell) => decimalText(cell, scale));
}
