/** What the store needs of a git repository, whether an API or the `git` program answers. */

/** The most commits that `history` returns at once. */
export const HISTORY_PAGE = 100;

export interface Commit {
  sha: string;
  parents: string[];
  /** When it was committed, in ISO 8601. */
  date: string;
}

export interface TreeItem {
  path: string;
  sha: string;
  /** A `commit` is a submodule. */
  type: 'blob' | 'tree' | 'commit';
}

/** What a branch has gained since an earlier commit. */
export interface Advance {
  tip: string;
  /** The files that were added or changed. None was removed. */
  files: TreeItem[];
}

/** They save requests, so a repository on disk has no use for them. */
interface Shortcuts {
  /** The blob at a path. `blob` then has its bytes at hand. */
  blobAt(commit: string, path: string): Promise<string | undefined>;
  /** The tip as it was first seen, until this run writes to the branch. `at` is by `Date.now()`. */
  seenTip(branch: string): Promise<{ commit: string | undefined; at: number }>;
  /** Undefined if one request cannot tell. */
  advanceSince(commit: string, branch: string): Promise<Advance | undefined>;
}

export interface Repository extends Partial<Shortcuts> {
  commit(sha: string): Promise<Commit | undefined>;
  /** The commit that a commit id, a tag or a branch names. */
  resolve(ref: string): Promise<string | undefined>;
  branchTip(branch: string): Promise<string | undefined>;
  /** The commit and its ancestors, newest first, at most `HISTORY_PAGE`. Empty if it is unknown. */
  history(sha: string): Promise<Commit[]>;
  /** `ahead` counts the commits that `head` has and `base` lacks. Undefined if they share no history. */
  compare(base: string, head: string): Promise<{ mergeBase: string; ahead: number } | undefined>;
  /** One level of a tree, or of a commit's tree. */
  tree(sha: string): Promise<TreeItem[]>;
  /** Every blob and submodule below a tree or a commit. Undefined if there are too many to list. */
  files(sha: string): Promise<TreeItem[] | undefined>;
  blob(sha: string): Promise<Buffer>;
}

/** A file to write, as a blob or as text. `sha: null` deletes it. */
export type FileChange = { path: string; sha: string | null } | { path: string; content: string };

export type CommitOutcome = { landed: true } | { landed: false; refusal: string };

export interface WritableRepository extends Repository {
  writeBlob(bytes: Buffer): Promise<string>;
  /** Makes one commit on `parent`, or a root commit, and moves the branch to it if the branch is still at `parent`. */
  commitFiles(branch: string, parent: string | undefined, message: string, files: FileChange[]): Promise<CommitOutcome>;
}
