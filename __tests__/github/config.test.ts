import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { STORE } from '../support/github.js';
import { ALL_PERMISSIONS } from '../support/layer.js';
import { emptyRepository, withErrors } from '../support/repository.js';

const [GOOD, BAD] = [withErrors(40), withErrors(80)];
const BOTH = { 'a.csv': GOOD, 'b.csv': GOOD };
const twoModels = (a = '', b = '') =>
  `positive-class: nine\nmodels:\n  a: { predictions: a.csv, ${a} }\n  b: { predictions: b.csv, ${b} }\n`;
const statusesOf = ({ report }) => Object.fromEntries(report.results.map(({ name, status }) => [name, status]));
const count = (repo, pattern) => repo.state.requests.filter((request) => pattern.test(request)).length;

async function configured(config = twoModels(), inputs = {}) {
  const repo = await emptyRepository();
  repo.inputs = { upload: false, ...inputs };
  const files = { [inputs.config ?? 'f1-gate.yml']: config, 'a/model.py': '1', 'b/model.py': '1' };
  const first = await repo.run(await repo.push({ files }), BOTH);
  const propose = async (changed, options) => {
    const pull = await repo.openPull({ files: changed, ...options });
    return { pull, event: await repo.pullEvent(pull) };
  };
  return { repo, first, propose };
}

test('the file is read from the tested commit, and inputs win', async () => {
  const config = 'predictions: a.csv\npositive-class: nine\nname: a\ntolerance: 0.2\ncomment: never\n';
  const { repo, propose } = await configured(config);
  const { pull, event } = await propose();
  const files = { 'a.csv': BAD, 'f1-gate.yml': 'tolerance: 0' };
  expect((await repo.run(event, files)).report).toMatchObject({ name: 'a', status: 'pass', tolerance: 0.2 });
  expect(await repo.comments(pull)).toEqual([]);
  expect((await repo.run(event, files, { tolerance: 0 })).status).toBe('fail');
  expect(await repo.run(event, files, { config: 'gate.yml' })).toMatchObject({
    exit: 1,
    log: expect.stringMatching(/`gate.yml`, but the commit `\w+` has no such file/),
  });
});

