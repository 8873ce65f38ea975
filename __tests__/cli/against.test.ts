// `check --against` in real clones, whose baseline branch the action wrote.
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from '@jest/globals';
import { cli } from '../support/cli.js';
import { folderWith } from '../support/folders.js';
import { csvOf, restoreBranch, rowsOf } from '../support/stored.js';
import { STORE } from '../support/github.js';
import { emptyRepository, failedGates, remediesOf, withErrors } from '../support/repository.js';

function git(cwd, ...args) {
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.com', '-c', 'core.autocrlf=false'];
  return execFileSync('git', [...identity, ...args], { cwd, stdio: 'pipe', encoding: 'utf8' }).trim();
}

function write(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content);
  }
}

/** The emulator does not speak git, so main and the store are copied. Commits get new ids, which the store must follow. */
async function cloneOf(repo, ...flags) {
  const origin = folderWith({});
  git(origin, 'init', '--initial-branch=main');
  const commit = (files) => {
    git(origin, 'rm', '-rqf', '--ignore-unmatch', '.');
    write(origin, files);
    git(origin, 'add', '--force', '.');
    git(origin, 'commit', '--allow-empty', '-m', 'Change');
    return git(origin, 'rev-parse', 'HEAD');
  };
  const line = [];
  for (let sha = await repo.tip(); sha; sha = (await repo.api('GET', `/git/commits/${sha}`)).parents[0]?.sha)
    line.unshift(sha);
  const ids = new Map();
  for (const sha of line) ids.set(sha, commit(await repo.filesAt(sha)));
  const renamed = (text) => text.replace(/[\da-f]{40}/g, (sha) => ids.get(sha) ?? sha);
  const stored = Object.entries(await repo.stored());
  git(origin, 'checkout', '--orphan', STORE);
  commit(Object.fromEntries(stored.map(([name, bytes]) => [name, /\.json$/.test(name) ? renamed(`${bytes}`) : bytes])));
  git(origin, 'checkout', 'main');
  const clone = folderWith({});
  git(clone, 'clone', ...flags, pathToFileURL(origin).href, '.');
  return clone;
}

function check(clone, files = {}, flags = '', ref = 'origin/main') {
  write(clone, files);
  const outcome = cli(`check --against ${ref} --format json ${flags}`.trim(), clone);
  return { ...outcome, report: outcome.stdout && JSON.parse(outcome.stdout) };
}

const CONFIG = 'predictions: predictions.csv\npositive-class: nine\n';
const PROJECT = { '.gitignore': 'predictions.csv\nout/\n', 'src/train.py': '1', 'f1-gate.yml': CONFIG };
const predicted = (errors) => ({ 'predictions.csv': withErrors(errors) });

async function recorded(files = {}, inputs = {}) {
  const repo = await emptyRepository();
  repo.inputs = inputs;
  await repo.run(await repo.push({ files: { ...PROJECT, ...files } }), { ...files, ...predicted(20) });
  return repo;
}

/** Runs the gate on a pull request and on a laptop that has the same edits, uncommitted. */
async function inBoth(repo, edits, errors) {
  const files = { ...edits, ...predicted(errors) };
  const inCi = await repo.run(await repo.pullEvent(await repo.openPull({ files: edits })), files);
  const here = check(await cloneOf(repo), files);
  const verdict = ({ report }) => [report.status, report.gates, report.comparison, report.changedSettings];
  expect(verdict(here)).toEqual(verdict(inCi));
  return here;
}

describe('the verdict is the one that CI gives', () => {
  test('for a drop, with the rows that broke', async () => {
    const here = await inBoth(await recorded(), { 'src/train.py': '2' }, 30);
    expect([here.exit, here.report.brokenRows.rows.length]).toEqual([1, 10]);
    expect(here.report.acceptance).toBe('If this is meant, add the label `accept-regression` to the pull request.');
  });

  test('for drops that add up', async () => {
    const repo = await recorded({ 'f1-gate.yml': `${CONFIG}tolerance: 0.011\n` });
    for (const errors of [24, 28]) await repo.run(await repo.push(), withErrors(errors));
    const here = await inBoth(repo, {}, 32);
    expect([failedGates(here), here.report.history.length]).toEqual([['drift'], 3]);
  });

  test('for a tolerance that the change raises', async () => {
    const here = await inBoth(await recorded(), { 'f1-gate.yml': `${CONFIG}tolerance: 0.1\n` }, 30);
    expect(failedGates(here)).toEqual(['settings']);
  });

  test('for a tracked baseline that the change overwrites', async () => {
    const repo = await recorded({ 'f1-gate.yml': `${CONFIG}baseline: ref/old.csv\n`, 'ref/old.csv': withErrors(20) });
    expect(failedGates(await inBoth(repo, { 'ref/old.csv': withErrors(30) }, 30))).toEqual(['main']);
  });
});

