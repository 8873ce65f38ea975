import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { cli } from '../support/cli.js';
import { ROOT } from '../support/folders.js';
import { BAD, emptyRepository, GOOD, pullRequest, recordedRepository, short } from '../support/repository.js';

const fromArtifact = { artifact: 'predictions', predictions: '' };

test('the main job: record, fail a drop with one comment, and turn it green', async () => {
  const repo = await emptyRepository();
  const first = await repo.run(await repo.push(), GOOD);
  expect(first).toMatchObject({
    exit: 0,
    status: 'no-baseline',
    log: expect.stringContaining('::warning::Nothing was compared'),
  });

  const pull = await repo.openPull();
  const opened = await repo.pullEvent(pull);
  repo.upload(opened, 'predictions', { 'predictions.csv': BAD });
  repo.state.requests.length = 0;
  const failed = await repo.run(opened, {}, fromArtifact);
  const [comment, ...others] = await repo.comments(pull);
  expect([failed.exit, others]).toEqual([1, []]);
  expect(comment.body).toMatch(/❌ F1 for `nine` fell from 0\.921 to 0\.554/);
  expect(failed.summary).toMatch(/fell from 0\.921 to 0\.554/);
  expect(failed.outputs).toMatchObject({
    status: 'fail',
    f1: String(46 / 83),
    precision: String(23 / 36),
    recall: String(23 / 47),
    'baseline-f1': String(82 / 89),
    delta: String(46 / 83 - 82 / 89),
    'comment-url': comment.html_url,
  });
  expect(repo.state.requests.length).toBeLessThanOrEqual(18);
  expect(readdirSync(failed.workspace)).toEqual([]);

  const fixed = await repo.pushTo(pull);
  repo.upload(fixed, 'predictions', { 'predictions.csv': GOOD });
  expect(await repo.run(fixed, {}, fromArtifact)).toMatchObject({ exit: 0, status: 'pass' });
  expect(await repo.comments(pull)).toMatchObject([{ id: comment.id, body: expect.stringContaining('✅') }]);
});

test('report-dir lets the CLI repeat the verdict', async () => {
  const { repo, event } = await pullRequest();
  const { outputs, report } = await repo.run(event, BAD);
  expect(readdirSync(outputs['report-dir']).sort()).toEqual([
    'baseline.snapshot',
    'broken.csv',
    'fixed.csv',
    'report.html',
    'report.json',
    'report.md',
  ]);
  const tree = path.join(ROOT, 'examples', 'digits', 'tree.csv');
  const repeated = cli(
    ['check', tree, '--baseline', 'baseline.snapshot', '--positive-class', 'nine', '--format', 'json'],
    outputs['report-dir'],
  );
  expect(JSON.parse(repeated.stdout)).toMatchObject({ status: 'fail', comparison: report.comparison });
});

test('report-dir holds no row keys once row details are off, whatever was stored', async () => {
  const { repo, event } = await pullRequest();
  const partsIn = async (inputs) => {
    // Without its first row, so that the keys are needed.
    const { outputs } = await repo.run(event, BAD.replace(/\n.*/, ''), inputs);
    return readFileSync(path.join(outputs['report-dir'], 'baseline.snapshot'), 'latin1').split('F1GATE\0').length - 1;
  };
  expect([await partsIn({}), await partsIn({ 'row-details': false })]).toEqual([2, 1]);
});

test('compares with the first parent of the test merge, not the stale base, and never records', async () => {
  const repo = await emptyRepository();
  await repo.run(await repo.push(), BAD);
  const pull = await repo.openPull();
  const improved = await repo.push();
  await repo.run(improved, GOOD);
  const event = await repo.pullEvent(pull);
  await repo.run(await repo.push(), BAD);
  expect(await repo.run(event, BAD, { record: true })).toMatchObject({
    status: 'fail',
    report: { origin: expect.stringContaining(short(improved.sha)) },
  });
  expect(await repo.recorded()).toHaveLength(3);
});

test.each([
  ['bad input', 'id,y_true,y_pred\n1,nine\n', {}, /line 2: found 2 cells/],
  ['a bad setting', GOOD, { tolerance: 'lots' }, /`tolerance` is `lots`/],
])('%s replaces the old verdict', async (_, predictions, inputs, message) => {
  const { repo, pull, event } = await pullRequest();
  await repo.run(event, GOOD);
  const run = await repo.run(await repo.pushTo(pull), predictions, { ...inputs, 'fail-on-regression': false });
  expect(run).toMatchObject({ exit: 1, status: 'error', summary: expect.stringMatching(message) });
  expect(run.log).not.toMatch(/\bat .*:\d+:\d+/);
  expect(await repo.comments(pull)).toMatchObject([{ body: expect.stringMatching(message) }]);
});

test('fail-on-regression: false reports without failing', async () => {
  const { repo, event } = await pullRequest();
  expect(await repo.run(event, BAD, { 'fail-on-regression': false })).toMatchObject({ exit: 0, status: 'fail' });
});

