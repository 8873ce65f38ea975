// A change cannot lower the bar that it is judged by, at once or in small steps.
import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { WORKFLOW } from '../support/layer-runs.js';
import { emptyRepository, failedGates, withErrors } from '../support/repository.js';

const [GOOD, BAD] = [withErrors(40), withErrors(150)];
const EDITED = { [WORKFLOW]: 'edited' };
const answersOf = (csv) => csv.replace(/^([^,]*),[^,]*/gm, '$1');
const TRUTH = GOOD.replace(/,[^,\n]*$/gm, '');

/** Main tracks `base`, and has run. Returns a way to open and run a pull request that commits `changed`. */
async function mainWith(base, predictions, inputs) {
  const repo = await emptyRepository();
  const tracked = { [WORKFLOW]: 'first', ...base };
  await repo.push({ files: tracked });
  await repo.run(await repo.push(), { ...tracked, 'predictions.csv': predictions }, inputs);
  const change = async (changed, theirs, more = {}) => {
    const event = await repo.pullEvent(await repo.openPull({ files: changed }));
    return repo.run(event, { ...tracked, ...changed, 'predictions.csv': theirs }, { ...inputs, ...more });
  };
  return { repo, change };
}

test('a wider tolerance fails the settings gate, until the label accepts it', async () => {
  const { repo, change } = await mainWith({}, GOOD, {});
  expect((await change(EDITED, GOOD, { tolerance: 0.5 })).status).toBe('pass');
  const pull = await repo.openPull({ files: EDITED });
  const event = await repo.pullEvent(pull);
  expect(failedGates(await repo.run(event, BAD, { tolerance: 0.5 }))).toEqual(['settings']);
  repo.label(pull);
  expect((await repo.run(event, BAD, { tolerance: 0.5 })).status).toBe('accepted');
});

describe('beside a tracked baseline, a change does not pass by', () => {
  const baseline = 'base.csv';

  test('raising the threshold', async () => {
    const scores = (csv, high) =>
      csv
        .replace(/nine$/gm, high)
        .replace(/other$/gm, '0.1')
        .replace('y_pred', 'prob_nine');
    const { change } = await mainWith({ [baseline]: scores(GOOD, '0.7') }, scores(GOOD, '0.7'), { baseline });
    const { log } = await change(EDITED, scores(BAD, '0.95'), { threshold: 0.9 });
    expect(log).toContain('fell from 0.900 to 0.625');
  });

  test('leaving out the rows that it broke', async () => {
    const parts = (csv) =>
      csv
        .replace('id,', 'part,id,')
        .replace(/^row-(\d+)/gm, (id, at) => `${at >= 40 && at < 150 ? 'hard' : 'easy'},${id}`);
    const { change } = await mainWith({ [baseline]: parts(GOOD) }, parts(GOOD), { baseline });
    expect((await change(EDITED, parts(BAD), { where: 'part=easy' })).status).toBe('fail');
  });

  test('overwriting the truth', async () => {
    const base = { [baseline]: answersOf(GOOD), 'truth.csv': TRUTH };
    const { change } = await mainWith(base, answersOf(GOOD), { baseline, 'truth-file': 'truth.csv' });
    const overwritten = { 'truth.csv': answersOf(BAD).replace('y_pred', 'y_true') };
    expect(failedGates(await change(overwritten, answersOf(BAD)))).toContain('test-set');
  });

  test('moving the file', async () => {
    const { change } = await mainWith({ [baseline]: GOOD }, GOOD, { baseline });
    const moved = (model) => change({ ...EDITED, 'moved.csv': model }, model, { baseline: 'moved.csv' });
    expect([(await moved(BAD)).status, (await moved(GOOD)).status]).toEqual(['fail', 'pass']);
  });
});

