import { readFileSync } from 'node:fs';
import path from 'node:path';
import { Validator } from '@cfworker/json-schema';
import { describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { keysFor, modelsOf, parseConfig } from '../../src/settings/config.js';
import { parseSettings, parseTable } from '../../src/settings/parse.js';
import { ACTION_SETTINGS, SETTINGS } from '../../src/settings/table.js';
import { ROOT } from '../support/folders.js';

const read = (file) => readFileSync(path.join(ROOT, file), 'utf8');

async function settingsIn(text, given = {}) {
  return modelsOf(await parseConfig(text, 'f1-gate.yml'), given).models.map((model) => ({
    ...parseSettings(keysFor(SETTINGS, model)),
    ...parseTable(ACTION_SETTINGS, keysFor(ACTION_SETTINGS, model)),
  }));
}

test.each(['1.10', 'no', '007', 'null', '1e3', 'True', '0x1F'])(
  'the label and the name %s stay as typed',
  async (text) => {
    expect(await settingsIn(`models:\n  ${text}:\n    positive-class: ${text}`)).toMatchObject([
      { name: text, positiveClass: text },
    ]);
  },
);

test.each([
  'slice-by: [a, b]',
  'slice-by:\n  - a\n  - b',
  'slice-by: |\n  a\n\n  b\n',
  '\ufeffslice-by:\r\n  - a\r\n  - b\r\n',
  'show-columns: &both [a, b]\nslice-by: *both',
])('%j is a list', async (text) => {
  expect(await settingsIn(text)).toMatchObject([{ sliceBy: ['a', 'b'] }]);
});

test('a model wins over the top level and what is given over both, but paths add up', async () => {
  const text = `
tolerance: 0.1
positive-class: x
slice-by: [region]
paths: [lock]
models:
  2: { tolerance: 0.2, positive-class: '', slice-by: [], paths: [two/**] }
  1:
`;
  expect(await settingsIn(text, { tolerance: '', sliceBy: [], name: ' ' })).toMatchObject([
    { name: '2', tolerance: 0.2, positiveClass: undefined, sliceBy: [], paths: ['lock', 'two/**'] },
    { name: '1', tolerance: 0.1, positiveClass: 'x', sliceBy: ['region'], paths: [] },
  ]);
  expect(await settingsIn(text, { name: '1', tolerance: '0', sliceBy: ['age'], paths: ['more'] })).toMatchObject([
    { name: '1', tolerance: 0, sliceBy: ['age'], paths: [] },
  ]);
  expect(await settingsIn(text, { name: '2', paths: ['more'] })).toMatchObject([{ paths: ['lock', 'two/**', 'more'] }]);
  expect(await settingsIn('paths: [lock]', { paths: ['more'] })).toMatchObject([{ paths: ['lock', 'more'] }]);
});

test.each([
  ['metric: f1\ntolerence: 0.1', 2, 'Did you mean `tolerance`?'],
  ['positive_class: a', 1, 'Did you mean `positive-class`?'],
  ['positiveClass: a', 1, 'Did you mean `positive-class`?'],
  ['model:\n  a: {}', 1, 'Did you mean `models`?'],
  ['constructor: a', 1, 'is no setting. The settings are'],
  ['models:\n  a:\n    rule: x', 3, 'Did you mean `rules`?'],
  ...['accept', 'token', 'command', 'config', 'against'].flatMap((key) => [
    [`${key}: true`, 1, `\`${key}\` cannot be set`],
    [`models:\n  a:\n    ${key}: true`, 3, `\`${key}\` cannot be set`],
  ]),
  ['metric: f1\nmetric: recall', 2, 'twice'],
  ['models:\n  a: {}\n  a: {}', 3, 'twice'],
  ['models:\n  a: {}\n  A: {}', 3, 'letter case'],
  ['models:\n  a: { name: b }', 2, 'Leave out `name`'],
  ['name: a\nmodels:\n  a: {}', 1, 'Leave out `name`'],
  ['models:\n  a:\n    models: {}', 3, 'top level'],
  ['models:', 1, 'must hold names'],
  ['models:\n  - a', 2, 'must hold names'],
  ['models:\n  a: a.csv', 2, 'must hold names'],
  [`models:\n  ${'a'.repeat(61)}: {}`, 2, 'at most 60'],
  ['truth-column: #3', 1, 'lacks a value. Put quotes'],
  ['metric: f1\npredictions: *.csv', 2, 'Put quotes'],
  ['paths:\n  - !docs/**', 2, 'Put quotes'],
  ['paths:\n  - **/a.py', 2, 'Put quotes'],
  ['label-map:\n  LABEL_1: fraud', 2, '`from=to`'],
  ['rules: &loop [*loop]', 1, 'nested'],
  ['tolerance: [0, 1]', 1, 'takes one value'],
  ['- a', 1, 'must hold settings'],
  ['metric: f1\n---\nmetric: f1', 2, 'second YAML document'],
  ['models:\n\ta: {}', 2, 'not valid YAML'],
])('%j is refused', async (text, line, words) => {
  const error = await parseConfig(text, 'my.yml').catch((thrown) => thrown);
  expect(error).toMatchObject({ code: 'bad-setting', message: expect.stringContaining(words) });
  expect(error.message).toMatch(new RegExp(`^\`my.yml\`, line ${line}: `));
});

test('action.yml has no default that could win over the file', () => {
  const inputs = Object.entries(parse(read('action.yml')).inputs);
  expect(inputs.filter(([, input]) => 'default' in input).map(([name]) => name)).toEqual(['token']);
  expect(Object.fromEntries(inputs).metric.description).toContain('Default: `f1`.');
});

describe('the schema and the parser', () => {
  const validator = new Validator(JSON.parse(read('f1-gate.schema.json')), { defaultDraft: '7' });
  const opinions = async (text) => [
    validator.validate(parse(text)).valid,
    await settingsIn(text).then(
      () => true,
      () => false,
    ),
  ];

  test.each([
    ...[...read('docs/config.md').matchAll(/```yaml\n(.*?)```/gs)].map(([, text]) => text),
    '# nothing yet',
    'name: a\npositive-class: 1\nthreshold: -2\nmax-drift: off\nrow-details: auto\ncomment: never',
    "positive-class: true\ncase-sensitive: true\ntolerance: '0.1'\nrules: recall >= 0.5",
    "confidence: 0.9\nmodels:\n  a:\n  b: { confidence: '', rules: [] }",
  ])('both take %j', async (text) => {
    expect(await opinions(text)).toEqual([true, true]);
  });

  test.each([
    'tolerence: 0.1',
    'tolerance: much',
    'tolerance: [0]',
    'comment: sometimes',
    'case-sensitive: yes',
    'accept: true',
    'token: abc',
    'baseline:',
    'rules: [{ recall: 0.5 }]',
    'models: {}',
    'models: [a]',
    'models: { a: { name: b } }',
    'models: { a: { command: plan } }',
    'name: a\nmodels: { a: {} }',
  ])('both refuse %j', async (text) => {
    expect(await opinions(text)).toEqual([false, false]);
  });
});
