// The one path from files to a result, shared by the action, the CLI and the library.
import { sortedIds } from '../model/ids.js';
import type { Result } from '../model/result.js';
import type { Progress } from '../read/collect/collector.js';
import { findFiles, sizeOf } from '../read/files.js';
import { checkOverlap } from '../read/overlap.js';
import type { RunRequest } from '../read/read-run.js';
import { isSnapshotFile, readStoredBaseline } from '../read/stored-baseline.js';
import type { Settings } from '../settings/parse.js';
import { quote } from '../text/prose.js';
import { assess, type Candidate, type FoundBaseline } from './assess.js';
import { baselineOf, countBaseline } from './baseline-file.js';
import { keyedFor } from './row-keys.js';
import { perform } from './threads.js';
import { together } from './together.js';

export async function requestFor(
  settings: Settings,
  patterns = settings.predictions,
  onProgress?: Progress,
): Promise<RunRequest> {
  const input = await findFiles('predictions', patterns);
  const truthInput = settings.truthFile === undefined ? null : await findFiles('truth-file', [settings.truthFile]);
  const figuresInput =
    settings.metricsFile === undefined ? null : await findFiles('metrics-file', [settings.metricsFile]);
  return { input, truthInput, figuresInput, settings, onProgress };
}

/** In bytes. Beside another this large, a thread's garbage going when it ends matters more than its start. */
const HUGE_INPUT = 100_000_000;

const NO_BASELINE: FoundBaseline = {
  content: null,
  origin: 'No `baseline` was given',
  basis: { how: 'none' },
  notes: [],
};

async function readCandidate(request: RunRequest, isBesideRows: boolean, signal: AbortSignal): Promise<Candidate> {
  const staffing = { sharesCores: isBesideRows, leadsHere: !isBesideRows || sizeOf(request.input) < HUGE_INPUT };
  const candidate = await perform('candidate', { ...request, onlyCompares: true }, staffing, signal);
  // The baseline's thread started later and is still reading, and will most likely need the same sort.
  if (isBesideRows && candidate.run.ids) sortedIds(candidate.run.ids);
  return candidate;
}

export async function evaluateLocally(settings: Settings, onProgress?: Progress): Promise<Result> {
  const request = await requestFor(settings, settings.predictions, onProgress);
  const pattern = settings.baseline;
  if (pattern === undefined)
    return assess(await readCandidate(request, false, new AbortController().signal), NO_BASELINE, settings);

  const input = await findFiles('baseline', [pattern]);
  const isSame = checkOverlap(request.input, input, input.files.length === 1);
  const stored = readStoredBaseline(input);
  // Known first, because once this thread reads the candidate it starts nothing else. A fault is told below.
  const isRows = !isSnapshotFile(input) && (await stored.catch(() => null)) === undefined;
  const [candidate, read] = await together(
    (signal) => readCandidate(request, isRows, signal),
    async (signal) => (await stored) ?? countBaseline({ ...request, input }, signal),
  );
  const baseline = 'run' in read ? baselineOf(read, settings, candidate.run.ids) : read;
  const { content } = await keyedFor(candidate.run, baseline, settings);
  const warning = isSame ? ['`predictions` and `baseline` are the same file, so it was compared with itself.'] : [];
  const notes = [...warning, ...baseline.notes];
  const basis = { how: 'file', file: pattern } as const;
  return assess(candidate, { content, origin: `Baseline ${quote(pattern)}`, basis, notes }, settings);
}
