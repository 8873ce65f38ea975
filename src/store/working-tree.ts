// A repository in which the files on a laptop, committed or not, can be read as one more commit's tree.
import type { Repository, TreeItem } from './repository.js';

/** A file or submodule that differs from a commit's. Its type is null if it is gone. */
export interface Edit {
  path: string;
  type: 'blob' | 'commit' | null;
}

/** Stands for the id of the commit. Below it, a folder with edits has its path after this for an id. */
export const WORKING_TREE = 'working-tree:';

/** What was edited can be listed and compared, but not read. */
export function withWorkingTree(repository: Repository, base: string, edits: Edit[]): Repository {
  async function levelAtBase(folder: string): Promise<TreeItem[]> {
    let level = await repository.tree(base);
    for (const name of folder.split('/').slice(0, -1)) {
      const item = level.find(({ path, type }) => path === name && type === 'tree');
      level = item ? await repository.tree(item.sha) : [];
    }
    return level;
  }

  async function tree(sha: string): Promise<TreeItem[]> {
    if (!sha.startsWith(WORKING_TREE)) return repository.tree(sha);
    const folder = sha.slice(WORKING_TREE.length);
    const level = new Map((await levelAtBase(folder)).map((item) => [item.path, item]));
    const below = edits.filter(({ path }) => path.startsWith(folder));
    // What is gone comes first, since a file can take the place of a folder.
    for (const { path, type } of below.toSorted((a, b) => Number(a.type !== null) - Number(b.type !== null))) {
      const name = path.slice(folder.length).split('/')[0]!;
      if (folder + name !== path) level.set(name, { path: name, sha: `${sha}${name}/`, type: 'tree' });
      else if (type === null) level.delete(name);
      else level.set(name, { path: name, sha: 'edited', type });
    }
    return [...level.values()];
  }

  async function files(sha: string): Promise<TreeItem[] | undefined> {
    if (!sha.startsWith(WORKING_TREE)) return repository.files(sha);
    const found: TreeItem[][] = [];
    for (const item of await tree(sha)) {
      const inside = item.type === 'tree' ? await files(item.sha) : null;
      if (inside === undefined) return undefined;
      found.push(inside?.map((file) => ({ ...file, path: `${item.path}/${file.path}` })) ?? [item]);
    }
    return found.flat();
  }

  return { ...repository, tree, files };
}
