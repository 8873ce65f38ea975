// A baseline file that git tracks is read as the base has it, so that a change cannot lower its own bar.
import type { Settings } from '../settings/parse.js';
import { resolveBaselineRef } from '../store/find.js';
import type { Search } from '../store/lookup.js';
import { previousRelease } from '../store/releases.js';
import { trackedFiles, trackedText, type TrackedFile } from '../store/tracked-files.js';
import { UserError } from '../text/errors.js';
import { withReadingOf, type Change } from './base-settings.js';
import type { Job } from './job.js';
import { withoutContext, type Reference } from './reference.js';

export interface FileSearch {
  job: Job;
  change: Change;
  search: () => Promise<Search>;
  /** What the run would be compared with if it named no file. */
  stored: () => Promise<Reference>;
  signal: AbortSignal;
}

async function commitToRead(
  { job: { repository, event }, change, search }: FileSearch,
  baselineRef: string | undefined,
): Promise<string> {
  if (baselineRef !== undefined) return resolveBaselineRef(repository, baselineRef);
  const { trigger, commit } = event;
  const base =
    trigger.kind === 'release' ? (await previousRelease(await search(), trigger.tag)).origin.base : change.base;
  return base ?? commit.sha;
}

/** The file is new in this change, so it cannot be the bar. */
async function inPlaceOfNewFile({ job, stored }: FileSearch, file: string, base: string): Promise<Reference> {
  const reference = await stored();
  if (reference.lookup.origin.how !== 'none') return reference;
  const holders = [job.event.workflow, job.configFile].filter((path) => path !== undefined && path !== '');
  const texts = await Promise.all(holders.map((path) => trackedText(job.repository, base, path!)));
  const namedOne = texts.some((text) => /(^|[\s{,])['"]?baseline['"]?:\s*\S/m.test(text));
  return {
    ...reference,
    lookup: { origin: { how: 'none', cause: 'new-file', base, file } },
    doubt: namedOne ? 'baseline-moved' : undefined,
  };
}

/** The base's version of a file in Git LFS cannot be had once a change has edited it. */
async function inPlaceOfUnreadable({ stored }: FileSearch, error: unknown): Promise<Reference> {
  const reference = error instanceof UserError && error.code === 'no-file' ? await stored() : undefined;
  if (!reference?.baseline) throw error;
  return { ...reference, notes: ["The base's baseline or truth file could not be read, so its snapshot was used."] };
}

export async function fileReference(
  within: FileSearch,
  settings: Settings,
  baselineRef: string | undefined,
): Promise<Reference> {
  const { job, change, signal } = within;
  const { repository, event, files } = job;
  const file = settings.baseline!;
  const moved = baselineRef === undefined ? await change.movedBase() : undefined;
  const commit = moved?.origin.base ?? (await commitToRead(within, baselineRef));
  const at = (sha: string, pattern: string): Promise<TrackedFile[]> =>
    trackedFiles(repository, sha, files.pathInRepository(pattern));
  const isNew = async (pattern: string): Promise<boolean> =>
    commit !== event.commit.sha && (await at(event.commit.sha, pattern)).length > 0;

  const tracked = await at(commit, file);
  if (tracked.length === 0) {
    if (await isNew(file)) return inPlaceOfNewFile(within, file, commit);
    const { notes, ...baseline } = await files.baseline(settings, null, signal);
    return { lookup: { origin: { how: 'file', file } }, baseline, notes };
  }

  const before = await change.baseSettings();
  const reading = typeof before === 'object' ? withReadingOf(before.settings, settings) : settings;
  const truth = reading.truthFile === undefined ? [] : await at(commit, reading.truthFile);
  const pattern = files.pathInRepository(file);
  const loaded = await files
    .baseline(reading, { pattern, files: tracked, truth: truth.length > 0 ? truth : null }, signal)
    .catch((error: unknown) => inPlaceOfUnreadable(within, error));
  if ('lookup' in loaded) return loaded;
  const { notes, held, ...baseline } = loaded;
  const hasMovedTruth =
    held !== 'totals' && truth.length === 0 && reading.truthFile !== undefined && (await isNew(reading.truthFile));
  const isUnsure = typeof before === 'object' ? before.mayBeStale : before === 'unknown';
  return {
    lookup: { origin: { how: 'file', file, base: commit, commit }, isBehindFailure: moved?.isBehindFailure },
    baseline: withoutContext(baseline),
    notes,
    doubt: isUnsure && (held === 'scores' || hasMovedTruth) ? 'base-settings-unknown' : undefined,
  };
}
