// Pools the tables of all shards into one set of columns.
import { quote } from '../../prose.js';
import type { TextPage } from '../../run.js';
import { ColumnBuilder, type Expected } from './column.js';
import { checkLineCount, LIMITS, tooManyClasses, tooManySlices } from '../limits.js';
import { hasKnownName, squash } from './names.js';
import { columnError, columnTitle, type Header, type Plan } from './plan.js';
import type { Batch, Table } from '../formats/table.js';
import { IdsBuilder } from './row-ids.js';
import { TextPacker } from './text-pages.js';
import { filterBatch } from './where.js';

/** Where a stretch of rows came from. */
export interface Stretch {
  firstRow: number;
  /** Counts the tables, from zero. */
  shard: number;
  file: string;
  unit: Table['unit'];
  lines: Batch['lines'];
}

export type Progress = (file: string, rows: number) => void;

/** Names that stay apart when a header repeats one. */
function keysOf(names: string[]): string[] {
  const seen = new Map<string, number>();
  return names.map(squash).map((name) => `${name} ${seen.set(name, (seen.get(name) ?? 0) + 1).get(name)!}`);
}

export class Collector {
  readonly header: Header;
  readonly plan: Plan;
  readonly columns = new Map<number, ColumnBuilder>();
  readonly shown = new Map<string, TextPage[]>();
  readonly ids: IdsBuilder;
  readonly stretches: Stretch[] = [];
  readonly files: string[] = [];
  rows = 0;
  /** Before `where`. */
  rowsRead = 0;
  private readonly wanted: number[];
  private readonly shownPackers: [position: number, TextPacker][] = [];

  constructor(header: Header, plan: Plan, keepsIdText: boolean) {
    this.ids = new IdsBuilder(keepsIdText);
    this.header = header;
    this.plan = plan;
    const labels = [...plan.truth.flat(), ...plan.prediction.flat(), ...plan.count, ...plan.slices.values()];
    const expectations: [number[], Expected][] = [
      [labels, 'labels'],
      [plan.others, 'either'],
      [plan.scores, 'numbers'],
    ];
    for (const [positions, expected] of expectations) {
      for (const position of positions.filter((at) => !this.columns.has(at)))
        this.columns.set(position, new ColumnBuilder(columnTitle(header, position), expected));
    }
    for (const [name, position] of plan.shown) {
      const packer = new TextPacker(true);
      this.shown.set(name, packer.pages);
      this.shownPackers.push([position, packer]);
    }
    const filters = plan.where.map(({ position }) => position);
    this.wanted = [...new Set([...this.columns.keys(), ...plan.id, ...plan.shown.values(), ...filters])];
  }

  async add(table: Table, afterBatch: (rowsRead: number) => Promise<void>): Promise<void> {
    const { plan } = this;
    const shard = this.files.push(table.name) - 1;
    const slotOf = new Map(this.wanted.map((position, slot) => [position, slot]));
    const conditions = plan.where.map((item) => ({ ...item, slot: slotOf.get(item.position)! }));
    for await (const unfiltered of table.batches(this.lineUp(table))) {
      checkLineCount(table.name, (this.rowsRead += unfiltered.cells[0]!.length));
      const { cells, lines } = filterBatch(unfiltered, conditions);
      const cellsAt = (position: number): Batch['cells'][number] => cells[slotOf.get(position)!]!;
      for (const [position, column] of this.columns) column.add(cellsAt(position));
      for (const [position, packer] of this.shownPackers) packer.add([cellsAt(position)]);
      if (plan.id.length > 0) this.ids.packer.add(plan.id.map(cellsAt));
      this.stretches.push({ firstRow: this.rows, shard, file: table.name, unit: table.unit, lines });
      this.rows += cells[0]!.length;
      this.refuseEarly(table.name);
      await afterBatch(this.rowsRead);
    }
  }

  /** Where the first shard's columns are in this one. */
  private lineUp({ name, columns }: Table): number[] {
    const { header } = this;
    const [ours, theirs] = [keysOf(header.names), keysOf(columns)];
    const exact = (position: number): number => (columns[position] === header.names[position] ? position : -1);
    const positions = this.wanted.map((position) =>
      exact(position) >= 0 ? position : theirs.indexOf(ours[position]!),
    );
    const lacking = this.wanted[positions.indexOf(-1)];
    const extra = columns.find((column, position) => hasKnownName(column) && !ours.includes(theirs[position]!));
    if (lacking === undefined && extra === undefined) return positions;
    const difference =
      lacking === undefined
        ? `has a column ${quote(extra!)} that`
        : `lacks the column ${quote(columnTitle(header, lacking))} that`;
    throw columnError(
      { file: name, names: columns },
      `it ${difference} ${quote(header.file)} ${lacking === undefined ? 'lacks' : 'has'}. Shards need the same columns; name only the prediction files.`,
    );
  }

  /** Stops a long read as soon as a limit is sure to be passed. */
  private refuseEarly(file: string): void {
    const columnsAt = (positions: Iterable<number>): ColumnBuilder[] =>
      [...positions].map((at) => this.columns.get(at)!);
    const [truth, prediction] = [columnsAt(this.plan.truth.flat()), columnsAt(this.plan.prediction.flat())];
    if (truth.length > 0 && truth.every(({ kind }) => kind !== 'coded')) throw tooManyClasses(file, truth[0]!.name);
    if (prediction.length > 0 && prediction.every(({ kind }) => kind === 'text'))
      throw tooManyClasses(file, prediction[0]!.name);
    const wide = columnsAt(this.plan.slices.values()).find(({ values }) => values.length > LIMITS.sliceValues);
    if (wide) throw tooManySlices(file, wide.name);
  }
}
