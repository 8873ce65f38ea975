import path from 'node:path';
import { expect, test } from '@jest/globals';
import { evaluate } from '../../src/index.js';
import { check, csv, refusal } from '../support/evaluate.js';
import { fixture, ROOT } from '../support/folders.js';
import { jsonl } from '../support/judging.js';

// The rows of the fixtures.
const ROWS = ['ab/ab', 'a/', '/b', 'bc/c', 'c/c', 'a/ac'].map((row) => row.split('/').map((labels) => [...labels]));
const SETTINGS = { positiveClass: undefined, metric: 'micro-f1' };
const ABC = { labelColumns: ['a', 'b', 'c'] };
const SUFFIXED = 'a_true,b_true,c_true,a_pred,b_pred,c_pred';

const quoted = (text) => `"${text.replaceAll('"', '""')}"`;
const list = (labels) => quoted(JSON.stringify(labels));
const flags = (labels, yes = 1, no = 0) => [...'abc'].map((label) => (labels.includes(label) ? yes : no));
const places = (labels) => labels.map((label) => 'abc'.indexOf(label));
const joined = (mark) => (labels) => quoted(labels.join(mark));
const table = (header, line) =>
  csv(
    header,
    ROWS.map(([truth, predicted], at) => line(truth, predicted, at)),
  );
const pairs = (ofTruth, ofAnswer = ofTruth) =>
  table('y_true,y_pred', (truth, said, at) => `${ofTruth(truth, at)},${ofAnswer(said, at)}`);
const saved = (name) => ({ [name]: fixture(`label-sets/${name}`) });
const bracketed = (labels) => quoted(`[${labels.join(', ')}]`);

const FORMS = {
  ...Object.fromEntries(
    ['arrays.csv', 'numpy-lists.csv', 'numpy-tuples.csv', 'tuples.csv', 'lists.parquet']
      .concat('indicators.csv', 'indicators.parquet', 'indicators.npz')
      .map((name) => [name, [saved(name)]]),
  ),
  'JSON lines': [jsonl(ROWS.map(([truth, said]) => ({ y_true: truth, y_pred: said.length > 0 ? said : null })))],
  'JSON in cells': [pairs(list)],
  'a label said twice': [pairs(list, (labels) => list([...labels, ...labels.map((label) => label.toUpperCase())]))],
  'mapped labels': [pairs(list, (labels) => list(places(labels))), { labelMap: ['0=a', '1=b', '2=c'] }],
  ...Object.fromEntries(
    [...'|;,+'].map((mark) => [`joined by ${mark}`, [pairs(joined(mark)), { labelSeparator: mark }]]),
  ),
  'joined by a space': [pairs(joined(' ')), { labelSeparator: 'space' }],
  'numbers joined by commas': [pairs((labels) => quoted(places(labels).join())), { labelSeparator: ',' }],
  "Spark's lists": [pairs(bracketed), { labelSeparator: ',' }],
  'lists beside joined answers': [pairs(list, joined('|')), { labelSeparator: '|' }],
  'two files of one column, with blank lines': [
    table('y_pred', (_, said) => said.join(' ')),
    { labelSeparator: 'space', truthFile: table('y_true', joined(' ')) },
  ],
  'numbers beside indicators': [
    pairs(
      (labels) => list(places(labels)),
      (labels) => list(flags(labels)),
    ),
  ],
  'indicators beside scores': [
    pairs(
      (labels) => list(flags(labels)),
      (labels) => list(flags(labels, 0.8, 0.2)),
    ),
  ],
  'lists beside score columns': [
    table('y_true,prob_a,prob_b,prob_c', (truth, said) => `${list(truth)},${flags(said, 0.8, 0.2)}`),
  ],
  'suffixed columns': [table(SUFFIXED, (truth, said) => `${flags(truth, 'True', 'False')},${flags(said)}`), ABC],
  'scores at the threshold': [
    table(SUFFIXED, (truth, said) => `${flags(truth)},${flags(said, 0.3, 0.2)}`),
    { ...ABC, threshold: 0.3 },
  ],
  'columns in a truth file': [
    table('id,c,b,a', (_, said, at) => `r${at},${flags(said, 0.9, 0.1).reverse()}`),
    { ...ABC, truthFile: table('id,text,a,b,c', (truth, _, at) => `r${at},hello,${flags(truth)}`) },
  ],
};

function expectTheSixRows({ value, candidate }) {
  expect([value, candidate.accuracy, candidate.rows]).toEqual([10 / 14, 2 / 6, 6]);
  expect(candidate.classes.map(({ support }) => support)).toEqual([3, 2, 2]);
}

test.each(Object.entries(FORMS))('reads %s', async (_, [content, options]) => {
  expectTheSixRows(await check(content, { ...SETTINGS, ...options }));
});

