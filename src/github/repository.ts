// The repository through GitHub's REST API.
import { createHash } from 'node:crypto';
import {
  HISTORY_PAGE,
  type Advance,
  type Commit,
  type CommitOutcome,
  type FileChange,
  type TreeItem,
  type WritableRepository,
} from '../store/repository.js';
import { retry } from '../store/retry.js';
import { hasStatus, unless, type Api } from './api.js';
import { remembered } from './remembered.js';

/** After a force push, GitHub may no longer know a commit. */
const GONE = [404, 422];
/** GitHub sometimes answers 422 for an object that it has only just made. */
const UNTIL_OBJECTS_ARRIVE = { attempts: 4, when: (error: unknown) => hasStatus(error, 422) };
/** Any part of a snapshot fits. */
const LARGEST_KEPT_BLOB = 2 ** 25;
/** A comparison lists no more. */
const MOST_COMPARED_FILES = 300;

function itemsOf(tree: { path: string; sha: string; type: string }[]): TreeItem[] {
  return tree.map(({ path, sha, type }) => ({ path, sha, type: type as TreeItem['type'] }));
}

async function listCommits({ rest, repo }: Api, ref: string, most: number): Promise<Commit[]> {
  const listed = await unless(GONE, rest.repos.listCommits({ ...repo, sha: ref, per_page: most }));
  return (listed?.data ?? []).map(({ sha, parents, commit }) => ({
    sha,
    parents: parents.map((parent) => parent.sha),
    date: commit.committer?.date ?? '',
  }));
}

async function commitFiles(
  { rest, repo }: Api,
  branch: string,
  parent: { commit: string; tree: string } | undefined,
  message: string,
  files: FileChange[],
): Promise<CommitOutcome> {
  const parents = parent === undefined ? [] : [parent.commit];
  const { data: tree } = await retry(UNTIL_OBJECTS_ARRIVE, () =>
    rest.git.createTree({
      ...repo,
      base_tree: parent?.tree,
      tree: files.map((file) => ({ ...file, mode: '100644', type: 'blob' })),
    }),
  );
  const {
    data: { sha },
  } = await retry(UNTIL_OBJECTS_ARRIVE, () => rest.git.createCommit({ ...repo, message, tree: tree.sha, parents }));
  try {
    if (parent === undefined) await rest.git.createRef({ ...repo, ref: `refs/heads/${branch}`, sha });
    else await rest.git.updateRef({ ...repo, ref: `heads/${branch}`, sha, force: false });
    return { landed: true };
  } catch (error) {
    if (hasStatus(error, 409, 422)) return { landed: false, refusal: error.message };
    throw error;
  }
}

/** What comes with another answer, and need not be asked for. */
interface Learner {
  bytes: (bytes: Buffer) => void;
  treeOf: (commit: string, tree: string) => void;
}

async function blobAt({ rest, repo }: Api, learn: Learner, ref: string, path: string): Promise<string | undefined> {
  const data = (await unless([404], rest.repos.getContent({ ...repo, ref, path })))?.data;
  if (!data || Array.isArray(data) || data.type === 'submodule') return undefined;
  if (data.type === 'file') learn.bytes(Buffer.from(data.content, 'base64'));
  return data.sha;
}

async function advanceSince(
  { rest, repo }: Api,
  learn: Learner,
  commit: string,
  branch: string,
): Promise<Advance | undefined> {
  const request = { ...repo, basehead: `${commit}...refs/heads/${branch}` };
  const data = (await unless(GONE, rest.repos.compareCommitsWithBasehead(request)))?.data;
  if (data?.status === 'identical') return { tip: commit, files: [] };
  if (data?.status !== 'ahead' || data.commits.length !== data.total_commits) return undefined;
  const { commits, files } = data;
  if (!files || files.length >= MOST_COMPARED_FILES) return undefined;
  const parents = new Set(commits.flatMap((item) => item.parents.map(({ sha }) => sha)));
  const tip = commits.find(({ sha }) => !parents.has(sha))!;
  learn.treeOf(tip.sha, tip.commit.tree.sha);
  const items: TreeItem[] = [];
  for (const { filename: path, sha, status, patch } of files) {
    if (!sha || (status !== 'added' && status !== 'modified')) return undefined;
    items.push({ path, sha, type: 'blob' });
    // The patch of a file of one line holds all of it.
    const line = patch?.split('\n').find((text) => text.startsWith('+'));
    if (line) learn.bytes(Buffer.from(line.slice(1)));
  }
  return { tip: tip.sha, files: items };
}

