// What a run in CI works from. Everything outside comes through these interfaces, so a simulator can stand in for it.
import type { LoadedBaseline } from '../read/stored-baseline.js';
import type { ActionSettings, Settings } from '../settings/parse.js';
import type { Ci } from '../store/ci.js';
import type { Event } from '../store/event.js';
import type { WritableRepository } from '../store/repository.js';
import type { TrackedFile } from '../store/tracked-files.js';
import type { Candidate } from './assess.js';

/** A baseline as a commit has it. */
export interface TrackedBaseline {
  pattern: string;
  files: TrackedFile[];
  /** The truth file of that commit. Null to use the job's own, if it has one. */
  truth: TrackedFile[] | null;
}

/** The job's files. Each may be read more than once, with different settings. */
export interface JobFiles {
  candidate(settings: Settings, signal: AbortSignal): Promise<Candidate>;
  /** Reads `tracked`, or without it `settings.baseline` from the workspace or the artifacts. */
  baseline(settings: Settings, tracked: TrackedBaseline | null, signal: AbortSignal): Promise<LoadedBaseline>;
  /** A path of the workspace, from the root of the repository. */
  pathInRepository(pattern: string): string;
}

/** What the models of one run share. */
export interface Surroundings {
  repository: WritableRepository;
  ci: Ci;
  event: Event;
  inputs: ActionSettings;
  /** The config file, from the root of the repository. Set also where it is absent, since a change may have deleted it. */
  configFile?: string;
  warn: (message: string) => void;
}

export interface Job extends Surroundings {
  files: JobFiles;
  settings: Settings;
  /** Where the workflow's inputs are out of sight: the settings that the change edits. The rest count as the base's. */
  editedSettings?: string[];
}
