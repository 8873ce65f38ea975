import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { render } from '../../src/index.js';
import { worstStatus } from '../../src/report/models.js';
import { cli } from '../support/cli.js';
import { digits } from '../support/folders.js';

const FILES = { 'good.csv': digits('logistic'), 'bad.csv': digits('tree') };
const run = (args, config, files = {}) => cli(args, { ...FILES, 'f1-gate.yml': config, ...files });
const json = (args, config, files) => {
  const { exit, stdout } = run(`${args} --format json`, config, files);
  return { exit, ...JSON.parse(stdout) };
};

const ONE = 'positive-class: nine\npredictions: bad.csv\nbaseline: good.csv\ntolerance: 0.5\nwait-minutes: unused\n';
const TWO = `positive-class: nine
models:
  up: { predictions: good.csv, baseline: bad.csv }
  down: { predictions: bad.csv, baseline: good.csv }
`;

describe('one model', () => {
  test('the file is read, and flags win', () => {
    expect(json('check', ONE)).toMatchObject({ exit: 0, status: 'pass', tolerance: 0.5 });
    expect(json('check --tolerance 0', ONE)).toMatchObject({ exit: 1, status: 'fail' });
    expect(json('check good.csv --name mine', ONE)).toMatchObject({ name: 'mine', comparison: { delta: 0 } });
  });

  test('--config replaces it, and its paths start at the working directory', () => {
    expect(json('check --config ci/other.yml', 'nonsense', { 'ci/other.yml': ONE })).toMatchObject({ status: 'pass' });
  });

  test('a flag can turn off a switch', () => {
    const files = { 'p.csv': 'y_true,y_pred\na,a\nb,b\na,A\n' };
    const config = 'case-sensitive: true\nmetric: accuracy';
    expect(json('check p.csv', config, files).value).toBeCloseTo(2 / 3);
    expect(json('check p.csv --case-sensitive=false', config, files).value).toBe(1);
  });

  test('record and compare pass over what they do not use', () => {
    const { exit, cwd } = run('record --out base', ONE);
    expect(exit).toBe(0);
    expect(JSON.parse(cli('check --baseline base --format json', cwd).stdout).comparison.delta).toBe(0);
    expect(json('compare bad.csv good.csv', `${ONE}slice-by: absent`).models[0].name).toBe('good');
  });
});

describe('several models', () => {
  test('all are gated, and --name picks one', () => {
    expect(json('check', TWO)).toMatchObject({
      exit: 1,
      status: 'fail',
      results: [
        { name: 'up', status: 'pass' },
        { name: 'down', status: 'fail' },
      ],
    });
    expect(json('check --tolerance 0.5', TWO)).toMatchObject({ exit: 0, status: 'pass' });
    expect(json('check --name up', TWO)).toMatchObject({ exit: 0, name: 'up', status: 'pass' });
    expect(run('record --name up --out base', TWO)).toMatchObject({ exit: 0, stderr: '' });
  });

  test("one's error hides no other's verdict, and shows no row where that is off", () => {
    const more = `  gone: { predictions: gone.csv }
  typo: { predictions: good.csv, tolerance: much }
  shy: { predictions: p.csv, row-details: false }
  open: { predictions: p.csv }
`;
    const files = { 'p.csv': 'id,y_true,y_pred\nsecret,nine,nine\nsecret,other,other\n' };
    const { exit, status, results } = json('check', TWO + more, files);
    expect([exit, status]).toEqual([2, 'error']);
    expect(results.map((result) => result.status)).toEqual(['pass', 'fail', 'error', 'error', 'error', 'error']);
    expect(results.slice(4).map(({ message }) => message.includes('secret'))).toEqual([false, true]);
  });

  test('the report starts with a table, and only what needs a look is open', async () => {
    const { stdout, cwd } = run('check', TWO);
    expect(stdout).toMatch(
      /^✘ Of 2 models, 1 failed and 1 passed\n\n +Model.*\n +down +fail +▼ 0.367 +0.554 +0.921.*\n +up +pass/,
    );
    const reports = json('check', TWO);
    const markdown = await render(reports, 'markdown');
    expect(markdown).toMatch(/^### ❌ .*\n\n\| Model/);
    const [open, folded] = markdown.split('<summary>The other models');
    expect([open, folded]).toEqual([expect.stringContaining('#### `down`'), expect.stringContaining('#### `up`')]);
    cli('check --format html --out r.html', cwd);
    const html = readFileSync(path.join(cwd, 'r.html'), 'utf8');
    expect(html.indexOf('<table')).toBeLessThan(html.indexOf('<h2'));
    expect(html).toBe(await render(reports, 'html'));
  });

  test('the status is the worst', () => {
    const order = ['error', 'fail', 'accepted', 'no-baseline', 'pass', 'skipped'];
    expect(order.map((_, at) => worstStatus(order.slice(at).reverse()))).toEqual(order);
  });
});

test.each([
  ['check --config gone.yml', ONE, '`gone.yml`, which does not exist'],
  ['check --config .', ONE, 'cannot be read'],
  ['check', 'tolerence: 1', '`f1-gate.yml`, line 1'],
  ['check --against main --baseline good.csv', ONE, 'Give only one'],
  ['record --out base --against main', ONE, 'does not use `--against`'],
  ['record --out base --name a', ONE, 'does not use `--name`'],
  ['compare --positive-class nine', 'predictions: [good.csv, bad.csv]', 'two or more'],
  ['check --name left', TWO, 'It has `up` and `down`'],
  ...['check good.csv', 'check --baseline good.csv', 'record --out base', 'compare good.csv bad.csv'].map((args) => [
    args,
    TWO,
    'Pick it with `--name`, from `up` and `down`',
  ]),
])('%s is refused', (args, config, words) => {
  expect(run(args, config)).toMatchObject({ exit: 2, stdout: '', stderr: expect.stringContaining(words) });
});
