// Pools the tables of all shards into one set of columns.
import { UserError } from '../../text/errors.js';
import { quote, whole } from '../../text/prose.js';
import { ColumnBuilder, type Column, type Expected } from './column.js';
import { checkLineCount, checkListedLabels, LIMITS, tooManyClasses, tooManySlices } from '../limits.js';
import { hasKnownName, squash } from './names.js';
import { columnError, mention, type Header } from './header.js';
import type { Plan } from './plan.js';
import { readClosingLabel } from './total-row.js';
import { lineOf, type RowSpan } from '../../model/place.js';
import type { Batch, Cells, Table } from '../formats/table.js';
import { IdsBuilder, type CollectedIds } from './row-ids.js';
import { AnswerBuilder } from './answer-column.js';
import { ScoreListBuilder } from './score-list.js';
import { TextPacker, type PackedText } from './text-pages.js';
import { WeightBuilder } from './weight-column.js';
import { filterBatch } from './where.js';

export type Progress = (file: string, rows: number) => void;

/** The ids' text can be the largest thing in memory. It is kept for all rows, those that may be wrong, or none. */
export type IdText = 'all' | 'wrong' | 'none';

function areAlike(cells: Cells, others: Cells): Uint8Array {
  const alike = new Uint8Array(cells.length);
  for (let row = 0; row < cells.length; row++) if (cells[row] === others[row]) alike[row] = 1;
  return alike;
}

/** Names that stay apart when a header repeats one. */
function keysOf(names: string[]): string[] {
  const seen = new Map<string, number>();
  return names.map(squash).map((name) => `${name} ${seen.set(name, (seen.get(name) ?? 0) + 1).get(name)!}`);
}

/** What a collector holds, as plain data that can cross threads. */
export interface Collected extends Pick<Collector, 'rows' | 'rowsRead' | 'spans' | 'files' | 'singlePrecision'> {
  columns: Map<number, Column>;
  lists: Map<number, Column | undefined>;
  scoreLists: Map<number, Column>[];
  shown: PackedText[];
  ids: CollectedIds;
}

function finished(builders: Map<number, ColumnBuilder>): Map<number, Column> {
  return new Map([...builders].map(([position, builder]) => [position, builder.finish()]));
}

export class Collector {
  readonly header: Header;
  readonly plan: Plan;
  readonly columns = new Map<number, ColumnBuilder>();
  /** The columns that may be the truth or the predictions. */
  readonly answers = new Map<number, AnswerBuilder>();
  readonly scoreLists: ScoreListBuilder[];
  readonly ids: IdsBuilder;
  readonly spans: RowSpan[] = [];
  readonly files: string[] = [];
  /** The columns that are float32 in some shard. */
  readonly singlePrecision = new Set<number>();
  rows = 0;
  /** Before `where`. */
  rowsRead = 0;
  /** Null where the rows before are elsewhere, so that it cannot be told whether a last row is a total. */
  private readonly notes: string[] | null;
  private readonly wanted: number[];
  /** The truth and the prediction, if a row in which they are written alike needs no name. */
  private readonly answerPair: [number, number] | undefined;
  /** The id, if it is one column that nothing else reads or filters. */
  private readonly bareId: number | undefined;
  private readonly shownPackers: [position: number, TextPacker][] = [];

