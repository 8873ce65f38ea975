// The one path from files to a result, shared by the action, the CLI and the library.
import type { Result } from '../model/result.js';
import type { Progress } from '../read/collect/collector.js';
import { findFiles } from '../read/files.js';
import { checkOverlap } from '../read/overlap.js';
import type { RunRequest } from '../read/read-run.js';
import { readStoredBaseline, type LoadedBaseline } from '../read/stored-baseline.js';
import type { Settings } from '../settings/parse.js';
import { quote } from '../text/prose.js';
import { assess, type FoundBaseline } from './assess.js';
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
    perform('baseline', { ...request, figuresInput: null, onProgress: undefined }, signal)
  );
}

async function localBaseline(request: RunRequest, signal: AbortSignal): Promise<FoundBaseline> {
  const pattern = request.settings.baseline;
  if (pattern === undefined)
    return { content: null, origin: 'No `baseline` was given', basis: { how: 'none' }, notes: [] };
  const input = await findFiles('baseline', [pattern]);
  const isSame = checkOverlap(request.input, input, input.files.length === 1);
  const { content, notes } = await readBaseline({ ...request, input }, signal);
  const warning = isSame ? ['`predictions` and `baseline` are the same file, so it was compared with itself.'] : [];
  return {
    content,
    origin: `Baseline ${quote(pattern)}`,
    basis: { how: 'file', file: pattern },
    notes: [...warning, ...notes],
  };
}

export async function evaluateLocally(settings: Settings, onProgress?: Progress): Promise<Result> {
  const request = await requestFor(settings, settings.predictions, onProgress);
  const [candidate, found] = await together(
    (signal) => perform('candidate', request, signal),
    (signal) => localBaseline(request, signal),
  );
  return assess(candidate, found, settings);
}
