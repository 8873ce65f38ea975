import { UserError } from '../text/errors.js';
import { quote } from '../text/prose.js';
import type { StoredSnapshot } from '../snapshot/encode.js';
import { KEYS_FOLDER, QUEUE_REF, type Entry, type Index, type Part } from './entries.js';
import type { WritableRepository } from './repository.js';
import { slugOf } from './slug.js';
import type { Edit } from './write.js';

export type NewEntry = Omit<Entry, 'main' | 'keys' | 'fingerprint'>;

/** Entries that never merged would pile up. */
const MOST_QUEUE_ENTRIES = 200;
/** The API takes 40 MiB, and base64 adds a third. */
const LARGEST_PART = 28 * 2 ** 20;

/** A part ends in its own SHA-256. */
function checksumOf(part: Buffer): string {
  return part.subarray(-16).toString('hex');
}

/** Whether this run's snapshot should take the place of one that the commit already has under the same ref. */
function replaces(existing: Entry, { run, byPush }: NewEntry, stored: StoredSnapshot, name: string): boolean {
  if (existing.fingerprint === stored.fingerprint)
    return byPush && existing.main.checksum !== checksumOf(stored.main) && existing.run.id <= run.id;
  const isRival = existing.run.id === run.id && (existing.run.attempt === run.attempt || existing.run.job !== run.job);
  // Format 1 kept no fingerprint to tell a different result by.
  if (isRival && existing.fingerprint !== '') {
    throw new UserError(
      'store',
      `Another job of this run recorded a different result under the name ${quote(name)}. Give each model its own \`name\`, or pool shards in one job.`,
    );
  }
  return existing.run.id <= run.id;
}

function withEntry(entries: Entry[], entry: Entry): Entry[] {
  const isReplaced = ({ commit, ref }: Entry): boolean =>
    commit === entry.commit && (ref === entry.ref || (ref === QUEUE_REF && entry.byPush));
  const all = [...entries.filter((other) => !isReplaced(other)), entry];
  const stale = new Set(all.filter(({ ref }) => ref === QUEUE_REF).slice(0, -MOST_QUEUE_ENTRIES));
  return all
    .filter((other) => !stale.has(other))
    .sort((a, b) => Date.parse(a.date) - Date.parse(b.date) || a.run.id - b.run.id);
}

function keysThatFit({ keys }: StoredSnapshot): Buffer | null {
  return keys && keys.length <= LARGEST_PART ? keys : null;
}

/** Says what the store leaves out of a snapshot. */
export function omissionsFrom(stored: StoredSnapshot): string[] {
  return stored.keys && !keysThatFit(stored)
    ? [
        'The row keys are too large for the API and were left out, so later runs can pair only this test set, or one with rows appended.',
      ]
    : [];
}

export function addSnapshot(
  repository: WritableRepository,
  name: string,
  fields: NewEntry,
  stored: StoredSnapshot,
): Edit {
  const { commit, ref } = fields;
  const keys = keysThatFit(stored);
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

  return async (index) => {
    if (stored.main.length > LARGEST_PART)
      throw new UserError(
        'past-limit',
        'The snapshot is larger than the 28 MB that the API takes. Pass a count table instead.',
      );
    const existing = index.entries.find((entry) => entry.commit === commit && entry.ref === ref);
    if (existing && !replaces(existing, fields, stored, name)) return null;
    const [mainPart, keysPart] = await Promise.all([upload(stored.main, index), keys && upload(keys, index)]);
    const parts = { main: mainPart, keys: keysPart };
    const byPush = fields.byPush || existing?.byPush === true;
    const entry = {
      ...fields,
      byPush,
      drop: fields.drop ?? existing?.drop ?? null,
      fingerprint: stored.fingerprint,
      ...parts,
    };
    // A commit has an entry for each branch and tag, and the tip must hold the snapshot of each.
    const isSecond = index.entries.some(
      (other) => other.commit === commit && other.ref !== ref && other.main.blob !== mainPart.blob,
    );
    const file = isSecond ? `${commit}-${mainPart.checksum.slice(0, 8)}` : commit;
    return {
      message: `Record ${slugOf(name)} at ${commit.slice(0, 7)}`,
      index: { ...index, entries: withEntry(index.entries, entry) },
      files: [
        { path: `snapshots/${slugOf(name)}/${commit.slice(0, 2)}/${file}`, sha: parts.main.blob },
        ...(parts.keys ? [{ path: `${KEYS_FOLDER}/${parts.keys.checksum}`, sha: parts.keys.blob }] : []),
      ],
    };
  };
}

/** A tag that failed was not released, so the next one must not be measured against it. */
export function noteTagOutcome(name: string, tag: string, failed: boolean): Edit {
  return (index) => {
    if (index.failedTags.includes(tag) === failed) return null;
    const failedTags = failed ? [...index.failedTags, tag] : index.failedTags.filter((other) => other !== tag);
    return { message: `Note the outcome of a tag for ${slugOf(name)}`, index: { ...index, failedTags }, files: [] };
  };
}
