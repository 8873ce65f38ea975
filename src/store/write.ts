// Changes to the store are one commit each, and land by compare-and-swap. A job that dies leaves the branch as it was.
import { UserError } from '../text/errors.js';
import { quote } from '../text/prose.js';
import { indexPath, KEYS_FOLDER, VERCEL_FILE, type Index } from './entries.js';
import { frontPages, type PageWriter } from './front-pages.js';
import { storeAt, type Store } from './read.js';
import type { FileChange, Repository, WritableRepository } from './repository.js';
import { retry, type Sleep } from './retry.js';

const ATTEMPTS = 40;
/** A refusal while the branch stands still is no race, though a stale read can look like one a few times. */
const ATTEMPTS_WITHOUT_RIVAL = 4;

export interface Destination {
  branch: string;
  defaultRef: string;
  pages: PageWriter;
  /** How to wait after a lost race. */
  sleep?: Sleep;
}

interface Update {
  message: string;
  index: Index;
  files: FileChange[];
}

/** It is asked again after every lost race, and returns null once there is nothing left to do. */
export type Edit = (index: Index) => Promise<Update | null> | Update | null;

export interface ModelEdits {
  name: string;
  /** The repository is public now, so row keys from its private days must go. */
  dropsKeys: boolean;
  edits: Edit[];
}

/** What went wrong, by the name of the model. */
export type Faults = Map<string, unknown>;

interface Edited {
  store: Store;
  dropsKeys: boolean;
  updates: Update[];
}

class LostRace extends UserError {}

/** Undefined if nothing changes. A fault ends this model's edits, and keeps those before it. */
async function applyEdits(
  open: Promise<Store>,
  { name, dropsKeys, edits }: ModelEdits,
  faults: Faults,
): Promise<Edited | undefined> {
  let edited: Edited | undefined;
  try {
    const store = await open;
    for (const edit of edits) {
      const update = await edit((edited?.store ?? store).index);
      if (update)
        edited = { store: { ...store, index: update.index }, dropsKeys, updates: [...(edited?.updates ?? []), update] };
    }
  } catch (error) {
    faults.set(name, error);
  }
  return edited;
}

function withoutKeys(store: Store): Store {
  return {
    ...store,
    index: { ...store.index, entries: store.index.entries.map((entry) => ({ ...entry, keys: null })) },
  };
}

async function filesOf(
  repository: Repository,
  edited: Edited[],
  { defaultRef, pages }: Destination,
): Promise<FileChange[]> {
  const stores = edited.map(({ store, dropsKeys }) => (dropsKeys ? withoutKeys(store) : store));
  const { head } = stores[0]!;
  const staleKeys =
    head?.keysTree && edited.some(({ dropsKeys }) => dropsKeys) ? await repository.tree(head.keysTree) : [];
  const files = [
    ...(head?.paths.includes(VERCEL_FILE.path) ? [] : [VERCEL_FILE]),
    ...staleKeys.map(({ path }) => ({ path: `${KEYS_FOLDER}/${path}`, sha: null })),
    ...edited.flatMap(({ updates }) => updates.flatMap((update) => update.files)),
    ...stores.map(({ name, index }) => ({ path: indexPath(name), content: JSON.stringify(index) })),
    ...(await frontPages(repository, stores, defaultRef, pages)),
  ];
  // The last of a path counts: models can share their keys, and one can be named vercel.
  return [...new Map(files.map((file) => [file.path, file])).values()];
}

function commitMessage(edited: Edited[]): string {
  const lines = edited.map(({ updates }) => updates.at(-1)!.message);
  return lines.length === 1
    ? `${lines[0]!} [skip ci]`
    : `Update ${lines.length} models [skip ci]\n\n${lines.join('\n')}`;
}

/** One commit for all the models. A fault of one model keeps no other out of it. */
export async function updateStore(
  repository: WritableRepository,
  destination: Destination,
  models: ModelEdits[],
): Promise<Faults> {
  const { branch, sleep } = destination;
  const faults: Faults = new Map();
  const refusedAt: (string | undefined)[] = [];
  const attempt = async (): Promise<void> => {
    faults.clear();
    const parent = await repository.branchTip(branch);
    const all = await Promise.all(
      models.map((model) => applyEdits(storeAt(repository, branch, model.name, parent), model, faults)),
    );
    const edited = all.filter((model) => model !== undefined);
    if (edited.length === 0) return;
    const files = await filesOf(repository, edited, destination);
    const outcome = await repository.commitFiles(branch, parent, commitMessage(edited), files);
    if (outcome.landed) return;
    refusedAt.push(parent);
    if (refusedAt.filter((commit) => commit === parent).length < ATTEMPTS_WITHOUT_RIVAL)
      throw new LostRace('github', `${outcome.refusal} Other jobs kept writing first. Re-run this one.`);
    throw new UserError(
      'github',
      `${outcome.refusal} The branch ${quote(branch)} could not be ${parent === undefined ? 'created' : 'updated'}. Exempt it from rulesets and protection rules, or set \`token\` to one that may bypass them.`,
    );
  };
  try {
    await retry({ attempts: ATTEMPTS, when: (error) => error instanceof LostRace, sleep }, attempt);
  } catch (error) {
    for (const { name } of models) if (!faults.has(name)) faults.set(name, error);
  }
  return faults;
}
