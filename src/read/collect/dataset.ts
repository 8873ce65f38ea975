// Files → columns, before any column has a role.
import { UserError } from '../../text/errors.js';
import type { TextPage } from '../../columns/packed-text.js';
import { counted, quoteAll } from '../../text/prose.js';
import type { RowIds } from '../../model/ids.js';
import type { RowSpan } from '../../model/place.js';
import type { Column } from './column.js';
import { gather, type GatherOptions } from './gather.js';
import type { Header } from './header.js';
import { identify } from './identify.js';
import type { OpenInput } from './open-input.js';
import type { Plan } from './plan.js';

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

export async function collect(
  opened: OpenInput,
  plan: Plan,
  options: GatherOptions & { defersSort: boolean },
): Promise<Dataset> {
  const { header, notes } = opened;
  const collector = await gather(opened, plan, options);
  const { rows, rowsRead, columns, scoreLists, shown, singlePrecision, spans, files } = collector.collected();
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
  return {
    header,
    plan,
    rows,
    columns,
    lists: new Map(lists),
    scoreLists,
    singlePrecision,
    shown: new Map([...plan.shown.keys()].map((name, at) => [name, shown[at]!.pages])),
    ...identify(collector, options.defersSort),
    spans,
    files,
    notes,
  };
}
