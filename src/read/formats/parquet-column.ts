import { isAscii } from 'node:buffer';
import { parquetRead, type DecodedArray, type ParquetReadOptions } from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import { withRoom } from '../../typed-arrays.js';
import { LIMITS } from '../limits.js';
import type { Cells } from './table.js';

const decoder = new TextDecoder('utf-8', { fatal: true });

/**
 * A row group is decoded whole, and a million live strings stall the garbage collector.
 * So past the few that labels need, strings wait here as bytes, and their cells hold a number until they are taken.
 */
class StringPool {
  private decoded = 0;
  private count = 0;
  private bytes: Uint8Array = new Uint8Array(0);
  private ends: Int32Array = new Int32Array(1);
  private ascii: string | null | undefined;

  readonly add = (cell: Uint8Array | undefined): string | number | undefined => {
    if (!cell) return undefined;
    if (this.decoded++ < LIMITS.classes) return decoder.decode(cell);
    const start = this.ends[this.count]!;
    const bytes = (this.bytes = withRoom(this.bytes, start + cell.length));
    for (let at = 0; at < cell.length; at++) bytes[start + at] = cell[at]!;
    this.ends = withRoom(this.ends, this.count + 2);
    this.ends[this.count + 1] = start + cell.length;
    return this.count++;
  };

  resolve(cells: DecodedArray): Cells {
    if (this.count === 0) return cells;
    const { bytes, ends } = this;
    if (this.ascii === undefined)
      this.ascii = isAscii(bytes) ? decoder.decode(bytes.subarray(0, ends[this.count])) : null;
    const { ascii } = this;
    return (cells as unknown[]).map((cell) => {
      if (typeof cell !== 'number') return cell;
      return ascii === null
        ? decoder.decode(bytes.subarray(ends[cell], ends[cell + 1]))
        : ascii.slice(ends[cell], ends[cell + 1]);
    });
  }
}

/** One column of one row group, handed out a few rows at a time. */
export interface ColumnCursor {
  /** How many rows can be taken at once. */
  available: () => number;
  take: (rows: number) => Cells;
}

export async function openColumn(group: ParquetReadOptions, column: string, isFlat: boolean): Promise<ColumnCursor> {
  const pool = new StringPool();
  const pages: DecodedArray[] = [];
  await parquetRead({
    ...group,
    compressors,
    columns: [column],
    // In a nested column, a number could be a field of its own.
    parsers: isFlat ? { stringFromBytes: pool.add } : {},
    onChunk: ({ columnData }) => columnData.length > 0 && pages.push(columnData),
  });
  let used = 0;
  return {
    available: () => (pages[0]?.length ?? 0) - used,
    take(rows) {
      const cells = pool.resolve(pages[0]!.slice(used, (used += rows)));
      if (used === pages[0]!.length) {
        pages.shift();
        used = 0;
      }
      return cells;
    },
  };
}
