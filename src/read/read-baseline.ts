import type { Reported } from '../metrics/reported.js';
import { quote } from '../prose.js';
import { isSnapshot } from '../snapshot/signature.js';
import { snapshotOf, type Snapshot } from '../snapshot/snapshot.js';
import { readRun, type RunRequest } from './read-run.js';
import { looksLikeReport, parseReport } from './report-json.js';
import { readChunks } from './source.js';

export interface LoadedBaseline {
  baseline: Snapshot | Reported;
  notes: string[];
}

/** Reads a snapshot, a report or predictions, whichever the files hold. */
export async function readBaseline(request: RunRequest): Promise<LoadedBaseline> {
  const [file, another] = request.input.files;
  if (file && !another) {
    const [head = new Uint8Array()] = readChunks(file);
    const whole = (): Buffer => Buffer.concat([...readChunks(file)]);
    if (isSnapshot(head)) {
      const { decodeSnapshot } = await import('../snapshot/format.js');
      return { baseline: decodeSnapshot(whole(), quote(file.name)), notes: [] };
    }
    if (looksLikeReport(head)) return { baseline: parseReport(file.name, whole()), notes: [] };
  }
  const run = await readRun({ ...request, isBaseline: true, settings: { ...request.settings, showColumns: [] } });
  const notes = run.notes.map((note) => `Baseline: ${note}`);
  if (run.threshold !== null)
    notes.push(`The baseline has only scores, so both sides were cut alike, at ${run.threshold}.`);
  return { baseline: snapshotOf(run), notes };
}
