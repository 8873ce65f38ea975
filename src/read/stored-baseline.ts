import { readFileSync } from 'node:fs';
import { quote } from '../text/prose.js';
import { isSnapshot } from '../snapshot/parts.js';
import type { Snapshot } from '../snapshot/snapshot.js';
import type { Input } from './files.js';
import { looksLikeReport, parseReport } from './report-json.js';
import { readChunks } from './formats/source.js';

export interface LoadedBaseline {
  content: Snapshot;
  notes: string[];
  /** What the file held: a snapshot or a report, predicted labels, or only scores that settings made into labels. */
  held: 'totals' | 'labels' | 'scores';
}

/** A snapshot or a report. Undefined if the files hold predictions. */
export async function readStoredBaseline({ files: [file, another] }: Input): Promise<LoadedBaseline | undefined> {
  if (!file || another) return undefined;
  const [head = new Uint8Array()] = readChunks(file);
  const whole = (): Buffer => (file.content ? Buffer.from(file.content) : readFileSync(file.path));
  if (looksLikeReport(head))
    return {
      content: {
        kind: 'summary',
        summary: parseReport(file.name, whole()),
        figures: new Map(),
        fingerprint: '',
        settings: null,
        context: null,
      },
      notes: [],
      held: 'totals',
    };
  if (!isSnapshot(head)) return undefined;
  const { decodeSnapshot } = await import('../snapshot/decode.js');
  return { content: decodeSnapshot(whole(), quote(file.name)), notes: [], held: 'totals' };
}
