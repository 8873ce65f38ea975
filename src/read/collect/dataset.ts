// Files → columns, before any column has a role.
import { UserError } from '../../text/errors.js';
import { textAt, type TextPage } from '../../columns/packed-text.js';
import { counted, quote, quoteAll, sensitive, whole } from '../../text/prose.js';
import type { RowIds } from '../../model/run.js';
import { tablesIn } from '../formats/index.js';
import { sourceOf } from '../formats/source.js';
import { lineOf, type Table } from '../formats/table.js';
import { checkLineCount, LIMITS } from '../limits.js';
import { Collector, type Progress, type RowSpan } from './collector.js';
import type { Column, ColumnBuilder } from './column.js';
import type { Header } from './header.js';
import type { OpenInput } from './open-input.js';
import type { Plan } from './plan.js';
import type { Repeat } from './sort-keys.js';

const WORTH_MEASURING = LIMITS.lines / 8;

export interface Dataset {
  header: Header;
  plan: Plan;
  rows: number;
  /** By position in the header. */
  columns: Map<number, Column>;
  /** For each of the plan's, its scores by their place in the list. */
  scoreLists: Map<number, Column>[];
  singlePrecision: Set<number>;
  shown: Map<string, TextPage[]>;
  ids: RowIds | null;
  /** Of a key shared with the other file: a hash of its cells in their order. */
  keySequence: number | null;
  spans: RowSpan[];
  files: string[];
  notes: string[];
}

export interface CollectOptions {
  /** The ids' text is the largest thing in memory, and only reports and errors need it. */
  keepsIdText: boolean;
  onProgress?: Progress;
}

/** The file and line of a row, to start a message with. */
export function placeOf({ spans }: Pick<Dataset, 'spans'>, row: number): string {
  const { firstRow, file, unit, lines } = spans.findLast((span) => span.firstRow <= row)!;
  return `${quote(file)}, ${unit} ${whole(lineOf(lines, row - firstRow))}`;
}

const ID_ADVICE = 'Give every row an id of its own, or set `id-column` to other columns or to `none`.';

function repeatedId(collector: Collector, repeat: Repeat): UserError {
  const { pages } = collector.ids.packer;
  const [first, second] = pages.length > 0 ? repeat.map((row) => textAt(pages, row)) : [];
  const [there, here] = repeat.map((row) => placeOf(collector, row)) as [string, string];
  if (first !== second) {
    return new UserError(
      'bad-id',
      `${here}: this id and the one at ${there} have the same 64-bit hash. Rename either. ${sensitive(`They are ${quoteAll([second!, first!])}.`)}`,
    );
  }
  return new UserError(
    'bad-id',
    `${here}: the id repeats that of ${there}. ${ID_ADVICE} If the file stacks several models or splits, keep one with \`where\`. ${first === undefined ? '' : sensitive(`The id is ${quote(first)}.`)}`,
  );
}

function idsOf(collector: Collector): RowIds | null {
  const { plan, ids, rows } = collector;
  if (plan.idFrom === null) return null;
  const isTentative = plan.idFrom === 'index' || plan.idFrom === 'sharing';
  const { firstEmpty } = ids.packer;
  if (firstEmpty !== undefined) {
    if (isTentative) return null;
    throw new UserError('bad-id', `${placeOf(collector, firstEmpty)}: the id is missing. ${ID_ADVICE}`);
  }
  const indexed = ids.finish(rows);
  // Whoever names a column as the id says that its numbers stay with their rows.
  if (!Array.isArray(indexed)) return plan.idFrom === 'setting' ? { ...indexed, counting: false } : indexed;
  if (isTentative) return null;
  throw repeatedId(collector, indexed);
}

/** Counting lines is far quicker than reading them, so an input that turns out large is measured before it fills the memory. */
async function measure({ input, format }: OpenInput): Promise<void> {
  let lines = 0;
  for (const file of input.files) {
    for await (const table of tablesIn(sourceOf(file), { ...format, notes: [] })) {
      checkLineCount(table.name, (lines += ((await table.measure?.()) ?? 1) - 1));
    }
  }
}

function finished(builders: Map<number, ColumnBuilder>): Map<number, Column> {
  return new Map([...builders].map(([position, builder]) => [position, builder.finish()]));
}

export async function collect(opened: OpenInput, plan: Plan, options: CollectOptions): Promise<Dataset> {
  const { header } = opened;
  const collector = new Collector(header, plan, options.keepsIdText, opened.format.notes);
  let measured: Promise<void> | undefined;
  const add = (table: Table): Promise<void> =>
    collector.add(table, async (rowsRead) => {
      options.onProgress?.(table.name, rowsRead);
      if (rowsRead > WORTH_MEASURING) await (measured ??= measure(opened));
    });
  await add(opened.first);
  for await (const table of opened.later) await add(table);

  const { rows, rowsRead, shown, singlePrecision, spans, files } = collector;
  if (rows === 0) {
    throw new UserError(
      'no-rows',
      plan.where.length > 0
        ? `\`where\` keeps none of the ${counted(rowsRead, 'row')} of ${quoteAll(files, 5)}. Check its values.`
        : `There are no rows in ${quoteAll(files, 5)}. Check the step that writes the predictions.`,
    );
  }
  const keySequence = plan.idFrom === 'sharing' ? collector.ids.sequence(rows) : null;
  const columns = finished(collector.columns);
  const { notes } = opened.format;
  return {
    header,
    plan,
    rows,
    columns,
    scoreLists: collector.scoreLists.map((list) => finished(list.columns)),
    singlePrecision,
    shown,
    ids: idsOf(collector),
    keySequence,
    spans,
    files,
    notes,
  };
}
