import { UserError } from '../text/errors.js';
import { quote } from '../text/prose.js';
import type { StoredSnapshot } from '../snapshot/format.js';
import { KEYS_FOLDER, type Entry, type Index, type Part, type RunId } from './entries.js';
import type { Commit, WritableRepository } from './repository.js';
import { slugOf } from './slug.js';
import { updateStore, type Destination } from './write.js';

/** Where a snapshot was made. */
export interface Provenance {
  commit: Commit;
  ref: string;
  run: RunId;
  isRelease: boolean;
}

/** The API takes 40 MiB, and base64 adds a third. */
const LARGEST_PART = 28 * 2 ** 20;

/** A part ends in its own SHA-256. */
function checksumOf(part: Buffer): string {
  return part.subarray(-16).toString('hex');
}

/** Whether this run's snapshot should take the place of one that the commit already has. */
function replaces(existing: Entry, run: RunId, checksum: string, name: string): boolean {
  if (existing.main.checksum === checksum) return false;
  if (existing.run.id === run.id && (existing.run.attempt === run.attempt || existing.run.job !== run.job)) {
    throw new UserError(
      'store',
      `Another job of this run recorded a different result under the name ${quote(name)}. Give each model its own \`name\`, or pool shards in one job.`,
    );
  }
  return existing.run.id <= run.id;
}

/** Returns a note if something had to be left out. */
export async function recordSnapshot(
  repository: WritableRepository,
  destination: Destination,
  { commit, ref, run, isRelease }: Provenance,
  { metric, positiveClass, value }: Pick<Entry, 'metric' | 'positiveClass' | 'value'>,
  stored: StoredSnapshot,
): Promise<string[]> {
  const { name } = destination;
  const keys = stored.keys && stored.keys.length <= LARGEST_PART ? stored.keys : null;
  if (stored.main.length > LARGEST_PART)
    throw new UserError(
      'past-limit',
      'The snapshot is larger than the 28 MB that the API takes. Pass a count table instead.',
    );

  const uploaded: Part[] = [];
  const upload = async (bytes: Buffer, { entries }: Index): Promise<Part> => {
    const checksum = checksumOf(bytes);
    const known = [...uploaded, ...entries.flatMap((entry) => [entry.main, entry.keys])].find(
      (part) => part?.checksum === checksum,
    );
    const blob = known?.blob ?? (await repository.writeBlob(bytes));
    uploaded.push({ blob, checksum });
    return { blob, checksum };
  };

  await updateStore(repository, destination, async (index) => {
    const existing = index.entries.find((entry) => entry.commit === commit.sha);
    if (existing && !replaces(existing, run, checksumOf(stored.main), name)) return null;
    const parts = { main: await upload(stored.main, index), keys: keys && (await upload(keys, index)) };
    const entry = {
      commit: commit.sha,
      date: commit.date,
      // A tag on a commit of the default branch must not take that commit out of the branch's history.
      ref: isRelease && existing ? existing.ref : ref,
      recorded: new Date().toISOString(),
      run,
      metric,
      positiveClass,
      value,
      ...parts,
    };
    const entries = existing ? index.entries.with(index.entries.indexOf(existing), entry) : [...index.entries, entry];
    return {
      message: `Record ${slugOf(name)} at ${commit.sha.slice(0, 7)}`,
      index: {
        ...index,
        entries: entries.sort((a, b) => Date.parse(a.date) - Date.parse(b.date) || a.run.id - b.run.id),
      },
      files: [
        { path: `snapshots/${slugOf(name)}/${commit.sha.slice(0, 2)}/${commit.sha}`, sha: parts.main.blob },
        ...(parts.keys ? [{ path: `${KEYS_FOLDER}/${parts.keys.checksum}`, sha: parts.keys.blob }] : []),
      ],
    };
  });
  return stored.keys && !keys
    ? [
        'The row keys are too large for the API and were left out, so later runs can pair only this test set, or one with rows appended.',
      ]
    : [];
}

/** A tag that failed was not released, so the next one must not be measured against it. */
export function recordTagOutcome(
  repository: WritableRepository,
  destination: Destination,
  tag: string,
  failed: boolean,
): Promise<void> {
  return updateStore(repository, destination, (index) => {
    if (index.failedTags.includes(tag) === failed) return null;
    const failedTags = failed ? [...index.failedTags, tag] : index.failedTags.filter((other) => other !== tag);
    return {
      message: `Note the outcome of a tag for ${slugOf(destination.name)}`,
      index: { ...index, failedTags },
      files: [],
    };
  });
}