test.each(['predicted.npy', 'scores.npy'])('reads the matrix %s', async (name) => {
  const [predictions, truthFile] = [name, 'truth.npy'].map((file) =>
    path.join(ROOT, '__tests__/fixtures/label-sets', file),
  );
  expectTheSixRows(await evaluate({ ...SETTINGS, predictions, truthFile }));
});

test('a row with no label on either side is an exact match', async () => {
  const { candidate } = await check('y_true,y_pred\na|b,a\n,\n\nb,b\n,\n', { ...SETTINGS, labelSeparator: '|' });
  expect(candidate).toMatchObject({ rows: 4, accuracy: 0.75 });
});

test('the first row with two labels may come late', async () => {
  const early = jsonl([
    { y_true: ['a'], y_pred: ['a'] },
    { y_true: ['b'], y_pred: ['a'] },
  ]).repeat(30_000);
  const { value, candidate } = await check(early + jsonl([{ y_true: ['a', 'c'], y_pred: ['c'] }]), SETTINGS);
  expect([candidate.rows, value]).toEqual([60_001, 60_002 / 120_003]);
});

test('a label in a list may look joined', async () => {
  const labels = ['arts', 'crafts', 'arts crafts', 'arts, crafts'];
  const { candidate } = await check(jsonl([{ y_true: labels, y_pred: labels }]).repeat(2), SETTINGS);
  expect(candidate.classes).toHaveLength(4);
});

test('an unknown label makes a non-answer, and an empty list does not', async () => {
  const file = pairs(list, (labels, at) => list(at === 0 ? [...labels, 'z'] : labels));
  const { gates } = await check(file, { ...SETTINGS, rules: 'non-answers <= 0' });
  expect(gates[0].checks).toMatchObject([{ outcome: 'failed', candidate: 1 / 6 }]);
});

test('a row broke if it has a wrong label that was right', async () => {
  const file = (...answers) => jsonl(answers.map((said) => ({ y_true: ['a', 'b'], y_pred: [...said] })));
  const { comparison } = await check(file('a', 'b', 'ab', 'a'), { ...SETTINGS, baseline: file('ab', 'a', 'a', 'a') });
  expect(comparison).toMatchObject({ broken: 2, fixed: 2 });
});

const odd = (cell) => (labels, at) => (at === 3 ? cell : list(labels));

test.each([
  [pairs(joined('|')), {}, /line 2: .*multi-label.*`label-separator` to `\|`/],
  [`${pairs(joined(' '))}b,b\n`, {}, /line 2: .*multi-label.*`label-separator` to `space`/],
  ['y_true,y_pred\n"0,1",1\n1,1\n0,0\n', {}, /multi-label.*`label-separator` to `,`/],
  [pairs(bracketed), {}, /line 2: .*`label-separator` to `,`/],
  [pairs((labels) => flags(labels).join(' ')), {}, /line 2: .*`label-separator` to `space`/],
  [pairs((labels) => quoted(`tensor([${flags(labels)}])`)), {}, /line 2: .*is a list/],
  [pairs((labels) => quoted(`c("x", "${labels}")`)), {}, /line 2: .*is a list/],
  [pairs(list, joined('|')), {}, /line 2: the prediction .*`label-separator` to `\|`/],
  [pairs(odd('b|c'), list), {}, /line 5: .*joins other labels/],
  [pairs(odd(quoted('["b", "c')), list), {}, /line 5: .*cut off/],
  [pairs((labels, at) => list(flags(labels).slice(Number(at === 3)))), {}, /line 5: .*does not have 3/],
  [pairs((labels) => list(flags(labels).slice(1))), {}, /two items of 0 or 1/],
  [
    table(SUFFIXED, (truth, said, at) => `${flags(truth, 1, at === 2 ? -1 : 0)},${flags(said)}`),
    ABC,
    /line 4: .*not 0 or 1/,
  ],
  [table(SUFFIXED, (truth, said, at) => `${flags(truth)},${flags(said, 1, at === 2 ? '' : 0)}`), ABC, /line 4: /],
  [table(SUFFIXED, (truth, said) => `${flags(truth)},${flags(said, 3, -3)}`), ABC, /`threshold`/],
  [
    table('y_true,y_pred,n', (truth, said) => `${list(truth)},${list(said)},3`),
    { countColumn: 'n' },
    /not supported with multi-label/,
  ],
  [pairs(list), { metric: 'mcc' }, /multi-label data does not define/],
  [pairs(list), { metric: 'balanced-accuracy' }, /multi-label data does not define/],
])('refuses what cannot be read as sets: %#', async (content, options, message) => {
  expect(await refusal(content, { ...SETTINGS, ...options })).toMatch(message);
});
