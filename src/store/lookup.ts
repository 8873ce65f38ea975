// What every way of finding a baseline works from and gives back.
import type { BaselineOrigin } from '../model/result.js';
import type { Ci, WorkflowRun } from './ci.js';
import type { Entry } from './entries.js';
import type { Event } from './event.js';
import { loadSnapshot, type LoadedSnapshot, type Store } from './read.js';
import type { Repository } from './repository.js';

export interface Search {
  repository: Repository;
  ci: Ci;
  event: Event;
  store: Store;
  settings: { paths: string[] };
  configFile?: string;
}

/** A commit's result: in the store, or uploaded by its run. */
export type CommitResult = { commit: string; distance: number } & (
  { entry: Entry } | { upload: LoadedSnapshot; run: WorkflowRun }
);

export interface Lookup {
  origin: BaselineOrigin;
  result?: CommitResult;
  /** The result of a later commit, against which the main gate must hold too. */
  later?: CommitResult;
  /** The queue entry ahead failed, so this one holds a change that nobody accepted. */
  isBehindFailure?: boolean;
}

export function fromEntry({ entry, distance }: { entry: Entry; distance: number }): CommitResult {
  return { commit: entry.commit, distance, entry };
}

/** `base` is the commit whose result was wanted. */
export function lookupOf(
  base: string,
  result: CommitResult | undefined,
  now: number,
  more: Partial<BaselineOrigin> = {},
): Lookup {
  if (!result) return { origin: { how: 'none', base, ...more } };
  const { commit, distance } = result;
  const source =
    'entry' in result
      ? {
          ref: result.entry.ref,
          hoursOld: Math.max(0, Math.floor((now - Date.parse(result.entry.recorded)) / 3_600_000)) || 0,
        }
      : { run: result.run.id };
  const how = commit !== base ? 'ancestor' : 'entry' in result ? 'stored' : 'uploaded';
  return { result, origin: { how, base, commit, distance, ...source, ...more } };
}

export function loadResult(repository: Repository, result: CommitResult): Promise<LoadedSnapshot> {
  return 'entry' in result ? loadSnapshot(repository, result.entry) : Promise.resolve(result.upload);
}
