// A real git clone of a repository on the test GitHub.
import { execFileSync } from 'node:child_process';
import { folderWith } from './folders.js';

/** Checks out the first branch. The emulator's ids are not git's, so those in the store's indexes are rewritten. */
export async function cloneOf(repo, branches) {
  const folder = folderWith({});
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  const git = (args, options = {}) =>
    execFileSync('git', [...identity, ...args], { cwd: folder, encoding: 'utf8', ...options }).trim();
  git(['init', '--quiet']);
  const ids = new Map();
  const translate = (text) => text.replace(/[\da-f]{40}/g, (id) => ids.get(id) ?? id);

  async function copyTree(sha) {
    const { tree } = await repo.api('GET', `/git/trees/${sha}?recursive=1`);
    const isIndex = ({ path }) => path.endsWith('.json');
    const blobs = tree.filter(({ type }) => type === 'blob').sort((a, b) => isIndex(a) - isIndex(b));
    git(['read-tree', '--empty']);
    for (const blob of blobs) {
      const bytes = Buffer.from((await repo.api('GET', `/git/blobs/${blob.sha}`)).content, 'base64');
      const input = isIndex(blob) ? translate(bytes.toString()) : bytes;
      ids.set(blob.sha, git(['hash-object', '-w', '--stdin'], { input }));
      git(['update-index', '--add', '--cacheinfo', `100644,${ids.get(blob.sha)},${translate(blob.path)}`]);
    }
    return git(['write-tree']);
  }

  async function copyCommit(sha) {
    if (ids.has(sha)) return ids.get(sha);
    const { tree, parents, message, committer } = await repo.api('GET', `/git/commits/${sha}`);
    const flags = [];
    for (const parent of parents) flags.push('-p', await copyCommit(parent.sha));
    const env = { ...process.env, GIT_COMMITTER_DATE: committer.date };
    ids.set(sha, git(['commit-tree', await copyTree(tree.sha), ...flags, '-m', message], { env }));
    return ids.get(sha);
  }

  for (const branch of branches)
    git(['update-ref', `refs/remotes/origin/${branch}`, await copyCommit(await repo.tip(branch))]);
  git(['checkout', '--quiet', '--force', '-b', 'work', `origin/${branches[0]}`]);
  return folder;
}
