// Whether the files that a model depends on differ between two commits. Trees are compared, because the API's own
// comparison lists at most 300 files.
import picomatch from 'picomatch';
import { UserError } from '../text/errors.js';
import { quote } from '../text/prose.js';
import type { Repository, TreeItem } from './repository.js';

/** Some of a repository's files, by their paths from its root. */
export interface FileSet {
  has: (file: string) => boolean;
  /** Whether any of them can be below this folder. */
  reaches: (folder: string) => boolean;
}

const isExclusion = (pattern: string): boolean => pattern.startsWith('!');
const isWithin = (path: string, folder: string): boolean => `${path}/`.startsWith(`${folder}/`);

function setOfPattern(written: string): FileSet {
  const parts = written.split('/').filter((part) => part !== '' && part !== '.');
  const pattern = parts.join('/') || '**';
  const fits = picomatch([pattern, `${pattern}/**`], { dot: true });
  // From such a part on, the pattern can span any number of folders.
  const open = parts.findIndex((part) => /\*\*|[{(]/.test(part));
  const steps = parts.slice(0, open < 0 ? undefined : open).map((part) => picomatch(part, { dot: true }));
  return {
    // A name such as data (1) only looks like a glob.
    has: (file) => isWithin(file, pattern) || fits(file),
    reaches: (folder) => folder.split('/').every((name, at) => name === parts[at] || (steps[at]?.(name) ?? true)),
  };
}

/** Of the patterns that match a file the last decides, and one that starts with `!` leaves it out. `always` are files or folders, never globs. */
export function fileSetOf(patterns: string[], always: (string | undefined)[] = []): FileSet {
  const exact = always.filter((path) => path !== undefined);
  const sets = patterns.map((pattern) => ({
    counts: !isExclusion(pattern),
    ...setOfPattern(pattern.replace(/^!/, '')),
  }));
  return {
    has: (file) =>
      exact.some((path) => isWithin(file, path)) || (sets.findLast(({ has }) => has(file))?.counts ?? false),
    reaches: (folder) =>
      exact.some((path) => isWithin(path, folder) || isWithin(folder, path)) ||
      sets.some(({ counts, reaches }) => counts && reaches(folder)),
  };
}

/** What changed inside a submodule cannot be seen from here, so it counts if a pattern reaches into it. */
export function holds(set: FileSet, { path, type }: Pick<TreeItem, 'path' | 'type'>): boolean {
  return set.has(path) || (type === 'commit' && set.reaches(path));
}

/** `before` and `after` are commits or trees. Undefined is an empty one. */
export async function differ(
  repository: Repository,
  set: FileSet,
  before: string | undefined,
  after: string | undefined,
  prefix = '',
): Promise<boolean> {
  if (before === after) return false;
  const inFull = (item: TreeItem): TreeItem => ({ ...item, path: prefix + item.path });
  // One listing says what a folder holds that only one side has, unless it is too large.
  const lone = prefix !== '' && !(before && after) ? await repository.files((before ?? after)!) : undefined;
  if (lone) return lone.some((item) => holds(set, inFull(item)));

  const level = async (sha: string | undefined): Promise<Map<string, TreeItem>> =>
    new Map((sha === undefined ? [] : await repository.tree(sha)).map(inFull).map((item) => [item.path, item]));
  const [old, now] = await Promise.all([level(before), level(after)]);
  const changed = [...old.values(), ...now.values()].filter(({ path }) => old.get(path)?.sha !== now.get(path)?.sha);
  if (changed.some((item) => item.type !== 'tree' && holds(set, item))) return true;
  const treeOf = (item: TreeItem | undefined): string | undefined => (item?.type === 'tree' ? item.sha : undefined);
  for (const path of new Set(changed.map((item) => item.path))) {
    if (set.reaches(path) && (await differ(repository, set, treeOf(old.get(path)), treeOf(now.get(path)), `${path}/`)))
      return true;
  }
  return false;
}

/** A mistyped pattern would skip the model for ever. `hasAny` says whether what is tested holds a file of a set. */
export async function checkPatterns(patterns: string[], hasAny: (set: FileSet) => Promise<boolean>): Promise<void> {
  if (patterns.length > 0 && patterns.every(isExclusion))
    throw new UserError('bad-setting', '`paths` only leaves files out. Put `**` first to start from all of them.');
  for (const [at, pattern] of patterns.entries()) {
    if (isExclusion(pattern) || (await hasAny(fileSetOf([pattern, ...patterns.slice(at).filter(isExclusion)]))))
      continue;
    throw new UserError(
      'bad-setting',
      `\`paths\` has ${quote(pattern)}, which matches no file of the repository. Write it from the root of the repository, or remove it.`,
    );
  }
}
