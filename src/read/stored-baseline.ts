import { readFileSync } from 'node:fs';
import type { ClassificationReport } from '../metrics/reported.js';
import { quote } from '../text/prose.js';
import { decodeSnapshot, isSnapshot } from '../snapshot/format.js';
import type { Snapshot } from '../snapshot/snapshot.js';
import type { Input } from './files.js';
import { looksLikeReport, parseReport } from './report-json.js';
import { readChunks } from './formats/source.js';

export interface LoadedBaseline {
  content: Snapshot | ClassificationReport;
  notes: string[];
}

/** A snapshot or a report. Undefined if the files hold predictions. */
export function readStoredBaseline({ files: [file, another] }: Input): LoadedBaseline | undefined {
  if (!file || another) return undefined;
  const [head = new Uint8Array()] = readChunks(file);
  const whole = (): Buffer => (file.content ? Buffer.from(file.content) : readFileSync(file.path));
  if (looksLikeReport(head)) return { content: parseReport(file.name, whole()), notes: [] };
  if (!isSnapshot(head)) return undefined;
  return { content: decodeSnapshot(whole(), quote(file.name)), notes: [] };
}
