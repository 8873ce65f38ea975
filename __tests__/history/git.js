// A git repository in memory, with the interface that the store writes through.
import { createHash } from 'node:crypto';

const hash = (content) => createHash('sha1').update(content).digest('hex');

export class Git {
  commits = new Map();
  branches = new Map();
  tags = new Map();
  #blobs = new Map();
  #trees = new Map();

  constructor(clock) {
    this.clock = clock;
  }

  /** `contents` gives the text of each file, and is asked only if someone looks. */
  add(parents, { contents, ...more }) {
    const order = this.commits.size;
    const commit = { sha: hash(`commit ${order}`), order, parents, date: this.clock.date(), contents, ...more };
    this.commits.set(commit.sha, commit);
    return commit;
  }

  ancestors(commit) {
    const found = new Set([commit]);
    for (const { parents } of found) for (const parent of parents) found.add(parent);
    return [...found].sort((a, b) => b.order - a.order);
  }

  putBlob(content) {
    const sha = hash(content);
    this.#blobs.set(sha, Buffer.from(content));
    return sha;
  }

  /** Path → blob, below a commit or a tree. */
  pathsOf(sha) {
    const commit = this.commits.get(sha);
    if (!commit) return this.#trees.get(sha);
    commit.paths ??= new Map(Object.entries(commit.contents()).map(([path, text]) => [path, this.putBlob(text)]));
    return commit.paths;
  }

  putTree(paths) {
    const sha = hash([...paths].sort().join());
    this.#trees.set(sha, paths);
    return sha;
  }

  changed(sha, files) {
    const paths = new Map(sha && this.pathsOf(sha));
    for (const { path, sha: blob, content } of files) {
      if (blob === null) paths.delete(path);
      else paths.set(path, blob ?? this.putBlob(content));
    }
    return paths;
  }

  async commit(sha) {
    const commit = this.commits.get(sha);
    return commit && plain(commit);
  }

  async resolve(ref) {
    const name = ref.replace(/^(refs\/)?(heads|tags)\//, '');
    return (this.commits.get(ref) ?? this.tags.get(name) ?? this.branches.get(name))?.sha;
  }

  async branchTip(branch) {
    return this.branches.get(branch)?.sha;
  }

  async history(sha) {
    return this.commits.has(sha) ? this.ancestors(this.commits.get(sha)).slice(0, 100).map(plain) : [];
  }

  async compare(base, head) {
    const [ofBase, ofHead] = [base, head].map((sha) => this.ancestors(this.commits.get(sha)));
    const mergeBase = ofHead.find((commit) => ofBase.includes(commit))?.sha;
    return mergeBase && { mergeBase, ahead: ofHead.filter((commit) => !ofBase.includes(commit)).length };
  }

  async tree(sha) {
    const [items, folders] = [[], new Map()];
    for (const [path, blob] of this.pathsOf(sha)) {
      const [name, ...rest] = path.split('/');
      if (rest.length === 0) items.push({ path, sha: blob, type: 'blob' });
      else folders.set(name, (folders.get(name) ?? new Map()).set(rest.join('/'), blob));
    }
    return [...items, ...[...folders].map(([path, paths]) => ({ path, sha: this.putTree(paths), type: 'tree' }))];
  }

  async files(sha) {
    return [...this.pathsOf(sha)].map(([path, blob]) => ({ path, sha: blob, type: 'blob' }));
  }

  async blob(sha) {
    return this.#blobs.get(sha);
  }

  async writeBlob(bytes) {
    if (this.refusal) throw this.refusal;
    return this.putBlob(bytes);
  }

  async commitFiles(branch, parent, message, files) {
    if (this.refusal) throw this.refusal;
    const tip = this.branches.get(branch);
    if (tip?.sha !== parent) return { landed: false, refusal: 'Update is not a fast forward.' };
    this.branches.set(branch, this.add(tip ? [tip] : [], { paths: this.changed(parent, files) }));
    return { landed: true };
  }
}

export function plain({ sha, parents, date }) {
  return { sha, parents: parents.map((parent) => parent.sha), date };
}

/** The commit and its first parents, newest first. */
export function lineOf(commit) {
  return commit ? [commit, ...lineOf(commit.parents[0])] : [];
}
