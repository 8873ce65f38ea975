import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { gitRepository } from '../../src/cli/git-repository.js';
import { restRepository } from '../../src/github/repository.js';
import { HISTORY_PAGE } from '../../src/store/repository.js';
import { trackedFiles } from '../../src/store/tracked-files.js';
import { connectTo } from '../support/api.js';
import { startRepository } from '../support/github.js';

const UNKNOWN = 'f'.repeat(40);
const FILES = { 'top.txt': 'top', 'data/a b.csv': 'a', 'data/deep/é.csv': 'é\r\n\0' };
const dateAt = (step) => new Date(Date.UTC(2030, 0, 1, 0, step)).toISOString().replace('.000', '');
const scratch = mkdtempSync(path.join(tmpdir(), 'f1-gate-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

function gitIn(folder, args, date = dateAt(0)) {
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.com', '-c', 'core.autocrlf=false'];
  const env = { ...process.env, GIT_COMMITTER_DATE: date };
  return execFileSync('git', [...identity, ...args], { cwd: folder, env, stdio: 'pipe' })
    .toString()
    .trim();
}

function onDisk() {
  const folder = mkdtempSync(path.join(scratch, 'clone-'));
  gitIn(folder, ['init']);
  mkdirSync(path.join(folder, 'data/deep'), { recursive: true });
  for (const [name, content] of Object.entries(FILES)) writeFileSync(path.join(folder, name), content);
  gitIn(folder, ['add', '.']);
  const tree = gitIn(folder, ['write-tree']);
  return {
    folder,
    repository: gitRepository(path.join(folder, 'data')),
    commit: (parents, date) =>
      gitIn(folder, ['commit-tree', tree, '-m', 'Change', ...parents.flatMap((sha) => ['-p', sha])], date),
    setRef: (ref, sha) => gitIn(folder, ['update-ref', `refs/${ref}`, sha]),
  };
}

async function onGitHub() {
  const repo = await startRepository();
  return {
    repository: restRepository(connectTo(repo)),
    commit: (parents, date) => repo.createCommit(parents, { date, files: parents.length > 0 ? {} : FILES }),
    setRef: (ref, sha) => repo.setRef(ref, sha),
    close: repo.close,
  };
}

describe.each([
  ['REST', onGitHub],
  ['git', onDisk],
])('a repository through %s', (_, start) => {
  let host, repository, root, left, right, merge;
  beforeAll(async () => {
    host = await start();
    ({ repository } = host);
    root = await host.commit([], dateAt(0));
    left = await host.commit([root], dateAt(1));
    right = await host.commit([root], dateAt(2));
    merge = await host.commit([left, right], dateAt(3));
    await host.setRef('heads/team/work', merge);
    await host.setRef('tags/v1', left);
  });
  afterAll(() => host.close?.());

  test('gives a commit with its parents in order', async () => {
    expect(await repository.commit(merge)).toEqual({ sha: merge, parents: [left, right], date: dateAt(3) });
    expect(await repository.commit(UNKNOWN)).toBeUndefined();
  });

  test('resolves commits, tags and branches, and takes only a branch for a branch', async () => {
    const refs = [right, 'v1', 'refs/tags/v1', 'team/work', 'absent', UNKNOWN, '--all'];
    expect(await Promise.all(refs.map(repository.resolve))).toEqual([
      right,
      left,
      left,
      merge,
      undefined,
      undefined,
      undefined,
    ]);
    expect(await Promise.all(['team/work', 'team', 'v1'].map(repository.branchTip))).toEqual([
      merge,
      undefined,
      undefined,
    ]);
  });

  test('lists one page of history, newest first', async () => {
    expect(await repository.history(merge)).toEqual(
      await Promise.all([merge, right, left, root].map(repository.commit)),
    );
    expect(await repository.history(UNKNOWN)).toEqual([]);
    const line = [root];
    for (let step = 1; step <= HISTORY_PAGE; step++) line.unshift(await host.commit([line[0]], dateAt(10 + step)));
    expect((await repository.history(line[0])).map(({ sha }) => sha)).toEqual(line.slice(0, -1));
  });

  test('compares', async () => {
    expect(await repository.compare(root, merge)).toEqual({ mergeBase: root, ahead: 3 });
    expect(await repository.compare(left, right)).toEqual({ mergeBase: root, ahead: 1 });
    expect(await repository.compare(merge, left)).toEqual({ mergeBase: left, ahead: 0 });
    expect(await repository.compare(UNKNOWN, left)).toBeUndefined();
    expect(await repository.compare(await host.commit([], dateAt(5)), left)).toBeUndefined();
  });

  test('reads trees and blobs, and fails on one that is missing', async () => {
    const names = (items) => items.map((item) => `${item.type} ${item.path}`).sort();
    const top = await repository.tree(root);
    expect(names(top)).toEqual(['blob top.txt', 'tree data']);
    const { sha } = top.find(({ type }) => type === 'tree');
    expect(names(await repository.tree(sha))).toEqual(['blob a b.csv', 'tree deep']);
    expect(names(await repository.files(sha))).toEqual(['blob a b.csv', 'blob deep/é.csv']);
    const [file] = await trackedFiles(repository, merge, 'data/*/*.csv');
    expect(await repository.blob(file.sha)).toEqual(Buffer.from(FILES[file.path]));
    await expect(repository.tree(UNKNOWN)).rejects.toMatchObject({ name: 'UserError' });
    await expect(repository.blob(UNKNOWN)).rejects.toMatchObject({ name: 'UserError' });
  });
});

describe('a clone', () => {
  test("prefers the remote's copy of a branch", async () => {
    const { folder, repository, commit, setRef } = onDisk();
    gitIn(folder, ['remote', 'add', 'backup', folder]);
    const tips = [];
    for (const ref of ['heads/store', 'remotes/backup/store', 'remotes/origin/store']) {
      tips.push(commit([], dateAt(tips.length)));
      setRef(ref, tips.at(-1));
      expect(await repository.branchTip('store')).toBe(tips.at(-1));
    }
    expect(await gitRepository(folder, 'backup').branchTip('store')).toBe(tips[1]);
  });

  test('that is partial fetches nothing, and its advice works', async () => {
    const { folder, commit, setRef } = onDisk();
    setRef('heads/store', commit([]));
    gitIn(folder, ['config', 'uploadpack.allowFilter', 'true']);
    gitIn(scratch, ['clone', '--no-checkout', '--filter=blob:none', pathToFileURL(folder).href, 'partial']);
    const partial = path.join(scratch, 'partial');
    const repository = gitRepository(partial);
    const [file] = await trackedFiles(repository, await repository.branchTip('store'), 'top.txt');
    await expect(repository.blob(file.sha)).rejects.toThrow('git fetch --refetch --no-filter');
    gitIn(partial, ['fetch', '--refetch', '--no-filter']);
    expect((await repository.blob(file.sha)).toString()).toBe('top');
  });

  test('is asked for where there is none', async () => {
    await expect(gitRepository(scratch).resolve('main')).rejects.toThrow('Run this in a clone');
  });
});
