// The repository through GitHub's REST API.
import {
  HISTORY_PAGE,
  type Commit,
  type CommitOutcome,
  type FileChange,
  type TreeItem,
  type WritableRepository,
} from '../store/repository.js';
import { retry } from '../store/retry.js';
import { hasStatus, unless, type Api } from './api.js';

/** After a force push, GitHub may no longer know a commit. */
const GONE = [404, 422];
/** GitHub sometimes answers 422 for an object that it has only just made. */
const UNTIL_OBJECTS_ARRIVE = { attempts: 4, when: (error: unknown) => hasStatus(error, 422) };
const LARGEST_KEPT_BLOB = 2 ** 20;

/** Asks once for each id. What failed or was not found is asked for again, since it may yet arrive. */
function remembered<Ids extends string[], Value>(
  ask: (...ids: Ids) => Promise<Value>,
  keeps = (value: Value): boolean => value !== undefined,
): (...ids: Ids) => Promise<Value> {
  const answers = new Map<string, Promise<Value>>();
  return async (...ids) => {
    const key = ids.join();
    const answer = answers.get(key) ?? ask(...ids);
    answers.set(key, answer);
    if (!(await answer.then(keeps, () => false))) answers.delete(key);
    return answer;
  };
}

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
  parent: string | undefined,
  message: string,
  files: FileChange[],
): Promise<CommitOutcome> {
  const parents = parent === undefined ? [] : [parent];
  const base = parent && (await rest.git.getCommit({ ...repo, commit_sha: parent })).data.tree.sha;
  const { data: tree } = await retry(UNTIL_OBJECTS_ARRIVE, () =>
    rest.git.createTree({
      ...repo,
      base_tree: base,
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

/** Callers share the answers that it remembers, so they must not change them. */
export function restRepository(api: Api): WritableRepository {
  const { rest, repo } = api;
  return {
    commit: remembered(async (sha: string) => {
      const data = (await unless(GONE, rest.git.getCommit({ ...repo, commit_sha: sha })))?.data;
      return data && { sha: data.sha, parents: data.parents.map((parent) => parent.sha), date: data.committer.date };
    }),
    resolve: async (ref) => (await listCommits(api, ref, 1))[0]?.sha,
    branchTip: async (branch) =>
      (await unless([404], rest.git.getRef({ ...repo, ref: `heads/${branch}` })))?.data.object.sha,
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
    tree: remembered(async (sha: string) => itemsOf((await rest.git.getTree({ ...repo, tree_sha: sha })).data.tree)),
    files: remembered(async (sha: string) => {
      const { tree, truncated } = (await rest.git.getTree({ ...repo, tree_sha: sha, recursive: 'true' })).data;
      return truncated ? undefined : itemsOf(tree).filter(({ type }) => type !== 'tree');
    }),
    // Always base64: other media types are decoded as text.
    blob: remembered(
      async (sha: string): Promise<Buffer> =>
        Buffer.from((await rest.git.getBlob({ ...repo, file_sha: sha })).data.content, 'base64'),
      (bytes) => bytes.length <= LARGEST_KEPT_BLOB,
    ),
    writeBlob: async (bytes) =>
      (await rest.git.createBlob({ ...repo, content: bytes.toString('base64'), encoding: 'base64' })).data.sha,
    commitFiles: (...change) => commitFiles(api, ...change),
  };
}
