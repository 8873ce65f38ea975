import type { ActionSettings, Settings } from '../settings/parse.js';
import type { WritableRepository } from '../store/repository.js';
import type { Api } from './api.js';
import type { Event } from './event.js';

/** What every step of a gating run works from. */
export interface Job {
  api: Api;
  repository: WritableRepository;
  event: Event;
  settings: Settings;
  inputs: ActionSettings;
  /** A folder for downloads, removed when the run ends. */
  scratch: string;
}
