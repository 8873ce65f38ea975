// Reads a job's files, and a baseline as a commit has it.
import { mkdtempSync } from 'node:fs';
import path from 'node:path';
import pLimit from 'p-limit';
import type { Summary } from '../model/summary.js';
import { findFiles, type Input, type Root } from '../read/files.js';
import { checkOverlap } from '../read/overlap.js';
import { readStoredBaseline } from '../read/stored-baseline.js';
import type { Settings } from '../settings/parse.js';
import type { Snapshot } from '../snapshot/snapshot.js';
import type { Repository } from '../store/repository.js';
import type { TrackedFile } from '../store/tracked-files.js';
import { baselineOf, countBaseline } from './baseline-file.js';
import { downloadFiles } from './download.js';
import type { JobFiles, TrackedBaseline } from './job.js';
import { perform } from './threads.js';

/** Both sides of one model, or one side of two. More at once would only add up their memory. */
const inTurn = pLimit(2);

/** Where a job's own files are. */
export interface Places extends Pick<JobFiles, 'pathInRepository'> {
  locate: (setting: string, pattern: string) => Promise<Input>;
  predictions: (settings: Settings) => Promise<Input>;
  /** A folder for the files of a commit. */
  scratch: string;
}

export interface Workspace extends JobFiles {
  /** The JSON report that a baseline was read from, if it was. */
  fileOf(baseline: Snapshot): string | undefined;
}

/** False only if nothing at all is where the patterns point. */
export async function hasAnyFile(patterns: string[], roots?: Root[]): Promise<boolean> {
  const found = await Promise.allSettled(patterns.map((pattern) => findFiles('predictions', [pattern], roots)));
  return found.some(({ status }) => status === 'fulfilled');
}

/** The files beside the predictions. A baseline may be in a commit only. */
export async function otherInputs(
  locate: Places['locate'],
  { truthFile, metricsFile, baseline }: Settings,
): Promise<Record<'truthInput' | 'figuresInput' | 'baseline', Input | null>> {
  return {
    truthInput: truthFile === undefined ? null : await locate('truth-file', truthFile),
    figuresInput: metricsFile === undefined ? null : await locate('metrics-file', metricsFile),
    baseline: baseline === undefined ? null : await locate('baseline', baseline).catch(() => null),
  };
}

export function workspaceOf(repository: Repository, places: Places): Workspace {
  const { locate, predictions, scratch } = places;
  const sourceFiles = new Map<Summary, string>();

  async function fromCommit(setting: string, files: TrackedFile[], given: string): Promise<Input> {
    const folder = mkdtempSync(path.join(scratch, 'tracked-'));
    await downloadFiles(repository, files, folder, () =>
      locate(setting, given).then(
        (own) => own.files,
        () => [],
      ),
    );
    return findFiles(setting, [places.pathInRepository(given)], [{ path: folder, prefix: '' }]);
  }

  async function baselineInput(settings: Settings, tracked: TrackedBaseline | null): Promise<Input> {
    if (tracked) return fromCommit('baseline', tracked.files, settings.baseline!);
    const input = await locate('baseline', settings.baseline!);
    checkOverlap(await predictions(settings), input, false);
    return input;
  }

  async function truthOfBaseline({ truthFile }: Settings, tracked: TrackedBaseline | null): Promise<Input | null> {
    if (truthFile === undefined) return null;
    return tracked?.truth ? fromCommit('truth-file', tracked.truth, truthFile) : locate('truth-file', truthFile);
  }

  return {
    pathInRepository: (pattern) => places.pathInRepository(pattern),
    fileOf: (baseline) => (baseline.kind === 'summary' ? sourceFiles.get(baseline.summary) : undefined),
    async candidate(settings, signal) {
      const input = await predictions(settings);
      const { baseline, ...others } = await otherInputs(locate, settings);
      // A tracked baseline is read from a commit, so the job's copy of it may be the predictions, but not a part of them.
      if (baseline) checkOverlap(input, baseline, true);
      const staffing = { sharesCores: Boolean(baseline), leadsHere: false };
      return inTurn(() => perform('candidate', { input, ...others, settings }, staffing, signal));
    },
    async baseline(settings, tracked, signal) {
      const input = await baselineInput(settings, tracked);
      // A snapshot or a report needs no truth, which can be large.
      const stored = await readStoredBaseline(input);
      if (stored) {
        const file = input.files[0]!.path;
        if (stored.content.kind === 'summary' && /\.json$/i.test(file)) sourceFiles.set(stored.content.summary, file);
        return stored;
      }
      const truthInput = await truthOfBaseline(settings, tracked);
      const counted = await inTurn(() => countBaseline({ input, truthInput, figuresInput: null, settings }, signal));
      return baselineOf(counted, settings);
    },
  };
}
