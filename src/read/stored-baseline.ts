import { readFileSync } from 'node:fs';
import { quote } from '../text/prose.js';
import { isSnapshot } from '../snapshot/parts.js';
import { snapshotOf, type Snapshot } from '../snapshot/snapshot.js';
import type { Input } from './files.js';
import { readChunks } from './formats/source.js';
import { findReport } from './summary/find.js';
import { baselineOfSummary } from './summary/run.js';
import { sortOut } from './summary/index.js';

export interface LoadedBaseline {
  content: Snapshot;
  notes: string[];
  /** What the file held: a snapshot or a summary, predicted labels, or only scores that settings made into labels. */
  held: 'totals' | 'labels' | 'scores';
}

/** A snapshot or a report, which need no settings and no truth. Undefined for anything else. */
export async function readStoredBaseline(input: Input): Promise<LoadedBaseline | undefined> {
  const [file, another] = input.files;
  if (!file || another) return undefined;
  const [head = new Uint8Array()] = readChunks(file);
  if (isSnapshot(head)) {
    const { decodeSnapshot } = await import('../snapshot/decode.js');
    const bytes = file.content ? Buffer.from(file.content) : readFileSync(file.path);
    return { content: decodeSnapshot(bytes, quote(file.name)), notes: [], held: 'totals' };
  }
  const { summaries, isMixed } = await sortOut(input, findReport);
  if (summaries.length !== 1 || isMixed) return undefined;
  const run = baselineOfSummary(summaries[0]!, { labelMap: [], caseSensitive: true });
  return { content: snapshotOf(run), notes: run.notes.map((note) => `Baseline: ${note}`), held: 'totals' };
}