  constructor(header: Header, plan: Plan, idText: IdText, notes: string[] | null) {
    this.notes = notes;
    this.ids = new IdsBuilder(idText !== 'none');
    const [truth = [], prediction = []] = [plan.truth, plan.prediction].map((tiers) => [...new Set(tiers.flat())]);
    if (idText === 'wrong' && plan.separator === undefined && truth.length === 1 && prediction.length === 1)
      this.answerPair = [truth[0]!, prediction[0]!];
    this.header = header;
    this.plan = plan;
    this.scoreLists = plan.scoreLists.map((list) => new ScoreListBuilder(list));
    for (const position of new Set([...truth, ...prediction]))
      this.answers.set(position, new AnswerBuilder(plan, this.answers.get(truth[0]!)));
    for (const [position, { single }] of this.answers) this.columns.set(position, single);
    const expectations: [number[], Expected][] = [
      [[...plan.count, ...plan.slices.values(), ...[plan.repeat ?? []].flat()], 'labels'],
      [[...plan.classScores, ...plan.labelColumns.truth, ...plan.labelColumns.predicted], 'either'],
      [plan.scores, 'numbers'],
    ];
    for (const [positions, expected] of expectations) {
      for (const position of positions.filter((at) => !this.columns.has(at)))
        this.columns.set(position, new ColumnBuilder(expected));
    }
    if (plan.weight !== undefined && !this.columns.has(plan.weight)) this.columns.set(plan.weight, new WeightBuilder());
    for (const position of plan.shown.values()) this.shownPackers.push([position, new TextPacker(true)]);
    const filters = plan.where.map(({ position }) => position);
    const lists = plan.scoreLists.map(({ position }) => position);
    this.wanted = [...new Set([...this.columns.keys(), ...lists, ...plan.id, ...plan.shown.values(), ...filters])];
    const isBare = plan.id.length === 1 && filters.length === 0;
    const others = [...this.columns.keys(), ...lists, ...plan.shown.values()];
    this.bareId = plan.id.find((position) => isBare && !others.includes(position));
  }

  /** Room that is never filled costs no memory, and spares the copies of growing into it. */
  reserve(rows: number): void {
    for (const column of this.columns.values()) column.reserve(rows);
    if (this.plan.id.length > 0) this.ids.reserve(rows);
  }

  /** With `goesOn`, these are more rows of the last table. */
  async add(table: Table, goesOn: boolean, afterBatch?: () => Promise<void>): Promise<void> {
    const { plan } = this;
    const shard = goesOn ? this.files.length - 1 : this.files.push(table.name) - 1;
    const slotOf = new Map(this.wanted.map((position, slot) => [position, slot]));
    const conditions = plan.where.map((item) => ({ ...item, slot: slotOf.get(item.position)! }));
    const positions = this.lineUp(table);
    const firstRow = this.spans.find((span) => span.shard === shard)?.firstRow ?? this.rows;
    for (const [position, slot] of slotOf)
      if (table.singlePrecision?.includes(positions[slot]!)) this.singlePrecision.add(position);
    for await (const unfiltered of table.batches(positions, positions[slotOf.get(this.bareId!)!])) {
      checkLineCount(table.name, (this.rowsRead += unfiltered.cells[0]!.length));
      const { cells, lines } = filterBatch(unfiltered, conditions);
      const cellsAt = (position: number): Batch['cells'][number] => cells[slotOf.get(position)!]!;
      if (unfiltered.mayBeTotal && cells[0]!.length > 0) {
        const place = `Line ${whole(lineOf(lines, 0))} of ${quote(table.name)}`;
        if (this.isTotal((position) => cellsAt(position)[0], firstRow, place)) continue;
      }
      for (const [position, column] of this.columns)
        (this.answers.get(position) ?? column).add(cellsAt(position), table.name);
      for (const builder of this.scoreLists) builder.add(cellsAt(builder.list.position));
      for (const [position, packer] of this.shownPackers) packer.add([cellsAt(position)]);
      const pair = this.answerPair;
      if (plan.id.length > 0)
        this.ids.packer.add(plan.id.map(cellsAt), pair && areAlike(cellsAt(pair[0]), cellsAt(pair[1])));
      this.spans.push({ firstRow: this.rows, shard, file: table.name, unit: table.unit, lines });
      this.rows += cells[0]!.length;
      this.refuseEarly(table.name);
      await afterBatch?.();
    }
  }

  collected(): Collected {
    const { rows, rowsRead, spans, files, singlePrecision } = this;
    return {
      ...{ rows, rowsRead, spans, files, singlePrecision },
      columns: finished(this.columns),
      lists: new Map([...this.answers].map(([position, { lists }]) => [position, lists?.finish()])),
      scoreLists: this.scoreLists.map(({ columns }) => finished(columns)),
      shown: this.shownPackers.map(([, packer]) => packer.finish()),
      ids: this.ids.collected(),
    };
  }