/** Callers share the answers that it remembers, so they must not change them. */
export function restRepository(api: Api): WritableRepository {
  const { rest, repo } = api;
  const branchTip = async (branch: string): Promise<string | undefined> =>
    (await unless([404], rest.git.getRef({ ...repo, ref: `heads/${branch}` })))?.data.object.sha;
  const seenTip = remembered(async (branch: string) => ({ commit: await branchTip(branch), at: Date.now() }));
  const treeOf = remembered(
    async (commit: string) => (await rest.git.getCommit({ ...repo, commit_sha: commit })).data.tree.sha,
  );
  // Always base64: other media types are decoded as text.
  const blob = remembered(
    async (sha: string): Promise<Buffer> =>
      Buffer.from((await rest.git.getBlob({ ...repo, file_sha: sha })).data.content, 'base64'),
    (bytes) => bytes.length <= LARGEST_KEPT_BLOB,
  );
  const learn: Learner = {
    // Bytes are kept under their own hash, so those of a file that came cut short are never taken for it.
    bytes(bytes) {
      blob.learn(bytes, createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex'));
    },
    treeOf(commit, tree) {
      treeOf.learn(tree, commit);
    },
  };
  return {
    commit: remembered(async (sha: string) => {
      const data = (await unless(GONE, rest.git.getCommit({ ...repo, commit_sha: sha })))?.data;
      return data && { sha: data.sha, parents: data.parents.map((parent) => parent.sha), date: data.committer.date };
    }),
    resolve: async (ref) => (await listCommits(api, ref, 1))[0]?.sha,
    branchTip,
    seenTip,
    advanceSince: (...query) => advanceSince(api, learn, ...query),
    history: remembered(
      (sha: string) => listCommits(api, sha, HISTORY_PAGE),
      (commits) => commits.length > 0,
    ),
    compare: remembered(async (base: string, head: string) => {
      // Only the first page lists the changed files, which is the slow part.
      const request = { ...repo, basehead: `${base}...${head}`, per_page: 1, page: 2 };
      const data = (await unless(GONE, rest.repos.compareCommitsWithBasehead(request)))?.data;
      return data && { mergeBase: data.merge_base_commit.sha, ahead: data.ahead_by };
    }),
    tree: remembered(async (sha: string) => {
      const { data } = await rest.git.getTree({ ...repo, tree_sha: sha });
      learn.treeOf(sha, data.sha);
      return itemsOf(data.tree);
    }),
    files: remembered(async (sha: string) => {
      const { tree, truncated } = (await rest.git.getTree({ ...repo, tree_sha: sha, recursive: 'true' })).data;
      return truncated ? undefined : itemsOf(tree).filter(({ type }) => type !== 'tree');
    }),
    blob,
    blobAt: remembered(
      (commit: string, path: string) => blobAt(api, learn, commit, path),
      () => true,
    ),
    writeBlob: async (bytes) =>
      (await rest.git.createBlob({ ...repo, content: bytes.toString('base64'), encoding: 'base64' })).data.sha,
    async commitFiles(branch, parent, message, files) {
      const base = parent === undefined ? undefined : { commit: parent, tree: await treeOf(parent) };
      return commitFiles(api, branch, base, message, files).finally(() => {
        seenTip.forget(branch);
      });
    },
  };
}
