// What `--against` needs to know of the clone that the current folder is in.
import path from 'node:path';
import type { Clone } from '../pipeline/against.js';
import { withSlashes } from '../read/files.js';
import type { Edit } from '../store/working-tree.js';
import { UserError } from '../text/errors.js';
import { quote } from '../text/prose.js';
import { askGit, gitRepository } from './git-repository.js';

export type LocalClone = Clone & { pathInRepository: (pattern: string) => string };

const SUBMODULE_MODE = '160000';

/** Committed or not, and with the files that git neither tracks nor ignores. */
async function editsSince(root: string, base: string): Promise<Edit[]> {
  const [changed = '', untracked = ''] = await Promise.all([
    askGit(root, 'diff', '--raw', '-z', '--no-renames', '--ignore-submodules=untracked', base, '--'),
    askGit(root, 'ls-files', '-z', '--others', '--exclude-standard'),
  ]);
  const edits = Array.from(changed.matchAll(/:\d+ (\d+) [^\0]*\0([^\0]*)\0/g), ([, mode, file]): Edit => {
    return { path: file!, type: Number(mode) === 0 ? null : mode === SUBMODULE_MODE ? 'commit' : 'blob' };
  });
  // Another clone inside this one is listed as a folder.
  const added = untracked.split('\0').filter((file) => file !== '' && !file.endsWith('/'));
  return [...edits, ...added.map((file): Edit => ({ path: file, type: 'blob' }))];
}

export async function openClone(ref: string, config: string): Promise<LocalClone> {
  const here = process.cwd();
  const facts = await askGit(here, 'rev-parse', '--is-shallow-repository', '--show-toplevel', '--show-prefix');
  const [shallow, root, prefix = ''] = facts!.split('\n') as [string, string, string?];
  const remotes = (await askGit(root, 'remote'))!.split('\n').filter(Boolean);
  const fullName = await askGit(
    root,
    'rev-parse',
    '--verify',
    '--quiet',
    '--symbolic-full-name',
    '--end-of-options',
    ref,
  );
  const named = remotes.find((name) => (fullName ?? `refs/remotes/${ref}`).startsWith(`refs/remotes/${name}/`));
  const remote = named ?? (remotes.includes('origin') ? undefined : remotes[0]) ?? 'origin';
  const repository = gitRepository(root, remote);

  if ((await repository.resolve(ref)) === undefined) {
    const branch = named && ref.slice(named.length + 1);
    const refspec = branch ? ` ${branch}:refs/remotes/${ref}` : '';
    throw new UserError(
      'bad-setting',
      `\`--against\` is ${quote(ref)}, which is no commit, tag or branch of this clone. Check the name, or run ${quote(`git fetch ${remote}${refspec}`)}.`,
    );
  }
  const isShallow = shallow === 'true';
  const base = (await repository.compare(ref, 'HEAD'))?.mergeBase;
  if (base === undefined) {
    const remedy = isShallow
      ? 'It is shallow, so run `git fetch --unshallow`'
      : 'Name the branch that this one will be merged into';
    throw new UserError('bad-setting', `${quote(ref)} shares no history with \`HEAD\` in this clone. ${remedy}.`);
  }
  const [, branch] = /^refs\/(?:heads|remotes\/[^/]+)\/(.+)/.exec(fullName ?? '') ?? [];
  const pathInRepository = (pattern: string): string =>
    path.posix.join(prefix, withSlashes(path.relative(here, pattern)));
  return {
    repository,
    base,
    edits: await editsSince(root, base),
    baseRef: branch && `refs/heads/${branch}`,
    remote,
    isShallow,
    configFile: pathInRepository(config),
    pathInRepository,
  };
}