describe.each([
  ['stored', () => ({}), {}],
  ['tracked', (csv) => ({ 'base.csv': csv }), { baseline: 'base.csv' }],
])('with a %s baseline', (_, filesOf, source) => {
  const csvOf = (header, count, cells) =>
    `id,${header}\n${Array.from({ length: count }, (_, at) => `${cells(at).join()}\n`).join('')}`;
  const answer = (at, isMissed) => (at < 200 ? ['nine', isMissed ? 'other' : 'nine'] : ['other', 'other']);
  /** The first `misses` rows are wrong. `kind` hides those past 40. */
  const weighted = (misses, rows = 400) =>
    csvOf('y_true,y_pred,cost,kind', rows, (at) => [
      at,
      ...answer(at, at < misses),
      1 + (at % 2),
      at >= 40 && at < 150 ? 0 : 1,
    ]);
  /** Seed 0 makes every mistake. `draw` spreads them over both runs, which raises the mean. */
  const repeated = (misses, seeds = 2) =>
    csvOf('y_true,y_pred,seed,draw', 400 * seeds, (line) => {
      const [at, seed] = [line % 400, Math.floor(line / 400)];
      return [at, ...answer(at, seed === 0 && at < misses), seed, (seed + at) % 2];
    });
  /** A hedge is a miss unless it is split at `;`. */
  const hedged = (misses, guess) =>
    csvOf('y_true,y_pred', 400, (at) => [at, answer(at)[0], at < misses ? guess : answer(at)[1]]);
  const separated = (separator) => ({ metric: 'micro-f1', 'positive-class': '', 'label-separator': separator });

  /** The gates that a pull request fails, each side given as its predictions and settings. The advised label must clear them. */
  async function failuresOf([base, before], [theirs, after]) {
    const { repo } = await mainWith(filesOf(base), base, { ...source, ...before });
    const pull = await repo.openPull({ files: EDITED });
    const event = await repo.pullEvent(pull);
    const run = () =>
      repo.run(event, { ...filesOf(base), 'predictions.csv': theirs }, { ...source, ...before, ...after });
    const first = await run();
    repo.label(pull, first.report.remedies[0].label);
    expect((await run()).status).toBe('accepted');
    return failedGates(first);
  }

  test.each([
    [
      'adding weight-column and rows',
      [weighted(40)],
      [weighted(150, 410), { 'weight-column': 'kind' }],
      ['test-set', 'settings'],
    ],
    [
      'changing weight-column',
      [weighted(40), { 'weight-column': 'cost' }],
      [weighted(150), { 'weight-column': 'kind' }],
      ['test-set', 'settings'],
    ],
    ['adding repeat-column', [repeated(40, 1)], [repeated(60), { 'repeat-column': 'seed' }], ['settings']],
    [
      'changing repeat-column',
      [repeated(150), { 'repeat-column': 'seed' }],
      [repeated(160), { 'repeat-column': 'draw' }],
      ['settings'],
    ],
    // Sets of labels cannot be compared with single ones, so this fails by its own settings already.
    [
      'adding label-separator',
      [hedged(40, 'other'), separated('')],
      [hedged(50, 'nine;other'), separated(';')],
      ['main'],
    ],
    [
      'changing label-separator',
      [hedged(40, 'other'), separated('|')],
      [hedged(50, 'nine;other'), separated(';')],
      ['settings'],
    ],
  ])('a worse model does not pass by %s', async (_, base, change, gates) => {
    expect(await failuresOf(base, change)).toEqual(gates);
  });

  test.each([
    ['weights', [weighted(40)], [weighted(40), { 'weight-column': 'cost' }], ['test-set']],
    ['repeats', [repeated(40, 1)], [repeated(40), { 'repeat-column': 'seed' }], ['settings']],
  ])('a model that is no worse adopts %s with the label that it is told to add', async (_, base, change, gates) => {
    expect(await failuresOf(base, change)).toEqual(gates);
  });
});

describe('a tracked file', () => {
  const pointerTo = (text) =>
    `version https://git-lfs.github.com/spec/v1\noid sha256:${createHash('sha256').update(text).digest('hex')}\nsize ${text.length}\n`;

  test("in Git LFS is the job's own copy if that is the same file, and otherwise an error that helps", async () => {
    const repo = await emptyRepository();
    await repo.push({ files: { 'base.csv': pointerTo(GOOD) } });
    const event = await repo.pullEvent(await repo.openPull());
    const holding = (copy) => repo.run(event, { 'predictions.csv': BAD, 'base.csv': copy }, { baseline: 'base.csv' });
    expect(await holding(GOOD)).toMatchObject({ status: 'fail', outputs: { 'baseline-f1': '0.9' } });
    for (const copy of [BAD, pointerTo(GOOD)])
      expect((await holding(copy)).report.message).toMatch(/`base.csv` is in Git LFS.*`lfs: true`.*remove `baseline`/);
  });

  test('of truths is not fetched for a baseline that is a report', async () => {
    const repo = await emptyRepository();
    const row = { precision: 0.9, recall: 0.9, 'f1-score': 0.9, support: 200 };
    const averages = { ...row, support: 400 };
    const report = { nine: row, other: row, accuracy: 0.9, 'macro avg': averages, 'weighted avg': averages };
    const { sha } = await repo.push({ files: { 'base.json': JSON.stringify(report), 'truth.csv': TRUTH } });
    const truth = (await repo.api('GET', `/git/trees/${sha}`)).tree.find(({ path }) => path === 'truth.csv');
    const files = { 'predictions.csv': answersOf(BAD), 'truth.csv': TRUTH };
    const inputs = { baseline: 'base.json', 'truth-file': 'truth.csv' };
    const { status, outputs } = await repo.run(await repo.pullEvent(await repo.openPull()), files, inputs);
    expect([status, readdirSync(outputs['report-dir'])]).toEqual(['fail', expect.arrayContaining(['baseline.json'])]);
    expect(repo.state.requests).not.toContain(`GET /git/blobs/${truth.sha}`);
  });

  test('may be the only file of the artifact', async () => {
    const repo = await emptyRepository();
    await repo.push({ files: { 'out.csv': GOOD } });
    const event = await repo.pullEvent(await repo.openPull());
    repo.upload(event, 'out', { 'out.csv': BAD });
    expect((await repo.run(event, {}, { artifact: 'out', predictions: '', baseline: 'out.csv' })).status).toBe('fail');
  });
});

test('drops within the tolerance do not add up', async () => {
  const repo = await emptyRepository();
  repo.inputs.tolerance = 0.02;
  await repo.run(await repo.push(), withErrors(40));
  const failures = [];
  for (const errors of [46, 52, 58]) {
    const pull = await repo.openPull();
    failures.push(failedGates(await repo.run(await repo.pullEvent(pull), withErrors(errors))));
    if (errors < 58) await repo.run(await repo.merge(pull), withErrors(errors));
  }
  expect(failures).toEqual([[], [], ['drift']]);
});