test('models share one listing, one download, one commit and one comment, and upload a snapshot each', async () => {
  const { repo, propose } = await configured(`artifact: out\n${twoModels()}`, { upload: true });
  const push = await repo.push();
  repo.upload(push, 'out', BOTH);
  repo.state.requests.length = 0;
  await repo.run(push, {}, { 'wait-minutes': 0 });
  expect([`runs/${push.run}/artifacts`, '/zip$', 'POST /git/commits'].map((text) => count(repo, RegExp(text)))).toEqual(
    [1, 1, 1],
  );
  expect(Object.keys(await repo.stored())).toEqual(expect.arrayContaining(['a.json', 'a.svg', 'b.json', 'b.svg']));

  const { pull, event } = await propose();
  repo.upload(event, 'out', { ...BOTH, 'b.csv': BAD });
  const run = await repo.run(event);
  expect([run.exit, run.status, statusesOf(run)]).toEqual([1, 'fail', { a: 'pass', b: 'fail' }]);
  expect(await repo.comments(pull)).toMatchObject([{ body: expect.stringMatching(/^.*\n#.*\n\n\| Model/) }]);
  expect(readdirSync(run.outputs['report-dir']).sort().slice(0, 2)).toEqual([
    'baseline.a.snapshot',
    'baseline.b.snapshot',
  ]);
  const uploads = repo.state.artifacts.filter(({ run: id, name }) => id === event.run && name.includes('.snapshot.'));
  expect(uploads.map(({ name }) => name.split('.')[2]).sort()).toEqual(['a', 'b']);
  expect(uploads[0].bytes.length).not.toBe(uploads[1].bytes.length);
});

test.each(['tolerance: much', 'wait-minutes: long', 'paths: [typo/**]', 'truth-column: nothing'])(
  'a model with `%s` hides neither the verdict nor the record of another',
  async (mistake) => {
    const { repo, first } = await configured(twoModels(mistake));
    expect([first.exit, first.status, statusesOf(first)]).toEqual([1, 'error', { a: 'error', b: 'no-baseline' }]);
    expect([await repo.recorded('a'), await repo.recorded('b')]).toMatchObject([[], [{ value: 0.9 }]]);
  },
);

test('nor does a damaged index', async () => {
  const { repo } = await configured();
  await repo.push({ branch: STORE, files: { 'a.json': '{' } });
  const run = await repo.run(await repo.tag('v1'), BOTH, { record: true });
  expect(statusesOf(run).a).toBe('error');
  expect(await repo.recorded('b')).toHaveLength(2);
});

test('a tag that one model blocks is released for none, in one commit', async () => {
  const { repo } = await configured();
  await repo.run(await repo.tag('v1'), BOTH);
  await repo.push();
  repo.state.requests.length = 0;
  expect(statusesOf(await repo.run(await repo.tag('v2'), { ...BOTH, 'a.csv': BAD }))).toEqual({ a: 'fail', b: 'pass' });
  const stored = await repo.stored();
  expect(['a.json', 'b.json'].map((name) => JSON.parse(stored[name]).failedTags)).toEqual([['v2'], ['v2']]);
  expect(count(repo, /POST \/git\/commits/)).toBe(1);
});

test('each model has its own `fail-on-regression`', async () => {
  const { repo, propose } = await configured(twoModels('fail-on-regression: false'));
  const { event } = await propose();
  expect(await repo.run(event, { ...BOTH, 'a.csv': BAD })).toMatchObject({ exit: 0, status: 'fail' });
  expect(await repo.run(event, { ...BOTH, 'b.csv': BAD })).toMatchObject({ exit: 1, status: 'fail' });
});

test('predictions that are there are judged, and a skip brings an old comment up to date', async () => {
  const { repo, propose } = await configured(twoModels('paths: [a/**]', 'paths: [b/**]'));
  const { pull, event } = await propose({ 'README.md': 'Words.' });
  expect(statusesOf(await repo.run(event, { 'a.csv': BAD }))).toEqual({ a: 'fail', b: 'skipped' });
  expect(await repo.run(event)).toMatchObject({ exit: 0, status: 'skipped' });
  expect(await repo.comments(pull)).toMatchObject([{ body: expect.stringContaining('2 were skipped') }]);
  expect(await repo.run(event, {}, { name: 'b' })).toMatchObject({ exit: 0, report: { name: 'b', status: 'skipped' } });
  expect(await repo.comments(pull)).toHaveLength(1);
  expect(statusesOf(await repo.run(await repo.pushTo(pull, { files: { 'b/model.py': '2' } })))).toEqual({
    a: 'skipped',
    b: 'error',
  });
});

test('a model without paths of its own is always needed, whatever the top level lists', async () => {
  const { repo, propose } = await configured(`paths: [f1-gate.yml]\n${twoModels('', 'paths: [b/**]')}`);
  const { event } = await propose({ 'a/model.py': '2' });
  expect((await repo.run(event, {}, { command: 'plan' })).outputs.models).toBe('["a"]');
  const run = await repo.run(event);
  expect([run.exit, statusesOf(run)]).toEqual([1, { a: 'error', b: 'skipped' }]);
});

test('a plan only reads contents, and leaves a model with a mistake to the gate', async () => {
  const { repo, propose } = await configured(twoModels('paths: [a/**]', 'paths: [typo/**]'));
  const { event } = await propose({ 'README.md': 'Words.' });
  repo.state.permissions = { contents: 'read' };
  repo.state.requests.length = 0;
  const { exit, outputs, log } = await repo.run(event, {}, { command: 'plan' });
  expect({ exit, outputs, log }).toEqual({
    exit: 0,
    outputs: { models: '["b"]' },
    log: expect.stringMatching(/::warning::.*typo/),
  });
  expect(count(repo, /^(?!GET)|\/(issues|pulls|actions)\//)).toBe(0);
});

test('renaming a recorded model fails until it is accepted', async () => {
  const { repo, propose } = await configured();
  const { pull, event } = await propose({ 'f1-gate.yml': twoModels().replace('  b:', '  c:') });
  const run = await repo.run(event, BOTH);
  expect([run.exit, statusesOf(run)]).toEqual([1, { a: 'pass', c: 'no-baseline', b: 'fail' }]);
  repo.label(pull, 'accept-regression:b');
  expect(await repo.run(event, BOTH)).toMatchObject({ exit: 0, status: 'accepted' });
});

test('so does deleting the file', async () => {
  const { repo } = await configured();
  const [{ sha: treeOf }] = (await repo.api('GET', `/git/commits/${await repo.tip()}`)).parents;
  const event = await repo.pushTo(await repo.openPull(), { treeOf });
  const run = await repo.run(event, BOTH, { predictions: 'a.csv', 'positive-class': 'nine' });
  expect(statusesOf(run)).toEqual({ model: 'no-baseline', a: 'fail', b: 'fail' });
});

test.each([twoModels(), 'name: a\npredictions: a.csv\npositive-class: nine\n'])(
  'a mistake in the file reaches the comment, which its repair replaces',
  async (config) => {
    const { repo, propose } = await configured(config);
    const { pull, event } = await propose({ 'f1-gate.yml': `tolerence: 1\n${config}` });
    expect((await repo.run(event, BOTH)).exit).toBe(1);
    expect(await repo.comments(pull)).toMatchObject([{ body: expect.stringMatching(/line 1.*tolerence/) }]);
    await repo.run(await repo.pushTo(pull, { files: { 'f1-gate.yml': config } }), BOTH);
    expect(await repo.comments(pull)).toMatchObject([{ body: expect.not.stringContaining('tolerence') }]);
  },
);

test("a model's own label runs the gate again, though another model has an error", async () => {
  const { repo, propose } = await configured(twoModels('accept-label: a-may-drop'));
  const { pull, event } = await propose();
  expect(statusesOf(await repo.run(event, { 'a.csv': BAD }))).toEqual({ a: 'fail', b: 'error' });
  const payload = { action: 'labeled', label: { name: 'a-may-drop' }, pull_request: pull };
  const labelled = {
    ...repo.event('pull_request', event.sha, event.ref, payload),
    workflow: '.github/workflows/label.yml',
  };
  repo.state.permissions = { actions: 'write', contents: 'read' };
  await repo.run(labelled, {}, { command: 'rerun' });
  expect(repo.state.reruns).toMatchObject([{ jobs: ['gate'] }]);
});

test.each([{}, { config: 'ml/gate.yml' }])(
  'the fork poster writes the comment that the gate would, with %j',
  async (inputs) => {
    const { repo, propose } = await configured(twoModels('', 'paths: [b/**]'), inputs);
    const { pull, event } = await propose({}, { fork: true });
    const folder = (await repo.run(event, { 'a.csv': BAD })).outputs['report-dir'];
    repo.upload(
      event,
      'report',
      Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(path.join(folder, name))])),
    );
    const { sha, ref, repo: fork } = pull.head;
    const finished = {
      id: event.run,
      event: 'pull_request',
      conclusion: 'failure',
      head_sha: sha,
      head_branch: ref,
      head_repository: fork,
    };
    repo.inputs = {};
    repo.state.permissions = { ...ALL_PERMISSIONS, contents: 'none' };
    const second = repo.event('workflow_run', await repo.tip(), 'refs/heads/main', { workflow_run: finished });
    expect(await repo.run(second, {}, { artifact: 'report' })).toMatchObject({ exit: 0, status: 'fail' });
    expect(await repo.comments(pull)).toMatchObject([
      { body: expect.stringMatching(/1 failed and 1 was skipped[^]*own run/) },
    ]);
  },
);
