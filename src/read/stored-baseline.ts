import { readFileSync } from 'node:fs';
import type { Reported } from '../metrics/reported.js';
import { quote } from '../text/prose.js';
import { isSnapshot } from '../snapshot/signature.js';
import type { Snapshot } from '../snapshot/snapshot.js';
import type { Input } from './files.js';
import { looksLikeReport, parseReport } from './report-json.js';
import { readChunks } from './formats/source.js';

export interface LoadedBaseline {
  baseline: Snapshot | Reported;
  notes: string[];
}

/** A snapshot or a report. Undefined if the files hold predictions. */
export async function readStoredBaseline({ files: [file, another] }: Input): Promise<LoadedBaseline | undefined> {
  if (!file || another) return undefined;
  const [head = new Uint8Array()] = readChunks(file);
  const whole = (): Buffer => (file.content ? Buffer.from(file.content) : readFileSync(file.path));
  if (looksLikeReport(head)) return { baseline: parseReport(file.name, whole()), notes: [] };
  if (!isSnapshot(head)) return undefined;
  const { decodeSnapshot } = await import('../snapshot/format.js');
  return { baseline: decodeSnapshot(whole(), quote(file.name)), notes: [] };
}
