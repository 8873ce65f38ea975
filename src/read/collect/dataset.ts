// Files → columns, before any column has a role.
import { UserError } from '../../text/errors.js';
import type { TextPage } from '../../columns/packed-text.js';
import { counted, quoteAll } from '../../text/prose.js';
import type { RowIds } from '../../model/run.js';
import { tablesIn } from '../formats/index.js';
import { sourceOf } from '../formats/source.js';
import type { Table } from '../formats/table.js';
import { checkLineCount, LIMITS } from '../limits.js';
import { Collector, type Progress } from './collector.js';
import type { Column, ColumnBuilder } from './column.js';
import type { Header } from './header.js';
import type { OpenInput } from './open-input.js';
import type { Plan } from './plan.js';
import { identify } from './identify.js';
import type { RowSpan } from './place.js';

const WORTH_MEASURING = LIMITS.lines / 8;

export interface Dataset {
  header: Header;
  plan: Plan;
  rows: number;
  /** By position in the header. */
  columns: Map<number, Column>;
  /** The columns of labels in which some cell lists more or fewer than one. */
  lists: Map<number, Column>;
  /** For each of the plan's, its scores by their place in the list. */
  scoreLists: Map<number, Column>[];
  singlePrecision: Set<number>;
  shown: Map<string, TextPage[]>;
  /** With repeats, those of the first. */
  ids: RowIds | null;
  /** For each of two or more repeats, its rows in the order of the first's. */
  repeats: Uint32Array[] | null;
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
  const collector = new Collector(header, plan, options.keepsIdText || plan.repeat !== undefined, opened.format.notes);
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
  const lists = [...collector.answers].flatMap(([position, builder]) => {
    const column = builder.finishLists(header.file);
    return column ? [[position, column] as const] : [];
  });
  const columns = finished(collector.columns);
  const { notes } = opened.format;
  return {
    header,
    plan,
    rows,
    columns,
    lists: new Map(lists),
    scoreLists: collector.scoreLists.map((list) => finished(list.columns)),
    singlePrecision,
    shown,
    ...identify(collector),
    spans,
    files,
    notes,
  };
}
