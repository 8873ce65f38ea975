// The baseline branch, described in docs/snapshot-format.md. Every later release must still read it.
import { UserError } from '../../text/errors.js';
import { quote } from '../../text/prose.js';
import { decodeSnapshot, joinParts } from '../../snapshot/format.js';
import type { Snapshot } from '../../snapshot/snapshot.js';
import { readBlob, unless, type Api } from '../api.js';
import { shortSha, type Event } from '../event.js';
import { slugOf } from '../slug.js';

export const FORMAT = 1;
/** Marks a branch as ours, and holds what its README shows. */
export const MARKER_FILE = '.f1-gate-store';
export const KEYS_FOLDER = 'keys';

export interface Part {
  blob: string;
  checksum: string;
}

export interface Entry {
  commit: string;
  /** The commit's date, which orders entries whenever their runs finished. */
  date: string;
  ref: string;
  recorded: string;
  run: Event['run'];
  metric: string;
  positiveClass: string | null;
  value: number;
  main: Part;
  keys: Part | null;
}

/** What is recorded under one name. */
export interface Index {
  format: number;
  /** Oldest commit first. */
  entries: Entry[];
  failedTags: string[];
}

export interface Store {
  branch: string;
  name: string;
  /** Undefined until the branch exists. */
  head: { commit: string; markerBlob: string; keysTree: string | undefined } | undefined;
  index: Index;
}

export function indexPath(name: string): string {
  return `${slugOf(name)}.json`;
}

export async function readStoreFile<Content extends { format: number }>(
  api: Api,
  branch: string,
  file: { path: string; sha: string },
  isWhole: (content: Content) => boolean,
): Promise<Content> {
  const text = (await readBlob(api, file.sha)).toString();
  const name = `${quote(file.path)} on the branch ${quote(branch)}`;
  try {
    const content = JSON.parse(text) as Content;
    if (content.format > FORMAT)
      throw new UserError('newer-format', `${name} was written by a newer f1-gate. Upgrade f1-gate.`);
    if (isWhole(content)) return content;
  } catch (error) {
    if (error instanceof UserError) throw error;
  }
  throw new UserError('store', `${name} is damaged. Restore it from the history of that branch.`);
}

function isWholeIndex({ entries, failedTags }: Index): boolean {
  return (
    Array.isArray(failedTags) &&
    entries.every(({ commit, date, main }) => [commit, date, main.blob].every((field) => typeof field === 'string'))
  );
}

export async function openStore(api: Api, branch: string, name: string): Promise<Store> {
  const empty = { format: FORMAT, entries: [], failedTags: [] };
  const ref = await unless([404], api.rest.git.getRef({ ...api.repo, ref: `heads/${branch}` }));
  if (!ref) return { branch, name, head: undefined, index: empty };
  const commit = ref.data.object.sha;
  const { tree } = (await api.rest.git.getTree({ ...api.repo, tree_sha: commit })).data;
  const [marker, file, keys] = [MARKER_FILE, indexPath(name), KEYS_FOLDER].map((path) =>
    tree.find((item) => item.path === path),
  );
  if (!marker)
    throw new UserError(
      'store',
      `The branch ${quote(branch)} exists, but f1-gate did not create it. Set \`store-branch\` to a new name.`,
    );
  const index = file ? await readStoreFile(api, branch, file, isWholeIndex) : empty;
  return { branch, name, head: { commit, markerBlob: marker.sha, keysTree: keys?.sha }, index };
}

export async function loadSnapshot(
  api: Api,
  { commit, main, keys }: Entry,
): Promise<{ snapshot: Snapshot; bytes: Buffer }> {
  const [mainBytes, keyBytes] = await Promise.all([readBlob(api, main.blob), keys && readBlob(api, keys.blob)]);
  const remedy = 'Set `baseline-ref` to an earlier commit until a push has recorded a new baseline.';
  const bytes = joinParts({ main: mainBytes, keys: keyBytes });
  return { snapshot: decodeSnapshot(bytes, `The baseline of ${shortSha(commit)}`, remedy), bytes };
}

/** Recent values of one metric on one branch, oldest first. */
export function trendOf(
  entries: Entry[],
  ref: string,
  like: Pick<Entry, 'metric' | 'positiveClass'>,
): { commit: string; value: number }[] {
  return entries
    .filter((entry) => entry.ref === ref && entry.metric === like.metric && entry.positiveClass === like.positiveClass)
    .slice(-10)
    .map(({ commit, value }) => ({ commit, value }));
}
