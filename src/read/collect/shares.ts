// The work of reading one input, cut into shares that any thread can take: a range of a large file, or a whole shard.
// A share that fails in any way is only a hint. Its file is then read on from there in one piece, where a quoted line
// break misleads nothing and an error has its true line.
import { UserError } from '../../text/errors.js';
import type { Table } from '../formats/table.js';
import { LIMITS } from '../limits.js';
import { Collector, type Collected, type IdText } from './collector.js';
import { tablesOf, type OpenInput } from './open-input.js';
import type { Plan } from './plan.js';

/** Large enough that opening and joining a share cost little, and small enough that all threads end together. */
const BYTES_A_SHARE = 1 << 21;

export interface Share {
  file: number;
  /** Which of the file's `count` ranges. */
  index: number;
  count: number;
}

/** All that a thread needs to help. */
export interface ShareJob extends Pick<OpenInput, 'input' | 'settings' | 'header'> {
  plan: Plan;
  idText: IdText;
  shares: Share[];
  /** Shared by the threads: the next share to take, and then for each file whether a share of it failed. */
  board: Int32Array;
}

export interface ShareRead {
  share: number;
  /** Null if it failed. */
  read: { collected: Collected | null; lines: number; notes: string[] } | null;
}

/** Other threads that can help. */
export type Crew = (job: ShareJob) => {
  /** What has come in, without waiting. */
  take: () => ShareRead | undefined;
  wait: () => Promise<ShareRead>;
  dismiss: () => void;
};

export function sharesOf({ input, firstFile, first }: OpenInput): Share[] {
  return input.files.flatMap(({ size }, file) => {
    const count = file < firstFile ? 0 : first.range ? Math.max(1, Math.floor(size / BYTES_A_SHARE)) : 1;
    return Array.from({ length: count }, (_, index) => ({ file, index, count }));
  });
}

/** Enough for about so many rows. */
export function roomFor(rows: number): number {
  return Math.min(Math.ceil(1.2 * rows), LIMITS.lines / 4);
}

/** Takes shares from the board and reads them. */
export class ShareReader {
  private readonly job: ShareJob;
  private lastRows = 0;
  private open: { file: number; tables: AsyncGenerator<Table, void>; first?: Table; notes: string[] } | undefined;

  constructor(job: ShareJob) {
    this.job = job;
  }

  /** Undefined once none is left. */
  async next(): Promise<ShareRead | undefined> {
    const { board, shares } = this.job;
    const share = Atomics.add(board, 0, 1);
    if (share >= shares.length) return undefined;
    const { file, index } = shares[share]!;
    try {
      const failedAt = Atomics.load(board, 1 + file);
      return { share, read: failedAt > 0 && failedAt <= index ? null : await this.read(shares[share]!) };
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      Atomics.store(board, 1 + file, index + 1);
      await this.close();
      return { share, read: null };
    }
  }

  async close(): Promise<void> {
    await this.open?.tables.return();
    this.open = undefined;
  }

  private async read({ file, index, count }: Share): Promise<ShareRead['read']> {
    const { header, plan, idText } = this.job;
    if (this.open?.file !== file) {
      await this.close();
      const notes: string[] = [];
      const tables = tablesOf(this.job, file, notes);
      this.open = { file, tables, notes, first: (await tables.next()).value ?? undefined };
    }
    const { tables, first, notes } = this.open;
    const collector = new Collector(header, plan, idText, null);
    const range = count > 1 ? first?.range?.({ from: index, to: index + 1, count, linesBefore: 0 }) : undefined;
    if (!first || (!range && index > 0)) return { collected: null, lines: 0, notes: [] };
    collector.reserve(roomFor(this.lastRows));
    await collector.add({ ...first, batches: (range ?? first).batches }, false);
    if (!range) for await (const table of tables) await collector.add(table, false);
    this.lastRows = collector.rows;
    return { collected: collector.collected(), lines: range?.lines() ?? 0, notes: index === 0 ? notes : [] };
  }
}
