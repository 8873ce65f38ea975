// Where a job's files are: in the workspace, in this run's artifacts, or in a commit.
import { mkdtempSync } from 'node:fs';
import path from 'node:path';
import pLimit from 'p-limit';
import { readBaseline } from '../pipeline/evaluate.js';
import type { JobFiles, TrackedBaseline } from '../pipeline/job.js';
import { perform } from '../pipeline/threads.js';
import { findFiles, type Input } from '../read/files.js';
import { checkOverlap } from '../read/overlap.js';
import { readStoredBaseline } from '../read/stored-baseline.js';
import type { Settings } from '../settings/parse.js';
import type { Snapshot } from '../snapshot/snapshot.js';
import type { Repository } from '../store/repository.js';
import type { TrackedFile } from '../store/tracked-files.js';
import { UserError } from '../text/errors.js';
import type { RunArtifacts } from './run-artifacts.js';
import { isEnterpriseServer } from './runner.js';
import { downloadFiles, pathInRepository } from './tracked-files.js';

/** Both sides of one model, or one side of two. More at once would only add up their memory. */
const inTurn = pLimit(2);

export interface Workspace extends JobFiles {
  /** False only if nothing at all is where the settings point. */
  hasPredictions(settings: Settings): Promise<boolean>;
  /** The file that a snapshot or a report was read from. */
  fileOf(baseline: Snapshot): string | undefined;
}

interface Sources {
  repository: Repository;
  artifacts: RunArtifacts;
  artifact: string | undefined;
  scratch: string;
}

function without(input: Input, other: Input | null): Input {
  const paths = new Set(other?.files.map((file) => file.path));
  return { ...input, files: input.files.filter((file) => !paths.has(file.path)) };
}

export function openWorkspace({ repository, artifacts, artifact, scratch }: Sources): Workspace {
  if (artifact !== undefined && isEnterpriseServer())
    throw new UserError(
      'bad-setting',
      '`artifact` does not work on GitHub Enterprise Server, which lists artifacts only after their run has ended. Fetch the files with `actions/download-artifact@v3` in an earlier step, and name them in `predictions`.',
    );
  const sourceFiles = new Map<Snapshot, string>();

  /** From the workspace, or else the artifacts. */
  function locate(setting: string, pattern: string): Promise<Input> {
    const here = findFiles(setting, [pattern]);
    return artifact === undefined
      ? here
      : here.catch(async () => findFiles(setting, [pattern], await artifacts.unpack(artifact)));
  }

  async function ownTruth({ truthFile }: Settings): Promise<Input | null> {
    return truthFile === undefined ? null : locate('truth-file', truthFile);
  }

  async function ownFigures({ metricsFile }: Settings): Promise<Input | null> {
    return metricsFile === undefined ? null : locate('metrics-file', metricsFile);
  }

  async function ownBaseline({ baseline }: Settings): Promise<Input | null> {
    return baseline === undefined ? null : locate('baseline', baseline).catch(() => null);
  }

  async function predictions(settings: Settings): Promise<Input> {
    if (artifact === undefined) return findFiles('predictions', settings.predictions);
    const areNamed = settings.predictions.length > 0;
    const all = await findFiles(
      'predictions',
      areNamed ? settings.predictions : ['.'],
      await artifacts.unpack(artifact),
    );
    const input = without(without(all, await ownTruth(settings)), await ownFigures(settings));
    if (input.files.length === 0)
      throw new UserError('no-file', 'The artifact holds only the truth or the figures. Upload the predictions too.');
    const others = areNamed ? input : without(input, await ownBaseline(settings));
    // With nothing beside it, it is the new version of a baseline that git tracks. If not, reading the baseline says so.
    return others.files.length > 0 ? others : input;
  }

  async function fromCommit(setting: string, pattern: string, files: TrackedFile[], given = pattern): Promise<Input> {
    const folder = mkdtempSync(path.join(scratch, 'tracked-'));
    await downloadFiles(repository, files, folder, () =>
      locate(setting, given).then(
        (own) => own.files,
        () => [],
      ),
    );
    return findFiles(setting, [pattern], [{ path: folder, prefix: '' }]);
  }

  async function baselineInput(settings: Settings, tracked: TrackedBaseline | null): Promise<Input> {
    if (tracked) return fromCommit('baseline', tracked.pattern, tracked.files, settings.baseline);
    const input = await locate('baseline', settings.baseline!);
    checkOverlap(await predictions(settings), input, false);
    return input;
  }

  return {
    pathInRepository,
    fileOf: (baseline) => sourceFiles.get(baseline),
    async hasPredictions({ predictions: patterns }) {
      if (artifact !== undefined && !(await artifacts.has(artifact))) return false;
      if (patterns.length === 0) return true;
      const roots = artifact === undefined ? undefined : await artifacts.unpack(artifact);
      const found = await Promise.allSettled(patterns.map((pattern) => findFiles('predictions', [pattern], roots)));
      return found.some(({ status }) => status === 'fulfilled');
    },
    async candidate(settings, signal) {
      const [input, baseline] = [await predictions(settings), await ownBaseline(settings)];
      // A tracked baseline is read from a commit, so the job's copy of it may be the predictions, but not a part of them.
      if (baseline) checkOverlap(input, baseline, true);
      const request = {
        input,
        truthInput: await ownTruth(settings),
        figuresInput: await ownFigures(settings),
        settings,
      };
      return inTurn(() => perform('candidate', request, signal));
    },
    async baseline(settings, tracked, signal) {
      const input = await baselineInput(settings, tracked);
      // A snapshot or a report needs no truth, which can be large.
      const stored = await readStoredBaseline(input);
      if (stored) {
        sourceFiles.set(stored.content, input.files[0]!.path);
        return stored;
      }
      const { truthFile } = settings;
      const truthInput =
        tracked?.truth && truthFile !== undefined
          ? await fromCommit('truth-file', pathInRepository(truthFile), tracked.truth, truthFile)
          : await ownTruth(settings);
      return inTurn(() => readBaseline({ input, truthInput, figuresInput: null, settings }, signal));
    },
  };
}
