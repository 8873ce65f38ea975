import { readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { spawnSync } from 'node:child_process';
import { describe, expect, test } from '@jest/globals';
import { flagName, SETTINGS } from '../../src/settings/table.js';
import { CLI, cli } from '../support/cli.js';
import { TWELVE } from '../support/evaluate.js';
import { digits, folderWith, ROOT } from '../support/folders.js';

const models = Object.fromEntries(
  ['most-frequent', 'dummy', 'tree', 'logistic'].map((name) => [`${name}.csv`, digits(name)]),
);

test('check exits 0 on a pass, 1 on a fail and 2 on an error, in plain text when piped', () => {
  const run = (files) => cli(`check ${files} --positive-class nine`, models);
  expect(run('logistic.csv --baseline tree.csv')).toMatchObject({ exit: 0, stderr: '' });
  const failed = run('tree.csv --baseline logistic.csv');
  expect(failed).toMatchObject({ exit: 1, stderr: '', stdout: expect.stringMatching(/^✘ F1 for `nine` fell/) });
  expect(failed.stdout).not.toContain('\u001b');
  expect(run('tree.csv')).toMatchObject({ exit: 0, stderr: expect.stringContaining('warning') });
  expect(run('tree.csv --baseline gone.csv')).toMatchObject({
    exit: 2,
    stdout: '',
    stderr: expect.stringMatching(/^f1-gate: `baseline` names `gone.csv`.*\n$/),
  });
});

test('record writes a baseline without needing a class', () => {
  const { exit, cwd } = cli('record logistic.csv --out base', models);
  expect([
    exit,
    cli('check tree.csv --baseline base --positive-class nine --format html --out r.html', cwd).exit,
  ]).toEqual([0, 1]);
  expect(readFileSync(path.join(cwd, 'r.html'), 'utf8')).toContain('0.921 to 0.554');
});

test('compare ranks models beside the trivial ones, on one test set only', () => {
  const { stdout, cwd } = cli(`compare ${Object.keys(models).join(' ')} --positive-class nine`, {
    ...models,
    'less.csv': digits('tree').replace(/\n1081,.*/, ''),
  });
  expect(stdout).toMatch(
    /logistic +0\.921.*0\.984\n +tree +0\.554.*\n +dummy +0\.082.*\n +most-frequent +0\.000.*0\.896\n +Always answering/,
  );
  for (const files of ['tree.csv less.csv', 'less.csv tree.csv']) {
    expect(cli(`compare ${files} --positive-class nine`, cwd)).toMatchObject({
      exit: 2,
      stderr: expect.stringContaining('not on the same test set'),
    });
  }
});

test('globs are expanded, a file named twice is read once, and every pattern must match', () => {
  const files = { 'out/a.csv': TWELVE, 'out/b (1).csv': TWELVE };
  const { stdout } = cli(
    ['check', 'out/*.csv', 'out/b (1).csv', '--positive-class', 'sick', '--format', 'json'],
    files,
  );
  expect(JSON.parse(stdout).candidate.rows).toBe(24);
  expect(cli('check out/*.csv more/*.csv --positive-class sick', files)).toMatchObject({
    exit: 2,
    stderr: expect.stringContaining('more/*.csv'),
  });
});

test('the baseline may not be among the predictions, under any path, unless it is all of them', () => {
  const { cwd, ...same } = cli('check out/a.csv --baseline ./out/a.csv --positive-class sick', {
    'out/a.csv': TWELVE,
    'out/b.csv': TWELVE,
  });
  expect(same).toMatchObject({ exit: 0, stdout: expect.stringMatching(/same\s+file/) });
  symlinkSync(path.join(cwd, 'out'), path.join(cwd, 'link'), 'junction');
  for (const files of [
    'out --baseline out/a.csv',
    'out --baseline link/a.csv',
    'out/a.csv --baseline out',
    'out --baseline out',
  ]) {
    expect(cli(`check ${files} --positive-class sick`, cwd)).toMatchObject({
      exit: 2,
      stderr: expect.stringMatching(/`out\/a.csv`.*compared with itself/),
    });
  }
});

test('values may be negative', () => {
  const { stdout } = cli('check p --positive-class -1 --score-column score --threshold -2 --format json', {
    p: 'y_true,score\n-1,-1.5\n1,-3\n',
  });
  expect(JSON.parse(stdout).candidate.accuracy).toBe(1);
});

test.each([
  ['check p', /`positive-class` is not set/],
  ['check p --metric macro-f1 --rules recall>=0.5', /`positive-class` is not set/],
  ['check --positive-class sick', /`predictions` is not set/],
  ['check p --positive-class sick --tolerance 5', /`tolerance` is `5`.*such as `0.01`/],
  ['check p --positive-class sick --confidence 95', /`confidence` is `95`.*such as `0.95`/],
  ['check p --positive-class sick --metric roc-auc', /needs a score/],
  ['check p --positive-class sick --rules recal>=0.5', /`recall`/],
  ['check p --positive-class sick --rules recall>=80', /limit that the metric can reach/],
  ['check p --positive-class sick --where split', /`column=value`/],
  ['check p --positive-class sick --format xml', /`--format` is `xml`/],
  ['check p --positive-class sick --tolerence 1', /`--tolerence` is no option/],
  ['check p --positive-class sick --baseline=', /`--baseline` needs a value/],
  ['check p --baseline --positive-class sick', /`--baseline` needs a value/],
  ['check p --positive-class sick --positive-class well', /takes one value/],
  ['record p', /needs `--out FILE`/],
  ['record p --out s --baseline p', /`record` does not use `--baseline`/],
  ['record p --out s --format json', /`record` does not use `--format`/],
  ['compare p p --positive-class sick --rules recall>=0.5', /`compare` does not use `--rules`/],
  ['compare p p --positive-class sick --allow-test-set-change', /does not use `--allow-test-set-change`/],
  ['chek p', /Start with a command/],
])('%s is refused', (args, message) => {
  expect(cli(args, { p: TWELVE })).toMatchObject({ exit: 2, stderr: expect.stringMatching(message) });
});

test('--help lists every setting, and --version is the package version', () => {
  const flags = Object.keys(SETTINGS)
    .slice(1)
    .map((key) => `--${flagName(key)}`);
  expect(cli('--help').stdout.match(/--[\w-]+/g)).toEqual(expect.arrayContaining(flags));
  expect(cli('--version').stdout.trim()).toBe(
    JSON.parse(readFileSync(path.join(ROOT, 'package.json'), 'utf8')).version,
  );
});

(process.platform === 'win32' ? describe.skip : describe)('in a shell', () => {
  test('a long report reaches a slow reader whole', () => {
    const rows = Array.from({ length: 3000 }, (_, code) => `c${code},c${code}\n`);
    const cwd = folderWith({ 'new.csv': `y_true,y_pred\n${rows.join('')}` });
    const line = `"${process.execPath}" "${CLI}" check new.csv --positive-class c1 --format json | (sleep 1; cat)`;
    const { stdout } = spawnSync('bash', ['-c', line], { cwd, encoding: 'utf8', maxBuffer: 1 << 28 });
    expect(stdout.length).toBeGreaterThan(200_000);
    expect(JSON.parse(stdout).candidate.rows).toBe(3000);
  });

  test('a baseline can be a pipe', () => {
    const line = `"${process.execPath}" "${CLI}" check tree.csv --baseline <(cat logistic.csv) --positive-class nine`;
    expect(
      spawnSync('bash', ['-c', line], { cwd: path.join(ROOT, 'examples', 'digits'), encoding: 'utf8' }).stdout,
    ).toContain('0.921 to 0.554');
  });
});