test('comment: never stays silent, and on-failure only mends its own failure', async () => {
  const { repo, pull, event } = await pullRequest();
  await repo.run(event, BAD, { comment: 'never' });
  await repo.run(event, GOOD, { comment: 'on-failure' });
  expect(await repo.comments(pull)).toEqual([]);
  await repo.run(event, BAD, { comment: 'on-failure' });
  await repo.run(event, GOOD, { comment: 'on-failure' });
  expect(await repo.comments(pull)).toMatchObject([{ body: expect.stringContaining('✅') }]);
});

test('each name has its own baseline and comment', async () => {
  const { repo, pull, event } = await pullRequest();
  expect((await repo.run(event, BAD)).status).toBe('fail');
  expect((await repo.run(event, BAD, { name: 'model --> (py 3.12)/..' })).status).toBe('no-baseline');
  expect((await repo.run(event, BAD, { name: 'other', 'require-baseline': true })).status).toBe('error');
  expect((await repo.comments(pull)).map(({ body }) => /^<!-- f1-gate:[\w~-]+ -->\n### (\S+)/.exec(body)[1])).toEqual([
    '❌',
    'ℹ️',
    '❌',
  ]);
});

describe('artifacts', () => {
  const [header, ...rows] = GOOD.trim().split('\n');
  const shard = (from, to) => ({
    'out.csv': [header, ...rows.slice(from, to), ''].join('\n'),
    'metrics.json': '{"loss": 1}',
  });

  test('are pooled by pattern, selected inside, and the newest of a name wins', async () => {
    const { repo, event } = await pullRequest();
    repo.upload(event, 'shard-1', { 'out.csv': BAD });
    repo.upload(event, 'shard-1', shard(0, 200));
    repo.upload(event, 'shard-2', shard(200));
    repo.upload({ run: 1 }, 'shard-3', { 'out.csv': BAD });
    expect((await repo.run(event, {}, { artifact: 'shard-*', predictions: 'out.csv' })).report).toMatchObject({
      status: 'pass',
      source: { files: ['shard-1/out.csv', 'shard-2/out.csv'] },
    });
  });

  test('may be unzipped, or hold the truth file', async () => {
    const { repo, event } = await pullRequest();
    repo.upload(event, 'p.csv', Buffer.from(BAD));
    repo.upload(event, 'both', {
      'truth.csv': GOOD.replace(/,[^,]*,[^,\n]*$/gm, ''),
      'p.csv': BAD.replace(/^([^,]*),[^,]*/gm, '$1'),
    });
    expect((await repo.run(event, {}, { artifact: 'p.csv', predictions: '' })).status).toBe('fail');
    expect(
      (await repo.run(event, {}, { artifact: 'both', predictions: '', 'truth-file': 'truth.csv' })).report.comparison
        .broken,
    ).toBe(30);
  });

  test('that are absent, expired or lead outside are errors', async () => {
    const { repo, event } = await pullRequest();
    repo.upload(event, 'old', { 'p.csv': GOOD }, { expired: true });
    repo.upload(event, 'outside', { '../p.csv': GOOD });
    for (const [artifact, message] of [
      ['predictions', /no artifact `predictions`. It has `old`/],
      ['old', /has expired/],
      ['outside', /damaged zip/],
    ]) {
      expect(await repo.run(event, {}, { artifact, predictions: '' })).toMatchObject({
        exit: 1,
        report: { message: expect.stringMatching(message) },
      });
    }
  });
});

describe('a baseline file', () => {
  test.each(['eval/base.csv', './eval', 'eval/*.csv'])(
    'that git tracks is read at the base commit: %s',
    async (baseline) => {
      const repo = await emptyRepository();
      await repo.push({ files: { 'eval/base.csv': GOOD } });
      const event = await repo.pullEvent(await repo.openPull({ files: { 'eval/base.csv': BAD } }));
      expect((await repo.run(event, { 'predictions.csv': BAD, 'eval/base.csv': BAD }, { baseline })).status).toBe(
        'fail',
      );
    },
  );

  test('may have a name that looks like a glob', async () => {
    const repo = await emptyRepository();
    await repo.push({ files: { 'base (1).csv': GOOD } });
    const files = { 'predictions.csv': BAD, 'base (1).csv': BAD };
    const event = await repo.pullEvent(await repo.openPull());
    expect((await repo.run(event, files, { baseline: 'base (1).csv' })).status).toBe('fail');
  });

  test('is found from a checkout below the workspace', async () => {
    const repo = await emptyRepository();
    await repo.push({ files: { 'base.csv': GOOD } });
    const files = { 'predictions.csv': BAD, 'code/.git/HEAD': '', 'code/base.csv': BAD };
    expect(
      (await repo.run(await repo.pullEvent(await repo.openPull()), files, { baseline: 'code/base.csv' })).status,
    ).toBe('fail');
  });

  test('that the change adds gives way to the store, and an untracked one is used as it is', async () => {
    const repo = await recordedRepository();
    const event = await repo.pullEvent(await repo.openPull({ files: { 'added.csv': BAD } }));
    const files = { 'predictions.csv': BAD, 'added.csv': BAD, 'made.csv': GOOD };
    expect((await repo.run(event, files, { baseline: 'added.csv' })).status).toBe('fail');
    expect((await repo.run(event, files, { baseline: 'added.csv', name: 'new' })).status).toBe('no-baseline');
    expect((await repo.run(event, files, { baseline: 'made.csv' })).status).toBe('fail');
  });
});