  /** Adds what another collector of the same plan has read. `linesBefore` is set if that went on with the last table. */
  append(part: Collected, linesBefore: number | undefined): void {
    const { rows } = part;
    const firstShard = this.files.length - Number(linesBefore !== undefined);
    if (linesBefore === undefined) this.files.push(...part.files);
    for (const [position, column] of this.columns) {
      const [own, answers] = [part.columns.get(position)!, this.answers.get(position)];
      if (answers) answers.append(own, part.lists.get(position), rows);
      else column.append(own, rows);
    }
    for (const [at, { columns }] of this.scoreLists.entries())
      for (const [place, column] of columns) column.append(part.scoreLists[at]!.get(place)!, rows);
    for (const [at, [, packer]] of this.shownPackers.entries()) packer.append(part.shown[at]!, rows);
    this.ids.append(part.ids);
    for (const position of part.singlePrecision) this.singlePrecision.add(position);
    const moved = (line: number): number => line + (linesBefore ?? 0);
    for (const { firstRow, shard, lines, ...span } of part.spans) {
      const own = typeof lines === 'number' ? moved(lines) : lines.map(moved);
      this.spans.push({ ...span, firstRow: this.rows + firstRow, shard: firstShard + shard, lines: own });
    }
    this.rows += rows;
    checkLineCount(this.files.at(-1)!, (this.rowsRead += part.rowsRead));
    this.refuseEarly(this.files.at(-1)!);
  }

  /** The truth decides, or else whatever the file has of the model's answers. */
  private isTotal(cellAt: (position: number) => unknown, firstRow: number, place: string): boolean {
    if (!this.notes) throw new UserError('bad-row', `${place} may be a total.`);
    const { truth, prediction } = this.plan;
    const readings = [...truth.flat(), ...(truth.flat().length > 0 ? [] : prediction.flat())].flatMap((position) => {
      const column = this.columns.get(position)!.finish();
      return column.kind === 'coded' ? [readClosingLabel(cellAt(position), column, firstRow)] : [];
    });
    if (readings.length === 0 || this.plan.separator !== undefined || readings.includes('data')) return false;
    if (readings.includes('unclear')) {
      throw new UserError(
        'bad-row',
        `${place} starts like a total, and no other row has its label. Delete it if it is a total, or else move it up.`,
      );
    }
    this.notes.push(`${place} is a total, and was left out.`);
    return true;
  }

  /** Where the first shard's columns are in this one. */
  private lineUp({ name, columns }: Table): number[] {
    const { header } = this;
    const [ours, theirs] = [keysOf(header.names), keysOf(columns)];
    const positions = this.wanted.map((position) => {
      if (position >= header.names.length) return position - header.names.length + columns.length;
      return columns[position] === header.names[position] ? position : theirs.indexOf(ours[position]!);
    });
    const lacking = this.wanted[positions.indexOf(-1)];
    const extra = columns.findIndex((column, position) => hasKnownName(column) && !ours.includes(theirs[position]!));
    if (lacking === undefined && extra < 0) return positions;
    const shard = { ...header, file: name, names: columns };
    const difference =
      lacking === undefined
        ? `has a column ${mention(shard, extra)} that ${quote(header.file)} lacks`
        : `lacks the column ${mention(header, lacking)} that ${quote(header.file)} has`;
    throw columnError(shard, `it ${difference}. Shards need the same columns; name only the prediction files.`);
  }

  /** Stops a long read as soon as a limit is sure to be passed. */
  private refuseEarly(file: string): void {
    const { header, plan, columns } = this;
    const [truth, prediction] = [plan.truth.flat(), plan.prediction.flat()];
    const kindOf = (at: number): string => (this.answers.get(at)!.lists?.finish() ?? columns.get(at)!).kind;
    if (truth.length > 0 && truth.every((at) => kindOf(at) !== 'coded'))
      throw tooManyClasses(file, mention(header, truth[0]!));
    if (prediction.length > 0 && prediction.every((at) => kindOf(at) === 'text'))
      throw tooManyClasses(file, mention(header, prediction[0]!));
    for (const { lists } of this.answers.values()) checkListedLabels(file, lists?.size ?? 0);
    const wide = [...plan.slices.values()].find((at) => columns.get(at)!.values.length > LIMITS.sliceValues);
    if (wide !== undefined) throw tooManySlices(file, mention(header, wide));
  }
}
