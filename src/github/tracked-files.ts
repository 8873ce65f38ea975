// A baseline file that git tracks is read from the commit compared with, so a change cannot lower its own bar.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import picomatch from 'picomatch';
import { UserError } from '../text/errors.js';
import { quote } from '../text/prose.js';
import { withSlashes } from '../read/files.js';
import { readBlob, type Api } from './api.js';

export interface TrackedFile {
  path: string;
  sha: string;
}

/** The pattern from the root of the checkout, which need not be the workspace. */
export function pathInRepository(pattern: string): string {
  const target = path.resolve(pattern);
  let root = path.dirname(target);
  while (root.startsWith(process.cwd() + path.sep) && !existsSync(path.join(root, '.git'))) root = path.dirname(root);
  return withSlashes(path.relative(root.startsWith(process.cwd()) ? root : process.cwd(), target));
}

export async function trackedFiles({ rest, repo }: Api, commit: string, pattern: string): Promise<TrackedFile[]> {
  const { base, isGlob } = picomatch.scan(pattern);
  let sha = commit;
  // One folder at a time, because the whole tree of a large repository is more than the API lists.
  for (const name of base.split('/').filter(Boolean)) {
    const item = (await rest.git.getTree({ ...repo, tree_sha: sha })).data.tree.find((entry) => entry.path === name);
    if (item?.type !== 'tree') return item?.type === 'blob' && !isGlob ? [{ path: base, sha: item.sha }] : [];
    sha = item.sha;
  }
  const { tree, truncated } = (await rest.git.getTree({ ...repo, tree_sha: sha, recursive: 'true' })).data;
  if (truncated)
    throw new UserError(
      'past-limit',
      `\`baseline\` ${quote(pattern)} spans more files than GitHub lists. Name a narrower folder.`,
    );
  const fitsGlob = picomatch([pattern, `${pattern}/**`]);
  // A name such as base (1).csv only looks like a glob.
  const matches = (name: string): boolean => `${name}/`.startsWith(`${pattern}/`) || fitsGlob(name);
  return tree
    .filter(({ type }) => type === 'blob')
    .map((item) => ({ path: path.posix.join(base, item.path), sha: item.sha }))
    .filter((file) => matches(file.path));
}

export async function downloadFiles(api: Api, files: TrackedFile[], folder: string): Promise<void> {
  for (const file of files) {
    const target = path.join(folder, file.path);
    mkdirSync(path.dirname(target), { recursive: true });
    writeFileSync(target, await readBlob(api, file.sha));
  }
}
