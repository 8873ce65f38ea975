import { execFileSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import { gitRepository } from '../../src/cli/git-repository.js';
import { checkPatterns, differ, fileSetOf } from '../../src/store/paths.js';
import { folderWith } from '../support/folders.js';

const folder = folderWith({});
const git = (args, input) =>
  execFileSync('git', args.split(' '), { cwd: folder, input, stdio: 'pipe' }).toString().trim();
git('init');
const repository = gitRepository(folder);
const [ONE, TWO] = ['1', '2'].map((text) => `100644 ${git('hash-object -w --stdin', text)}`);
const submodule = (digit) => `160000 ${digit.repeat(40)}`;

function treeOf(files) {
  git('read-tree --empty');
  const lines = Object.entries(files).flatMap(([path, entry]) => (entry ? `${entry}\t${path}\n` : []));
  git('update-index --index-info', lines.join(''));
  return git('write-tree');
}

const FILES = {
  'train.py': ONE,
  'models/a/train.py': ONE,
  'models/a/README.md': ONE,
  'models/a/.env': ONE,
  'models/ab/train.py': ONE,
  'data (1)/rows.csv': ONE,
  'vendor/lib': submodule('a'),
};
const BEFORE = treeOf(FILES);

test.each([
  ['models/a', { 'models/a/train.py': TWO }, true],
  ['./models/a/', { 'models/a/new/deep.py': ONE }, true],
  ['/models/a/**', { 'models/a/.env': TWO }, true],
  ['models/a', { 'models/a/train.py': null }, true],
  ['models/ab', { 'models/ab/train.py': null }, true],
  ['models/a', { 'models/ab/train.py': TWO }, false],
  ['models/*/train.py', { 'models/ab/train.py': TWO }, true],
  ['models/*/train.py', { 'models/a/README.md': TWO }, false],
  ['models/*', { 'models/a/README.md': TWO }, true],
  ['*.py', { 'models/a/train.py': TWO }, false],
  ['**/*.py', { 'models/a/train.py': TWO }, true],
  ['{models/a,other}/*.py', { 'models/a/train.py': TWO }, true],
  ['data (1)', { 'data (1)/rows.csv': TWO }, true],
  ['.', { 'train.py': TWO }, true],
  ['models|!**/*.md', { 'models/a/README.md': TWO }, false],
  ['models|!**/*.md|models/a/README.md', { 'models/a/README.md': TWO }, true],
  ['train.py', { 'train.py': null, 'train.py/now-a-folder': ONE }, true],
  ['vendor', { 'vendor/lib': submodule('b') }, true],
  ['vendor/lib/src/**', { 'vendor/lib': submodule('b') }, true],
  ['models', { 'vendor/lib': submodule('b') }, false],
  ['models|!**', { 'ci/gate.yml': ONE }, true],
])('%s with the edits %j: %s', async (patterns, edits, counts) => {
  const set = fileSetOf(patterns.split('|'), ['ci/gate.yml']);
  expect(await differ(repository, set, BEFORE, treeOf({ ...FILES, ...edits }))).toBe(counts);
});

test.each([
  [['models/a', 'models/b/**'], '`models/b/**`, which matches no file'],
  [['Models'], 'matches no file'],
  [['../models'], 'matches no file'],
  [['models', '!models'], 'matches no file'],
  [['!docs'], 'only leaves files out'],
])('%j is refused', async (patterns, message) => {
  const hasAny = (set) => differ(repository, set, undefined, BEFORE);
  await expect(checkPatterns(patterns, hasAny)).rejects.toThrow(message);
});
