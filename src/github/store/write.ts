// Changes to the store are one commit each, and land by compare-and-swap. A job that dies leaves the branch as it was.
import { UserError } from '../../text/errors.js';
import { quote } from '../../text/prose.js';
import { badgeOf, storeReadme, type Standing } from '../../report/store-pages.js';
import { backOff, hasStatus, type Api } from '../api.js';
import { slugOf } from '../slug.js';
import {
  FORMAT,
  indexPath,
  KEYS_FOLDER,
  MARKER_FILE,
  openStore,
  readStoreFile,
  trendOf,
  type Index,
  type Store,
} from './read.js';

const ATTEMPTS = 40;
/** A refusal while the branch stands still is no race, though a stale read can look like one a few times. */
const ATTEMPTS_WITHOUT_RIVAL = 4;

export interface Destination {
  branch: string;
  name: string;
  defaultRef: string;
  /** The repository is public now, so row keys from its private days must go. */
  dropsKeys: boolean;
}

/** A null `sha` deletes the file. */
type File = { path: string } & ({ sha: string | null } | { content: string });

export interface Update {
  message: string;
  index: Index;
  files: File[];
}

interface Marker {
  format: number;
  standings: Standing[];
}

async function frontPages(
  api: Api,
  { branch, name, head }: Store,
  { entries }: Index,
  defaultRef: string,
): Promise<File[]> {
  const marker: Marker = head
    ? await readStoreFile<Marker>(api, branch, { path: MARKER_FILE, sha: head.markerBlob }, ({ standings }) =>
        Array.isArray(standings),
      )
    : { format: FORMAT, standings: [] };
  const latest = entries.findLast(({ ref }) => ref === defaultRef) ?? entries.at(-1);
  const pages: File[] = [];
  if (latest) {
    const { metric, positiveClass, value, commit, date } = latest;
    const trend = trendOf(entries, latest.ref, latest).map((point) => point.value);
    const standing = { name, badge: `${slugOf(name)}.svg`, metric, positiveClass, value, commit, date, trend };
    marker.standings = [...marker.standings.filter((other) => other.name !== name), standing].sort((a, b) =>
      a.name < b.name ? -1 : 1,
    );
    pages.push({ path: standing.badge, content: badgeOf(standing) });
  }
  return [
    ...pages,
    { path: MARKER_FILE, content: JSON.stringify(marker) },
    { path: 'README.md', content: storeReadme(marker.standings) },
  ];
}

async function withoutKeys({ rest, repo }: Api, { head }: Store, { message, index, files }: Update): Promise<Update> {
  const stored = head?.keysTree ? (await rest.git.getTree({ ...repo, tree_sha: head.keysTree })).data.tree : [];
  return {
    message,
    index: { ...index, entries: index.entries.map((entry) => ({ ...entry, keys: null })) },
    files: [...files, ...stored.map(({ path }) => ({ path: `${KEYS_FOLDER}/${path}`, sha: null }))],
  };
}

async function commitOn(
  api: Api,
  store: Store,
  { message, index, files }: Update,
  defaultRef: string,
): Promise<string> {
  const { rest, repo } = api;
  const parents = store.head ? [store.head.commit] : [];
  const base = store.head && (await rest.git.getCommit({ ...repo, commit_sha: store.head.commit })).data.tree.sha;
  const all = [
    ...files,
    { path: indexPath(store.name), content: JSON.stringify(index) },
    ...(await frontPages(api, store, index, defaultRef)),
  ];
  const tree = await rest.git.createTree({
    ...repo,
    base_tree: base,
    tree: all.map((file) => ({ ...file, mode: '100644', type: 'blob' })),
  });
  return (await rest.git.createCommit({ ...repo, message: `${message} [skip ci]`, tree: tree.data.sha, parents })).data
    .sha;
}

/** `change` is asked again after every lost race, and returns null once there is nothing left to do. */
export async function updateStore(
  api: Api,
  { branch, name, defaultRef, dropsKeys }: Destination,
  change: (index: Index) => Promise<Update | null> | Update | null,
): Promise<void> {
  const { rest, repo } = api;
  const heads: (string | undefined)[] = [];
  for (let attempt = 1; ; attempt++) {
    const store = await openStore(api, branch, name);
    const update = await change(store.index);
    if (!update) return;
    const sha = await commitOn(api, store, dropsKeys ? await withoutKeys(api, store, update) : update, defaultRef);
    try {
      if (store.head) await rest.git.updateRef({ ...repo, ref: `heads/${branch}`, sha, force: false });
      else await rest.git.createRef({ ...repo, ref: `refs/heads/${branch}`, sha });
      return;
    } catch (error) {
      if (!hasStatus(error, 409, 422)) throw error;
      heads.push(store.head?.commit);
      const stoodStill = heads.filter((head) => head === store.head?.commit).length >= ATTEMPTS_WITHOUT_RIVAL;
      if (stoodStill || attempt === ATTEMPTS) {
        throw new UserError(
          'github',
          `${error.message} ${stoodStill ? `Exempt the branch ${quote(branch)} from protection rules.` : 'Other jobs kept writing first. Re-run this one.'}`,
        );
      }
      await backOff(attempt);
    }
  }
}
