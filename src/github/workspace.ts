// Where a job's files are: in the workspace, or in this run's artifacts.
import { UserError } from '../text/errors.js';
import { findFiles, type Input } from '../read/files.js';
import type { Job } from './job.js';

export interface Files {
  /** A truth or baseline file, from the workspace or else the artifacts. */
  locate: (setting: string, pattern: string) => Promise<Input>;
  /** Ask for these last: they leave out the truth, and by default the baseline, that `locate` has found. */
  predictions: () => Promise<Input>;
}

export async function openFiles({ api, event, settings, inputs, scratch }: Job): Promise<Files> {
  if (inputs.artifact === undefined) {
    return {
      locate: (setting, pattern) => findFiles(setting, [pattern]),
      predictions: () => findFiles('predictions', settings.predictions),
    };
  }
  const { unpackArtifacts } = await import('./artifacts.js');
  const roots = await unpackArtifacts(api, event.run.id, inputs.artifact, scratch);
  const located = new Set<string>();
  return {
    async locate(setting, pattern) {
      const input = await findFiles(setting, [pattern]).catch(() => findFiles(setting, [pattern], roots));
      if (setting !== 'baseline' || settings.predictions.length === 0)
        for (const file of input.files) located.add(file.path);
      return input;
    },
    async predictions() {
      const input = await findFiles(
        'predictions',
        settings.predictions.length > 0 ? settings.predictions : ['.'],
        roots,
      );
      const files = input.files.filter((file) => !located.has(file.path));
      if (files.length === 0)
        throw new UserError(
          'no-file',
          'The artifact holds only the truth or the baseline. Upload the predictions too.',
        );
      return { ...input, files };
    },
  };
}
