// Changes to the store are one commit each, and land by compare-and-swap. A job that dies leaves the branch as it was.
import { UserError } from '../text/errors.js';
import { quote } from '../text/prose.js';
import { indexPath, KEYS_FOLDER, VERCEL_FILE, type Index } from './entries.js';
import { frontPages, type PageWriter } from './front-pages.js';
import { openStore, type Store } from './read.js';
import type { FileChange, Repository, WritableRepository } from './repository.js';
import { retry, type Sleep } from './retry.js';

const ATTEMPTS = 40;
/** A refusal while the branch stands still is no race, though a stale read can look like one a few times. */
const ATTEMPTS_WITHOUT_RIVAL = 4;

export interface Destination {
  branch: string;
  name: string;
  defaultRef: string;
  /** The repository is public now, so row keys from its private days must go. */
  dropsKeys: boolean;
  pages: PageWriter;
  /** How to wait after a lost race. */
  sleep?: Sleep;
}

export interface Update {
  message: string;
  index: Index;
  files: FileChange[];
}

class LostRace extends UserError {}

async function withoutKeys(
  repository: Repository,
  { head }: Store,
  { message, index, files }: Update,
): Promise<Update> {
  const stored = head?.keysTree ? await repository.tree(head.keysTree) : [];
  return {
    message,
    index: { ...index, entries: index.entries.map((entry) => ({ ...entry, keys: null })) },
    files: [...files, ...stored.map(({ path }) => ({ path: `${KEYS_FOLDER}/${path}`, sha: null }))],
  };
}

async function filesOf(
  repository: Repository,
  store: Store,
  { index, files }: Update,
  { defaultRef, pages }: Destination,
): Promise<FileChange[]> {
  const path = indexPath(store.name);
  // One that is there may be the index of a model named vercel.
  const hasVercelFile = [path, ...(store.head?.paths ?? [])].includes(VERCEL_FILE.path);
  return [
    ...files,
    { path, content: JSON.stringify(index) },
    ...(await frontPages(repository, { ...store, index }, defaultRef, pages)),
    ...(hasVercelFile ? [] : [VERCEL_FILE]),
  ];
}

/** `change` is asked again after every lost race, and returns null once there is nothing left to do. */
export function updateStore(
  repository: WritableRepository,
  destination: Destination,
  change: (index: Index) => Promise<Update | null> | Update | null,
): Promise<void> {
  const { branch, name, dropsKeys, sleep } = destination;
  const refusedAt: (string | undefined)[] = [];
  return retry({ attempts: ATTEMPTS, when: (error) => error instanceof LostRace, sleep }, async () => {
    const store = await openStore(repository, branch, name);
    const wanted = await change(store.index);
    if (!wanted) return;
    const update = dropsKeys ? await withoutKeys(repository, store, wanted) : wanted;
    const parent = store.head?.commit;
    const files = await filesOf(repository, store, update, destination);
    const outcome = await repository.commitFiles(branch, parent, `${update.message} [skip ci]`, files);
    if (outcome.landed) return;
    refusedAt.push(parent);
    if (refusedAt.filter((commit) => commit === parent).length < ATTEMPTS_WITHOUT_RIVAL)
      throw new LostRace('github', `${outcome.refusal} Other jobs kept writing first. Re-run this one.`);
    throw new UserError(
      'github',
      `${outcome.refusal} The branch ${quote(branch)} could not be ${parent === undefined ? 'created' : 'updated'}. Exempt it from rulesets and protection rules, or set \`token\` to one that may bypass them.`,
    );
  });
}
