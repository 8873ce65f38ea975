// broken.csv and fixed.csv, as a person gets them from the run's artifact.
import { readdirSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { unzipSync } from 'fflate';
import Papa from 'papaparse';
import { csv } from '../support/evaluate.js';
import { emptyRepository } from '../support/repository.js';

async function change(before, after, inputs = {}, { files, ...options } = {}) {
  const repo = await emptyRepository(options);
  repo.inputs = files ? inputs : { ...repo.inputs, ...inputs };
  await repo.run(await repo.push({ files }), before);
  const pull = await repo.openPull();
  const run = await repo.run(await repo.pullEvent(pull), after);
  const uploaded = unzipSync(repo.state.artifacts.findLast(({ name }) => name.startsWith('f1-gate.report.')).bytes);
  const rowsIn = (name) => Papa.parse(Buffer.from(uploaded[name]).toString(), { skipEmptyLines: true }).data;
  return { ...run, repo, pull, uploaded, rowsIn };
}

const range = (from, to) => Array.from({ length: to - from }, (_, at) => from + at);
const label = (isNine) => (isNine ? 'nine' : 'other');
const HEAD = ['id', 'truth', 'baseline', 'candidate'];
/** 600 rows, of which those from `from` up to `to` are wrong. */
const model = (from, to, stem = 'r') =>
  csv(
    'id,y_true,y_pred,region,text',
    range(0, 600).map(
      (at) =>
        `${stem}${at},${label(at % 2)},${label((at % 2) ^ (at >= from && at < to))},zone${at % 3},"${stem}é, ""${at}""\nend"`,
    ),
  );
const DETAILS = { 'slice-by': 'region', 'show-columns': 'text' };

test('they hold every row, with its slices and shown columns', async () => {
  const { rowsIn } = await change(model(0, 130), model(120, 400), DETAILS);
  const row = (isBroken) => (at) => {
    const [right, wrong] = [label(at % 2), label(1 - (at % 2))];
    return [`r${at}`, right, ...(isBroken ? [right, wrong] : [wrong, right]), `zone${at % 3}`, `ré, "${at}"\nend`];
  };
  expect(rowsIn('broken.csv')).toEqual([[...HEAD, 'region', 'text'], ...range(130, 400).map(row(true))]);
  expect(rowsIn('fixed.csv')).toEqual([[...HEAD, 'region', 'text'], ...range(0, 120).map(row(false))]);
});

test('a row keeps its own cells when rows were added and shuffled', async () => {
  const file = (...rows) => csv('id,y_true,y_pred,region,text', rows);
  const same = range(0, 20).map((at) => `s${at},nine,nine,north,same`);
  const { rowsIn } = await change(
    file('a,other,other,south,mine', ...same),
    file('new,other,nine,east,added', ...same, 'a,other,nine,south,mine'),
    DETAILS,
  );
  expect(rowsIn('broken.csv').slice(1)).toEqual([['a', 'other', 'other', 'nine', 'south', 'mine']]);
  expect(rowsIn('fixed.csv')).toEqual([[...HEAD, 'region', 'text']]);
});

test('label sets are written whole', async () => {
  const file = (first, second) => csv('id,y_true,y_pred', [`a,bug|docs,${first}`, `b,docs,${second}`, 'c,bug,bug']);
  const { rowsIn } = await change(file('bug|docs', ''), file('bug', 'docs'), {
    'positive-class': 'bug',
    'label-separator': '|',
  });
  expect(rowsIn('broken.csv')).toEqual([HEAD, ['a', 'bug, docs', 'bug, docs', 'bug']]);
  expect(rowsIn('fixed.csv')).toEqual([HEAD, ['b', 'docs', '', 'docs']]);
});

test('with repeats, a row is listed once, and only if most of them changed', async () => {
  const seeds = (...wrong) => Object.fromEntries(wrong.map((ends, seed) => [`runs/${seed}.csv`, model(...ends)]));
  const { rowsIn, report } = await change(seeds([0, 2], [0, 2], [0, 0]), seeds([0, 0], [10, 160], [10, 200]), {
    predictions: 'runs',
    'repeat-column': '#file',
  });
  expect(report.comparison).toMatchObject({ broken: 150, fixed: 2 });
  expect(rowsIn('broken.csv').slice(1)).toEqual(
    range(10, 160).map((at) => [`r${at}`, label(at % 2), label(at % 2), label(1 - (at % 2))]),
  );
  expect(rowsIn('fixed.csv').slice(1)).toEqual([
    ['r0', 'other', 'nine', 'other'],
    ['r1', 'nine', 'other', 'nine'],
  ]);
});

test('each of several models has its own', async () => {
  const config = 'positive-class: nine\nmodels:\n  a: { predictions: a.csv }\n  b: { predictions: b.csv }\n';
  const { rowsIn } = await change(
    { 'a.csv': model(0, 1), 'b.csv': model(0, 110) },
    { 'a.csv': model(0, 151), 'b.csv': model(0, 5) },
    {},
    { files: { 'f1-gate.yml': config } },
  );
  const counts = ['broken.a', 'fixed.a', 'broken.b', 'fixed.b'].map((stem) => rowsIn(`${stem}.csv`).length - 1);
  expect(counts).toEqual([150, 0, 0, 105]);
});

test('a formula stays text in a spreadsheet, and a number stays a number', async () => {
  const formulas = ['=A1', '+A1', '-A1', '@SUM(A1)', '-1+A1', '=A1\n2', '-1\n=A1'];
  const numbers = ['-1', '+2', '-0.5', '-.5', '-1e-05', '-1.5E+3'];
  const cells = [...formulas, ...numbers];
  const file = (answer) =>
    csv('id,y_true,y_pred,=note', ['r,1,1,x', ...cells.map((cell, at) => `=B${at},-1,${answer},"${cell}"`)]);
  const { rowsIn } = await change(file(-1), file(1), { 'positive-class': '1', 'show-columns': '=note' });
  expect(rowsIn('broken.csv')).toEqual([
    [...HEAD, "'=note"],
    ...cells.map((cell, at) => [`'=B${at}`, '-1', '-1', '1', formulas.includes(cell) ? `'${cell}` : cell]),
  ]);
});

test.each([
  ['on', true],
  ['off', false],
])('they exist, and an upload names a row, only with row details (%s)', async (_, isPrivate) => {
  const file = (to, answer) => `${model(0, to, 'zqzq')}zqzq-last,nine,${answer},zqzq-zone,zqzq\n`;
  const { repo, pull, outputs, status } = await change(file(10, 'nine'), file(200, 'zqzq-junk'), DETAILS, {
    isPrivate,
  });
  expect(status).toBe('fail');
  expect(readdirSync(outputs['report-dir']).filter((name) => name.endsWith('.csv'))).toHaveLength(isPrivate ? 2 : 0);
  const files = repo.state.artifacts.flatMap(({ name, bytes }) =>
    name.endsWith('.html') ? [['page', bytes]] : Object.entries(unzipSync(bytes)),
  );
  const telling = [...files, ['comment', (await repo.comments(pull))[0].body]]
    .filter(([, bytes]) => Buffer.from(bytes).includes('zqzq'))
    .map(([name]) => name);
  expect(repo.state.artifacts).toHaveLength(6);
  expect(telling).toEqual(isPrivate ? expect.arrayContaining(['page', 'broken.csv', 'report.json', 'comment']) : []);
});
