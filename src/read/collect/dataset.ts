// Files → columns, before any column has a role.
import { UserError } from '../../errors.js';
import { textAt } from '../../packed-text.js';
import { counted, quote, quoteAll, whole } from '../../prose.js';
import type { RowIds, TextPage } from '../../run.js';
import type { Settings } from '../../settings/parse.js';
import { Collector, type Progress, type Stretch } from './collector.js';
import type { Column } from './column.js';
import type { Input } from '../files.js';
import { tablesIn } from '../formats/index.js';
import { checkLineCount, LIMITS } from '../limits.js';
import { hasKnownName, squash } from './names.js';
import { columnError, planColumns, type Header, type Holds, type Plan } from './plan.js';
import type { Repeat } from './sort-keys.js';
import { sourceOf } from '../formats/source.js';
import { lineOf, type FormatOptions } from '../formats/table.js';

const WORTH_MEASURING = LIMITS.lines / 8;

export interface Dataset {
  header: Header;
  plan: Plan;
  rows: number;
  /** By position in the header. */
  columns: Map<number, Column>;
  shown: Map<string, TextPage[]>;
  ids: RowIds | null;
  stretches: Stretch[];
  files: string[];
  notes: string[];
}

export interface ReadOptions {
  holds: Holds;
  /** Also read the columns whose names give them no role. */
  readOthers?: boolean;
  /** The ids' text is the largest thing in memory, and only reports and errors need it. */
  keepsIdText: boolean;
  onProgress?: Progress;
}

/** The file and line of a row, to start a message with. */
export function placeOf({ stretches }: Pick<Dataset, 'stretches'>, row: number): string {
  const { firstRow, file, unit, lines } = stretches.findLast((stretch) => stretch.firstRow <= row)!;
  return `${quote(file)}, ${unit} ${whole(lineOf(lines, row - firstRow))}`;
}

function formatOptions(settings: Settings, notes: string[]): FormatOptions {
  const { truthColumn, predictionColumn, scoreColumn, countColumn, idColumn } = settings;
  const givenNames = [truthColumn, predictionColumn, scoreColumn, countColumn, ...idColumn].filter(
    (name): name is string => name !== undefined && !/^(#\d+|none)$/i.test(name),
  );
  const given = new Set(givenNames.map(squash));
  const isKnown = (name: string): boolean => name.length < 200 && (hasKnownName(name) || given.has(squash(name)));
  return { givenNames, notes, countKnownNames: (row) => new Set(row.filter(isKnown).map(squash)).size };
}

const ID_ADVICE = 'Give every row an id of its own, or set `id-column` to other columns or to `none`.';

/** An unnamed index that is not unique is simply no id. */
function idsOf(collector: Collector): RowIds | Repeat | null {
  const { plan, ids, rows } = collector;
  const { firstEmpty } = ids.packer;
  if (plan.id.length === 0) return null;
  if (firstEmpty !== undefined) {
    if (plan.idIsIndex) return null;
    throw new UserError(`${placeOf(collector, firstEmpty)}: the id is missing. ${ID_ADVICE}`);
  }
  const indexed = ids.finish(rows);
  return Array.isArray(indexed) && plan.idIsIndex ? null : indexed;
}

function repeatedId(collector: Collector, repeat: Repeat): UserError {
  const [first, second] = repeat.map((row) => textAt(collector.ids.packer.pages, row)) as [string, string];
  const [there, here] = repeat.map((row) => placeOf(collector, row)) as [string, string];
  if (first !== second) {
    return new UserError(
      `${here}: this id and the one at ${there} have the same 64-bit hash. Rename either.`,
      `They are ${quoteAll([second, first])}.`,
    );
  }
  return new UserError(
    `${here}: the id repeats that of ${there}. ${ID_ADVICE} If the file stacks several models or splits, keep one with \`where\`.`,
    `The id is ${quote(first)}.`,
  );
}

function startCollecting(
  header: Header,
  settings: Settings,
  { holds, readOthers = false, keepsIdText }: ReadOptions,
): Collector {
  const plan = planColumns(header, settings, holds, readOthers);
  if (holds !== 'predictions' && plan.truth.flat().length === 0) {
    throw columnError(
      header,
      'no column has a name for the truth, such as `y_true`. Set `truth-column` and `prediction-column`, or `truth-file`.',
    );
  }
  if (holds === 'predictions' && plan.prediction.flat().length + plan.others.length + plan.scores.length === 0) {
    throw columnError(header, 'no column holds predictions. Set `prediction-column`.');
  }
  return new Collector(header, plan, keepsIdText);
}

/** Counting lines is far quicker than reading them, so an input that turns out large is measured before it fills the memory. */
async function measure({ files }: Input, format: FormatOptions): Promise<void> {
  let lines = 0;
  for (const file of files) {
    for await (const table of tablesIn(sourceOf(file), { ...format, notes: [] })) {
      checkLineCount(table.name, (lines += ((await table.measure?.()) ?? 1) - 1));
    }
  }
}

export async function readDataset(input: Input, settings: Settings, options: ReadOptions): Promise<Dataset> {
  const notes = [...input.notes];
  const format = formatOptions(settings, notes);
  const empty: string[] = [];
  let collector: Collector | undefined;
  let measured: Promise<void> | undefined;
  for (const file of input.files) {
    const before = collector?.rowsRead ?? 0;
    for await (const table of tablesIn(sourceOf(file), format)) {
      if (table.columns.length === 0) continue;
      collector ??= startCollecting({ file: table.name, names: table.columns }, settings, options);
      await collector.add(table, async (rowsRead) => {
        options.onProgress?.(table.name, rowsRead);
        if (rowsRead > WORTH_MEASURING) await (measured ??= measure(input, format));
      });
    }
    if ((collector?.rowsRead ?? 0) === before) empty.push(file.name);
  }
  if (!collector?.rowsRead)
    throw new UserError(`There are no rows in ${quoteAll(empty, 5)}. Check the step that writes the predictions.`);
  if (collector.rows === 0) {
    throw new UserError(
      `\`where\` keeps none of the ${counted(collector.rowsRead, 'row')} of ${quoteAll(collector.files, 5)}. Check its values.`,
    );
  }
  if (empty.length > 0) notes.push(`There are no rows in ${quoteAll(empty, 5)}.`);

  const ids = idsOf(collector);
  if (Array.isArray(ids)) {
    if (options.keepsIdText) throw repeatedId(collector, ids);
    return readDataset(input, settings, { ...options, keepsIdText: true });
  }
  const { header, plan, rows, shown, stretches, files } = collector;
  const columns = new Map([...collector.columns].map(([position, builder]) => [position, builder.finish()]));
  return { header, plan, rows, columns, shown, ids, stretches, files, notes };
}
