// A baseline file that git tracks is read from the commit compared with, so a change cannot lower its own bar.
import picomatch from 'picomatch';
import { UserError } from '../text/errors.js';
import { quote } from '../text/prose.js';
import type { Repository } from './repository.js';

export interface TrackedFile {
  path: string;
  sha: string;
}

export async function blobAt(repository: Repository, commit: string, path: string): Promise<string | undefined> {
  if (repository.blobAt) return repository.blobAt(commit, path);
  return (await trackedFiles(repository, commit, path)).find((file) => file.path === path)?.sha;
}

/** The text of a file at a commit. Empty if it is not there. */
export async function trackedText(repository: Repository, commit: string, path: string): Promise<string> {
  const blob = await blobAt(repository, commit, path);
  return blob === undefined ? '' : (await repository.blob(blob)).toString();
}

export async function trackedFiles(repository: Repository, commit: string, pattern: string): Promise<TrackedFile[]> {
  const { base, isGlob } = picomatch.scan(pattern);
  const folders = base.split('/').filter(Boolean);
  let sha = commit;
  // One folder at a time, because the whole tree of a large repository is more than the API lists.
  for (const name of folders) {
    const item = (await repository.tree(sha)).find((entry) => entry.path === name);
    if (item?.type !== 'tree') return item?.type === 'blob' && !isGlob ? [{ path: base, sha: item.sha }] : [];
    sha = item.sha;
  }
  const files = await repository.files(sha);
  if (!files)
    throw new UserError(
      'past-limit',
      `\`baseline\` ${quote(pattern)} spans more files than GitHub lists. Name a narrower folder.`,
    );
  const fitsGlob = picomatch([pattern, `${pattern}/**`]);
  // A name such as base (1).csv only looks like a glob.
  const matches = (name: string): boolean => `${name}/`.startsWith(`${pattern}/`) || fitsGlob(name);
  return files
    .filter(({ type }) => type === 'blob')
    .map((item) => ({ path: [...folders, item.path].join('/'), sha: item.sha }))
    .filter((file) => matches(file.path));
}
