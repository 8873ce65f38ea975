// The one path from files to a result, shared by the action, the CLI and the library.
import type { Result } from '../model/result.js';
import type { Progress } from '../read/collect/collector.js';
import { findFiles, type Input } from '../read/files.js';
import { checkOverlap } from '../read/overlap.js';
import type { RunRequest } from '../read/read-run.js';
import { isSnapshotFile, readStoredBaseline, type LoadedBaseline } from '../read/stored-baseline.js';
import type { Settings } from '../settings/parse.js';
import { quote } from '../text/prose.js';
import { assess, type FoundBaseline } from './assess.js';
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

/** `request` names the baseline's files. */
export async function readBaseline(request: RunRequest, signal: AbortSignal): Promise<LoadedBaseline> {
  return (
    (await readStoredBaseline(request.input)) ??
    perform('baseline', { ...request, figuresInput: null, onProgress: undefined }, 'reading', signal)
  );
}

async function localBaseline(
  request: RunRequest,
  input: Input | null,
  signal: AbortSignal,
): Promise<FoundBaseline & Pick<LoadedBaseline, 'withKeys'>> {
  const pattern = request.settings.baseline;
  if (pattern === undefined || !input)
    return { content: null, origin: 'No `baseline` was given', basis: { how: 'none' }, notes: [] };
  const isSame = checkOverlap(request.input, input, input.files.length === 1);
  const { content, withKeys, notes } = await readBaseline({ ...request, input }, signal);
  const warning = isSame ? ['`predictions` and `baseline` are the same file, so it was compared with itself.'] : [];
  return {
    content,
    withKeys,
    origin: `Baseline ${quote(pattern)}`,
    basis: { how: 'file', file: pattern },
    notes: [...warning, ...notes],
  };
}

export async function evaluateLocally(settings: Settings, onProgress?: Progress): Promise<Result> {
  const request = await requestFor(settings, settings.predictions, onProgress);
  const input = settings.baseline === undefined ? null : await findFiles('baseline', [settings.baseline]);
  const beside = input && !isSnapshotFile(input) ? 'reading' : 'nothing';
  const [candidate, found] = await together(
    (signal) => perform('candidate', { ...request, onlyCompares: true }, beside, signal),
    (signal) => localBaseline(request, input, signal),
  );
  const content =
    found.content && (await keyedFor(candidate.run, { ...found, content: found.content }, settings)).content;
  return assess(candidate, { ...found, content }, settings);
}
