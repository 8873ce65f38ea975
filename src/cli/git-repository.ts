// The repository of a local clone, through the git program. It only reads, and makes no requests.
import { execFile } from 'node:child_process';
import { HISTORY_PAGE, type Commit, type Repository, type TreeItem } from '../store/repository.js';
import { UserError } from '../text/errors.js';
import { quote } from '../text/prose.js';

/** A partial clone would fetch what it lacks. Older versions of git ignore the first, so no transport is allowed either. */
const OFFLINE = { GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: 'none' };
/** How `rev-parse --verify` and `merge-base` say that there is no answer. */
const NO_ANSWER = 1;

/** Undefined if git ends with the code `absent`. */
function runGit(folder: string, args: string[], remedy: string, absent?: number): Promise<Buffer | undefined> {
  const options = {
    cwd: folder,
    env: { ...process.env, ...OFFLINE },
    encoding: 'buffer',
    maxBuffer: Infinity,
  } as const;
  return new Promise((resolve, reject) => {
    execFile('git', ['--no-replace-objects', ...args], options, (error, stdout, stderr) => {
      if (!error) resolve(stdout);
      else if (absent !== undefined && error.code === absent) resolve(undefined);
      else if (error.code === 'ENOENT')
        reject(
          new UserError(
            'store',
            `\`git\` could not be started in ${quote(folder)}. Install it, and put it on the PATH.`,
          ),
        );
      else {
        const said = stderr.toString().trim().split('\n').at(-1)!;
        reject(
          new UserError('store', `${quote(`git ${args[0]!}`)} failed in ${quote(folder)}: ${quote(said)}. ${remedy}`),
        );
      }
    });
  });
}

/** Undefined if there is no answer. */
export async function askGit(folder: string, ...args: string[]): Promise<string | undefined> {
  return (await runGit(folder, args, 'Run this in a clone of the repository.', NO_ANSWER))?.toString().trimEnd();
}

/** A line of `rev-list --timestamp --parents`. */
function parseCommit(line: string): Commit {
  const [seconds, sha, ...parents] = line.split(' ');
  return { sha: sha!, parents, date: new Date(Number(seconds) * 1000).toISOString().replace('.000', '') };
}

/** The output of `ls-tree -z`. */
function parseTree(listing: string): TreeItem[] {
  return listing.split('\0').flatMap((line) => {
    const [, type, sha, path] = /^\d+ (blob|tree|commit) (\w+)\t(.*)$/s.exec(line) ?? [];
    return type ? [{ path: path!, sha: sha!, type: type as TreeItem['type'] }] : [];
  });
}

/** `folder` is anywhere in the clone. Of the copies of a branch, that of `remote` comes first and the local one last. */
export function gitRepository(folder: string, remote = 'origin'): Repository {
  const ask = (...args: string[]): Promise<string | undefined> => askGit(folder, ...args);
  const read = async (...args: string[]): Promise<Buffer> =>
    (await runGit(folder, args, 'This clone may be a partial one. Run `git fetch --refetch --no-filter`.'))!;
  const resolve = (ref: string): Promise<string | undefined> =>
    ask('rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`);
  const listTree = async (sha: string, ...flags: string[]): Promise<TreeItem[]> =>
    parseTree((await read('ls-tree', '-z', '--full-tree', ...flags, '--end-of-options', sha)).toString());

  async function listCommits(sha: string, most: number): Promise<Commit[]> {
    const commit = await resolve(sha);
    const listing = commit && (await ask('rev-list', '--timestamp', '--parents', `--max-count=${most}`, commit, '--'));
    return listing ? listing.split('\n').map(parseCommit) : [];
  }

  return {
    resolve,
    commit: async (sha) => (await listCommits(sha, 1))[0],
    history: (sha) => listCommits(sha, HISTORY_PAGE),
    async branchTip(branch) {
      const remotes = [remote, ...((await ask('remote'))?.split('\n').filter(Boolean) ?? [])];
      const refs = [...remotes.map((name) => `refs/remotes/${name}/${branch}`), `refs/heads/${branch}`];
      const lines = (await ask('for-each-ref', '--format=%(refname) %(objectname)', ...refs))?.split('\n') ?? [];
      const tips = new Map(lines.map((line) => line.split(' ') as [string, string]));
      return refs.map((ref) => tips.get(ref)).find((sha) => sha !== undefined);
    },
    async compare(base, head) {
      const [from, to] = await Promise.all([resolve(base), resolve(head)]);
      const mergeBase = from && to && (await ask('merge-base', from, to));
      if (!mergeBase) return undefined;
      return { mergeBase, ahead: Number(await ask('rev-list', '--count', `${from}..${to}`, '--')) };
    },
    tree: (sha) => listTree(sha),
    files: (sha) => listTree(sha, '-r'),
    blob: (sha) => read('cat-file', 'blob', '--end-of-options', sha),
  };
}
