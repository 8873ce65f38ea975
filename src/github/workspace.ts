// Where a job's files are: in the workspace, in this run's artifacts, or in a commit.
import { hasAnyFile, otherInputs, workspaceOf, type Workspace as Files } from '../pipeline/workspace.js';
import { findFiles, type Input } from '../read/files.js';
import type { Settings } from '../settings/parse.js';
import type { Repository } from '../store/repository.js';
import { UserError } from '../text/errors.js';
import type { RunArtifacts } from './run-artifacts.js';
import { isEnterpriseServer } from './runner.js';
import { pathInRepository } from './tracked-files.js';

export interface Workspace extends Files {
  /** False only if nothing at all is where the settings point. */
  hasPredictions(settings: Settings): Promise<boolean>;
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

  /** From the workspace, or else the artifacts. */
  function locate(setting: string, pattern: string): Promise<Input> {
    const here = findFiles(setting, [pattern]);
    return artifact === undefined
      ? here
      : here.catch(async () => findFiles(setting, [pattern], await artifacts.unpack(artifact)));
  }

  async function predictions(settings: Settings): Promise<Input> {
    if (artifact === undefined) return findFiles('predictions', settings.predictions);
    const areNamed = settings.predictions.length > 0;
    const all = await findFiles(
      'predictions',
      areNamed ? settings.predictions : ['.'],
      await artifacts.unpack(artifact),
    );
    const { truthInput, figuresInput, baseline } = await otherInputs(locate, settings);
    const input = without(without(all, truthInput), figuresInput);
    if (input.files.length === 0)
      throw new UserError('no-file', 'The artifact holds only the truth or the figures. Upload the predictions too.');
    const others = areNamed ? input : without(input, baseline);
    // With nothing beside it, it is the new version of a baseline that git tracks. If not, reading the baseline says so.
    return others.files.length > 0 ? others : input;
  }

  return {
    ...workspaceOf(repository, { pathInRepository, locate, predictions, scratch }),
    async hasPredictions({ predictions: patterns }) {
      if (artifact !== undefined && !(await artifacts.has(artifact))) return false;
      if (patterns.length === 0) return true;
      return hasAnyFile(patterns, artifact === undefined ? undefined : await artifacts.unpack(artifact));
    },
  };
}
