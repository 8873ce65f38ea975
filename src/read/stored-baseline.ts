import { quote } from '../text/prose.js';
import { isSnapshot, LONGEST_PART_HEAD, sizeOfPart } from '../snapshot/parts.js';
import { snapshotOf, type Loaded } from '../snapshot/snapshot.js';
import type { Input, InputFile } from './files.js';
import { leadingBytes, readChunks } from './formats/source.js';
import { findReport } from './summary/find.js';
import { baselineOfSummary } from './summary/run.js';
import { sortOut } from './summary/index.js';

export interface LoadedBaseline extends Loaded {
  notes: string[];
  /** What the file held: a snapshot or a summary, predicted labels, or only scores that settings made into labels. */
  held: 'totals' | 'labels' | 'scores';
}

export function isSnapshotFile({ files }: Input): boolean {
  const [head = new Uint8Array()] = files.length === 1 ? readChunks(files[0]!) : [];
  return isSnapshot(head);
}

async function readSnapshot(file: InputFile): Promise<LoadedBaseline> {
  const { decodeSnapshot } = await import('../snapshot/decode.js');
  const upTo = (end: number): Loaded => ({ content: decodeSnapshot(leadingBytes(file, end), quote(file.name)) });
  const mainSize = sizeOfPart(leadingBytes(file, LONGEST_PART_HEAD));
  const withKeys = mainSize < file.size ? (): Promise<Loaded> => Promise.resolve(upTo(file.size)) : undefined;
  return { ...upTo(mainSize), withKeys, notes: [], held: 'totals' };
}

/** A snapshot or a report, which need no settings and no truth. Undefined for anything else. */
export async function readStoredBaseline(input: Input): Promise<LoadedBaseline | undefined> {
  const [file, another] = input.files;
  if (!file || another) return undefined;
  if (isSnapshotFile(input)) return readSnapshot(file);
  const { summaries, isMixed } = await sortOut(input, findReport);
  if (summaries.length !== 1 || isMixed) return undefined;
  const run = baselineOfSummary(summaries[0]!, { labelMap: [], caseSensitive: true });
  return { content: snapshotOf(run), notes: run.notes.map((note) => `Baseline: ${note}`), held: 'totals' };
}
