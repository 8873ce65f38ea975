// Reads an input's files into one collector, in their order, with the help of other threads where there are any.
import type { Table } from '../formats/table.js';
import { checkLineCount, LIMITS } from '../limits.js';
import { Collector, type IdText, type Progress } from './collector.js';
import { noRowsIn, tablesOf, type OpenInput } from './open-input.js';
import type { Plan } from './plan.js';
import { roomFor, ShareReader, sharesOf, type Crew, type Share, type ShareJob, type ShareRead } from './shares.js';

const WORTH_MEASURING = LIMITS.lines / 8;

export interface GatherOptions {
  idText: IdText;
  crew?: Crew;
  onProgress?: Progress;
}

/** Counting lines is far quicker than reading them, so an input that turns out large is measured before it fills the memory. */
async function measure(opened: OpenInput): Promise<void> {
  let lines = 0;
  for (const file of opened.input.files.keys()) {
    for await (const table of tablesOf(opened, file, []))
      checkLineCount(table.name, (lines += ((await table.measure?.()) ?? 1) - 1));
  }
}

/** What each share held, in their order. This thread reads too, whenever the next one has not come in. */
async function* readsOf(job: ShareJob, crew: Crew | undefined): AsyncGenerator<ShareRead['read'], void> {
  const [helpers, own] = [crew?.(job), new ShareReader(job)];
  const early = new Map<number, ShareRead['read']>();
  try {
    for (const next of job.shares.keys()) {
      // Alone, one share is enough to tell how much room the rest needs.
      if (!helpers && next > 0) early.set(next, null);
      while (!early.has(next)) {
        const { share, read } = helpers?.take() ?? (await own.next()) ?? (await helpers!.wait());
        early.set(share, read);
      }
      yield early.get(next)!;
      early.delete(next);
    }
  } finally {
    helpers?.dismiss();
    await own.close();
  }
}

/** The tables of a file, from one of its shares to its end. */
async function* tablesFrom(opened: OpenInput, share: Share, linesBefore: number): AsyncGenerator<Table> {
  const { file, index, count } = share;
  async function* ofFirstFile(): AsyncGenerator<Table> {
    yield opened.first;
    yield* opened.later;
  }
  for await (const table of file === opened.firstFile
    ? ofFirstFile()
    : tablesOf(opened, file, index > 0 ? [] : opened.notes)) {
    if (index === 0) yield table;
    else if (table.range)
      yield { ...table, batches: table.range({ from: index, to: count, count, linesBefore }).batches };
  }
}

export async function gather(opened: OpenInput, plan: Plan, options: GatherOptions): Promise<Collector> {
  const { input, settings, header, notes, firstFile } = opened;
  const { idText, crew, onProgress } = options;
  const collector = new Collector(header, plan, idText, notes);
  let measured: Promise<void> | undefined;
  const afterRows = async (): Promise<void> => {
    onProgress?.(collector.files.at(-1)!, collector.rowsRead);
    if (collector.rowsRead > WORTH_MEASURING) await (measured ??= measure(opened));
  };

  const shares = sharesOf(opened);
  const board = new Int32Array(new SharedArrayBuffer(4 * (1 + input.files.length)));
  const isShared = shares.length > 1 && input.files.every(({ content }) => !content);
  const reads = isShared ? readsOf({ input, settings, header, plan, idText, shares, board }, crew) : undefined;
  const empty = new Set(input.files);
  try {
    let [linesBefore, finishedFile] = [0, -1];
    for (const share of shares) {
      const read = (await reads?.next())?.value;
      if (share.file === finishedFile) continue;
      const [goesOn, tablesBefore] = [share.index > 0, collector.files.length];
      if (!goesOn) linesBefore = 0;
      if (!read) {
        for await (const table of tablesFrom(opened, share, linesBefore)) await collector.add(table, goesOn, afterRows);
        finishedFile = share.file;
      } else if (read.collected) {
        if (share.file !== firstFile) notes.push(...read.notes);
        if (collector.rows === 0) collector.reserve(roomFor(read.collected.rows * shares.length));
        collector.append(read.collected, goesOn ? linesBefore : undefined);
        linesBefore += read.lines;
        await afterRows();
      }
      if (collector.files.length > tablesBefore) empty.delete(input.files[share.file]!);
    }
  } finally {
    await reads?.return();
  }
  if (empty.size > 0) notes.push(noRowsIn([...empty]));
  return collector;
}
