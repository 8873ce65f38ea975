// The one path from files to a result, shared by the action, the CLI and the library.
import { assess, type Baseline } from './assess.js';
import { checkOverlap } from '../read/overlap.js';
import { quote } from '../text/prose.js';
import type { Progress } from '../read/collect/collector.js';
import { findFiles, type Input } from '../read/files.js';
import type { RunRequest } from '../read/read-run.js';
import { readStoredBaseline } from '../read/stored-baseline.js';
import { perform } from './threads.js';
import type { Result } from '../model/result.js';
import type { Run } from '../model/run.js';
import { requirePositiveClass, type Settings } from '../settings/parse.js';
import type { Totals } from '../snapshot/snapshot.js';

/** A baseline that has yet to be read. */
export interface BaselineFiles extends Omit<Baseline, 'baseline'> {
  input: Input;
}

export type BaselineSource = Baseline | BaselineFiles;

export interface Evaluation {
  result: Result;
  run: Run;
  totals: Totals;
  baseline: Baseline['baseline'];
}

export async function requestFor(
  settings: Settings,
  patterns = settings.predictions,
  onProgress?: Progress,
): Promise<RunRequest> {
  const input = await findFiles('predictions', patterns);
  const truthInput = settings.truthFile === undefined ? null : await findFiles('truth-file', [settings.truthFile]);
  return { input, truthInput, settings, onProgress };
}

async function loadBaseline(
  request: RunRequest,
  pending: BaselineSource | Promise<BaselineSource>,
  signal: AbortSignal,
): Promise<Baseline> {
  const source = await pending;
  if (!('input' in source)) return source;
  const { input } = source;
  const loaded =
    (await readStoredBaseline(input)) ??
    (await perform('baseline', { ...request, input, onProgress: undefined }, signal));
  return { ...source, baseline: loaded.baseline, notes: [...source.notes, ...loaded.notes] };
}

/** The candidate is read while a `source` that is still on its way arrives. */
export async function evaluateRequest(
  request: RunRequest,
  source: BaselineSource | Promise<BaselineSource>,
): Promise<Evaluation> {
  const threads = new AbortController();
  try {
    const candidate = perform('candidate', request, threads.signal);
    const pending = loadBaseline(request, source, threads.signal);
    // If both are bad, the candidate's fault is the one told, whichever was found first.
    pending.catch(() => undefined);
    const { run, totals } = await candidate;
    const baseline = await pending;
    return { result: assess(run, totals, baseline, request.settings), run, totals, baseline: baseline.baseline };
  } finally {
    threads.abort();
  }
}

async function localBaseline(pattern: string | undefined, predictions: Input): Promise<BaselineSource> {
  if (pattern === undefined) return { baseline: null, origin: 'No `baseline` was given', notes: [] };
  const input = await findFiles('baseline', [pattern]);
  const isSame = checkOverlap(predictions, input, input.files.length === 1);
  const notes = isSame ? ['`predictions` and `baseline` are the same file, so it was compared with itself.'] : [];
  return { input, origin: `Baseline ${quote(pattern)}`, notes };
}

export async function evaluateLocally(settings: Settings, onProgress?: Progress): Promise<Result> {
  requirePositiveClass(settings);
  const request = await requestFor(settings, settings.predictions, onProgress);
  return (await evaluateRequest(request, await localBaseline(settings.baseline, request.input))).result;
}