test('a setting that only the workflow holds is pointed out, and fails nothing', async () => {
  const clone = await cloneOf(await recorded({}, { rules: 'recall >= 0.99' }));
  const { report } = check(clone, { ...predicted(20), 'f1-gate.yml': `${CONFIG}tolerance: 0.1\n` });
  expect([report.status, report.changedSettings.map(({ name }) => name)]).toEqual(['pass', ['tolerance']]);
  expect(report.notes.join()).toContain('`rules` (`recall >= 0.99` there, unset here)');
});

test('the baseline is that of the merge base, from any folder', async () => {
  const repo = await recorded();
  await repo.run(await repo.push(), withErrors(2));
  const clone = await cloneOf(repo);
  git(clone, 'checkout', '-b', 'older', 'HEAD~1');
  const { report } = check(path.join(clone, 'src'), predicted(20), 'predictions.csv --positive-class nine');
  expect([report.status, report.basis.commit]).toEqual(['pass', git(clone, 'rev-parse', 'HEAD')]);
});

test('a base without a result fails, and the commit that is named works instead', async () => {
  const repo = await recorded();
  await repo.push();
  const clone = await cloneOf(repo);
  const missing = check(clone, predicted(20));
  expect([failedGates(missing), remediesOf(missing)]).toEqual([
    ['baseline'],
    ['fetch-store', 'pass-recorded', 'set-paths'],
  ]);
  expect(check(clone, {}, '', /--against (\w+)/.exec(missing.report.acceptance)[1]).report.status).toBe('pass');
});

test('with `paths`, an ancestor serves until one of them changes', async () => {
  const repo = await recorded({ 'f1-gate.yml': `${CONFIG}paths: [src]\n` });
  await repo.push({ files: { 'notes.md': '1' } });
  expect(check(await cloneOf(repo), predicted(20)).report).toMatchObject({ status: 'pass', basis: { distance: 1 } });
  await repo.push({ files: { 'src/train.py': '2' } });
  expect(failedGates(check(await cloneOf(repo), predicted(20)))).toEqual(['baseline']);
});

test('of several models, those that the working tree leaves alone are skipped', async () => {
  const model = (name) => `  ${name}: { predictions: out/${name}.csv, paths: [models/${name}] }\n`;
  const config = (...names) => ({ 'f1-gate.yml': `positive-class: nine\nmodels:\n${names.map(model).join('')}` });
  const repo = await emptyRepository();
  repo.inputs = {};
  const files = { ...PROJECT, ...config('a', 'b'), 'models/a/1.py': '', 'models/b/1.py': '', 'models/b/2.py': '' };
  await repo.run(await repo.push({ files }), { 'out/a.csv': withErrors(20), 'out/b.csv': withErrors(20) });
  const clone = await cloneOf(repo);
  const statuses = (edits) => check(clone, edits).report.results.map(({ name, status }) => `${name} ${status}`);

  expect(statuses({ 'notes.md': '' })).toEqual(['a skipped', 'b skipped']);
  expect(statuses({ 'models/a/new/é 1.py': '' })).toEqual(['a error', 'b skipped']);
  expect(statuses({ 'out/a.csv': withErrors(30) })).toEqual(['a fail', 'b skipped']);
  rmSync(path.join(clone, 'models/b/2.py'));
  expect(statuses({ 'out/a.csv': withErrors(20) })).toEqual(['a pass', 'b error']);
  expect(statuses(config('a'))).toEqual(['a pass', 'b fail']);
});

test.each([true, false])('a store in format 1 gives its baseline (private: %s)', async (isPrivate) => {
  const repo = await emptyRepository({ isPrivate });
  await restoreBranch(repo, 1);
  const clone = await cloneOf(repo);
  const judged = (model) =>
    check(clone, { 'p.csv': csvOf('ids', rowsOf(model)) }, 'p.csv --positive-class spam').report;
  expect(judged('latest')).toMatchObject({ status: 'pass', comparison: { basis: 'same-rows', delta: 0 } });
  expect(judged('worse')).toMatchObject({ status: 'fail', comparison: { basis: 'same-rows', fixed: 10, broken: 54 } });
});

test('what the clone lacks is an error with a command that fetches it', async () => {
  const repo = await recorded();
  await repo.push({ files: { 'f1-gate.yml': CONFIG } });
  const clone = await cloneOf(repo, '--depth=1');
  const follow = (wanted, ref) => {
    const { exit, stderr } = check(clone, predicted(20), '--paths src', ref);
    const [, command] = /`git (fetch[^`]*)`/.exec(stderr);
    expect([exit, command]).toEqual([2, expect.stringContaining(wanted)]);
    git(clone, ...command.split(' '));
  };
  follow(STORE);
  follow('--unshallow');
  git(clone, 'update-ref', '-d', 'refs/remotes/origin/main');
  follow('origin main');
  expect(check(clone, {}, '--paths src').report.status).toBe('pass');
});

test('outside a clone it says so', () => {
  const { exit, stderr } = check(folderWith(PROJECT), predicted(20));
  expect([exit, stderr]).toEqual([2, expect.stringContaining('Run this in a clone')]);
});
