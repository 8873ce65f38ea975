// Changes to the store are one commit each, and land by compare-and-swap. A job that dies leaves the branch as it was.
import { UserError } from '../text/errors.js';
import { quote } from '../text/prose.js';
import { ahead } from './ahead.js';
import { indexPath, KEYS_FOLDER, MARKER_FILE, VERCEL_FILE, type Index } from './entries.js';
import { frontPages, recordedNames, type PageWriter } from './front-pages.js';
import { listingAt, seenTip, storeAt, type Listing, type Store } from './read.js';
import type { FileChange, Repository, WritableRepository } from './repository.js';
import { retry, type Sleep } from './retry.js';
import { waitForTurn } from './turns.js';

const ATTEMPTS = 40;
/** A refusal while the branch stands still is no race, though a stale read can look like one a few times. */
const ATTEMPTS_WITHOUT_RIVAL = 4;
/** A tip that was seen this recently is not read again. If it has moved, the write is refused and repeated. */
const TRUSTED_MS = 10_000;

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

class LostRace extends UserError {
  /** In milliseconds, or true for the usual pause. */
  readonly wait: number | true;

  constructor(message: string, wait: number | true) {
    super('github', message);
    this.wait = wait;
  }
}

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

/** The branch as it is now. Only what has changed since `known` is read. */
async function catchUp(
  repository: Repository,
  branch: string,
  known: Listing | undefined,
  models: ModelEdits[],
): Promise<Listing | undefined> {
  const advance = known && (await repository.advanceSince?.(known.commit, branch));
  // The folders keep their old ids here, and only keys that must go are looked up by one.
  const needsFolder =
    models.some(({ dropsKeys }) => dropsKeys) && advance?.files.some(({ path }) => path.startsWith(`${KEYS_FOLDER}/`));
  if (!advance || needsFolder) return listingAt(repository, advance?.tip ?? (await repository.branchTip(branch)));
  const items = [...known.tree, ...advance.files.filter(({ path }) => !path.includes('/'))];
  return { commit: advance.tip, tree: [...new Map(items.map((item) => [item.path, item])).values()] };
}

async function editAll(
  repository: Repository,
  branch: string,
  listing: Listing | undefined,
  models: ModelEdits[],
  faults: Faults,
): Promise<Edited[]> {
  const marker = listing?.tree.find(({ path }) => path === MARKER_FILE);
  const [all] = await Promise.all([
    Promise.all(models.map((model) => applyEdits(storeAt(repository, branch, model.name, listing), model, faults))),
    marker && ahead(repository.blob(marker.sha)),
  ]);
  return all.filter((model) => model !== undefined);
}

/** Where the first attempt starts from. */
async function firstListing(
  repository: Repository,
  branch: string,
  models: ModelEdits[],
): Promise<Listing | undefined> {
  const { commit, at } = await seenTip(repository, branch);
  const seen = await listingAt(repository, commit);
  if (Date.now() - at < TRUSTED_MS) return seen;
  // The edits write their blobs meanwhile, and keep them.
  const [now] = await Promise.all([
    catchUp(repository, branch, seen, models),
    editAll(repository, branch, seen, models, new Map()),
  ]);
  return now;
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
  let listing: Listing | undefined;
  let names: string[] | undefined;
  const attempt = async (count: number): Promise<void> => {
    faults.clear();
    listing = await (count === 1
      ? firstListing(repository, branch, models)
      : catchUp(repository, branch, listing, models));
    const edited = await editAll(repository, branch, listing, models, faults);
    if (edited.length === 0) return;
    const [parent, { store }] = [listing?.commit, edited[0]!];
    const files = await filesOf(repository, edited, destination);
    const start = Date.now();
    const outcome = await repository.commitFiles(branch, parent, commitMessage(edited), files);
    if (outcome.landed) return;
    const refusals = refusedAt.push(parent) - refusedAt.indexOf(parent);
    if (refusals >= ATTEMPTS_WITHOUT_RIVAL)
      throw new UserError(
        'github',
        `${outcome.refusal} The branch ${quote(branch)} could not be ${parent === undefined ? 'created' : 'updated'}. Exempt it from rulesets and protection rules, or set \`token\` to one that may bypass them.`,
      );
    // The list grows as new models land, so it is kept as it was when the race began.
    names ??= await recordedNames(repository, store);
    const now = Date.now();
    const wait = refusals > 1 || waitForTurn({ count, took: now - start, now, name: store.name, names });
    throw new LostRace(`${outcome.refusal} Other jobs kept writing first. Re-run this one.`, wait);
  };
  try {
    await retry({ attempts: ATTEMPTS, when: (error) => error instanceof LostRace && error.wait, sleep }, attempt);
  } catch (error) {
    for (const { name } of models) if (!faults.has(name)) faults.set(name, error);
  }
  return faults;
}
