import { decodeSnapshot } from '../snapshot/decode.js';
import { joinParts } from '../snapshot/parts.js';
import type { Loaded } from '../snapshot/snapshot.js';
import { UserError } from '../text/errors.js';
import { quote, shortSha } from '../text/prose.js';
import { ahead } from './ahead.js';
import {
  FORMAT,
  indexPath,
  KEYS_FOLDER,
  MARKER_FILE,
  upgradeIndex,
  VERCEL_FILE,
  type Entry,
  type Index,
} from './entries.js';
import type { Repository, TreeItem } from './repository.js';

export interface Store {
  branch: string;
  name: string;
  /** Undefined until the branch exists. */
  head: { commit: string; markerBlob: string; keysTree: string | undefined; paths: string[] } | undefined;
  index: Index;
}

export interface LoadedSnapshot extends Loaded {
  bytes: Buffer;
}

export function parseStoreFile<Content extends { format: number }>(
  branch: string,
  path: string,
  text: string,
  isWhole: (content: Content) => boolean,
): Content {
  const name = `${quote(path)} on the branch ${quote(branch)}`;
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

/** The tip of the branch and its top level. */
export interface Listing {
  commit: string;
  tree: TreeItem[];
}

export async function seenTip(repository: Repository, branch: string): Promise<{ commit?: string; at: number }> {
  return repository.seenTip?.(branch) ?? { commit: await repository.branchTip(branch), at: Date.now() };
}

export async function listingAt(repository: Repository, commit: string | undefined): Promise<Listing | undefined> {
  return commit === undefined ? undefined : { commit, tree: await repository.tree(commit) };
}

/** As this run first saw it. */
export async function openStore(repository: Repository, branch: string, name: string): Promise<Store> {
  const { commit } = await seenTip(repository, branch);
  const [listing] = await Promise.all([
    listingAt(repository, commit),
    // By its path, the index arrives along with the listing that names it.
    commit && ahead(repository.blobAt?.(commit, indexPath(name))),
  ]);
  return storeAt(repository, branch, name, listing);
}

/** As it is now. */
export async function reopenStore(repository: Repository, { branch, name }: Store): Promise<Store> {
  return storeAt(repository, branch, name, await listingAt(repository, await repository.branchTip(branch)));
}

/** There is no listing until the branch exists. */
export async function storeAt(
  repository: Repository,
  branch: string,
  name: string,
  listing: Listing | undefined,
): Promise<Store> {
  const empty = { format: FORMAT, entries: [], failedTags: [] };
  if (!listing) return { branch, name, head: undefined, index: empty };
  const { commit, tree } = listing;
  const [marker, file, keys] = [MARKER_FILE, indexPath(name), KEYS_FOLDER].map((path) =>
    tree.find((item) => item.path === path),
  );
  if (!marker)
    throw new UserError(
      'store',
      `The branch ${quote(branch)} exists, but f1-gate did not create it. Set \`store-branch\` to a new name.`,
    );
  const text = file && (await repository.blob(file.sha)).toString();
  // The index of a model named vercel takes the place of that file.
  const isEmpty = text === undefined || (file?.path === VERCEL_FILE.path && text === VERCEL_FILE.content);
  const index = isEmpty ? empty : upgradeIndex(parseStoreFile(branch, indexPath(name), text, isWholeIndex));
  const head = { commit, markerBlob: marker.sha, keysTree: keys?.sha, paths: tree.map(({ path }) => path) };
  return { branch, name, head, index };
}

export async function loadSnapshot(repository: Repository, { commit, main, keys }: Entry): Promise<LoadedSnapshot> {
  const remedy = 'Set `baseline-ref` to an earlier commit until a push has recorded a new baseline.';
  const decoded = (bytes: Buffer): LoadedSnapshot => ({
    content: decodeSnapshot(bytes, `The baseline of ${shortSha(commit)}`, remedy),
    bytes,
  });
  const bytes = await repository.blob(main.blob);
  if (!keys) return decoded(bytes);
  const withKeys = async (): Promise<Loaded> =>
    decoded(joinParts({ main: bytes, keys: await repository.blob(keys.blob) }));
  return { ...decoded(bytes), withKeys };
}
