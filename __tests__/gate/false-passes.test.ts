// Honest mistakes and edits to the test set that must not read as "no worse".
import { describe, expect, test } from '@jest/globals';
import { evaluate, render } from '../../src/index.js';
import { check, csv, gate, lines, outcomes, refusal, snapshot, TWELVE, withIds } from '../support/evaluate.js';
import { fixture } from '../support/folders.js';

const named = (rows) => csv('id,y_true,y_pred', rows);
const bare = (rows) => csv('y_true,y_pred', rows);
const numbered = (rows) => named(rows.map((row, at) => `${at},${row}`));
const failure = (message) => ({ passed: false, message: expect.stringMatching(message) });
const STORES = [
  ['a file', (file) => file],
  ['a snapshot', snapshot],
];
const ROWS = lines(['sick,sick', 10], ['sick,well', 2], ['well,sick', 2], ['well,well', 86]);
const overAll = { metric: 'macro-f1', positiveClass: undefined };
const allowed = { allowTestSetChange: true };

describe.each(STORES)('against %s', (_, store) => {
  test('a redrawn test set does not pair on the strength of its largest class', async () => {
    const options = { baseline: await store(named(withIds(ROWS))), ...overAll, ...allowed };
    const redrawn = await check(named(withIds([...ROWS.slice(-6), ...ROWS.slice(0, -6)])), options);
    expect(redrawn.comparison).toMatchObject({
      basis: 'unpaired',
      unpairedBecause: expect.stringContaining('of the average class'),
    });
    const corrected = await check(named(withIds(ROWS.with(11, 'well,well'))), options);
    expect(corrected.comparison.basis).toBe('shared-rows');
  });

  test('a second run appended to the first is an error, unless ids tell the rows apart', async () => {
    const baseline = await store(bare(ROWS));
    const worse = ROWS.map((row) => row.replace(/sick$/, 'well'));
    for (const write of [bare, numbered])
      expect(await refusal(write([...ROWS, ...worse]), { baseline })).toMatch(/two runs were pooled/);
    expect(await refusal(bare([...ROWS, ...ROWS, ...worse]), { baseline })).toMatch(/two runs were pooled/);
    for (const grown of [named(withIds([...ROWS, ...worse])), bare([...ROWS, ...worse.toReversed()])])
      expect((await check(grown, { baseline })).comparison).toMatchObject({ basis: 'shared-rows', added: 100 });
  });

  test('ids that count the rows point to id-column', async () => {
    const { comparison } = await check(numbered(ROWS.toReversed()), { baseline: await store(numbered(ROWS)) });
    expect(comparison.unpairedBecause).toMatch(/merely count the rows.*`id-column`/);
  });

  test('a truth copied from the predictions fails, while a model that became perfect passes', async () => {
    const baseline = await store(bare(ROWS));
    const copied = await check(bare(ROWS.map((row) => row.replace(/.*,(.*)/, '$1,$1'))), { baseline });
    expect(gate(copied, 'test-set')).toMatchObject(failure(/copy of the predictions/));
    const perfect = ROWS.map((row) => row.replace(/(.*),.*/, '$1,$1'));
    expect((await check(bare(perfect), { baseline })).status).toBe('pass');
    expect((await check(bare(perfect.toReversed()), { baseline: await store(bare(perfect)) })).status).toBe('pass');
  });

  describe('a class that was renamed while it got worse', () => {
    const others = [...'abcdefgh'].flatMap((label) => lines([`${label},${label}`, 12]));
    const old = named(withIds([...lines(['ill,ill', 12]), ...others]));
    const now = named(withIds([...lines(['sick,sick', 4], ['sick,a', 8]), ...others]));

    test.each([
      ['main', {}],
      ['main', overAll],
      ['drop', { ...overAll, tolerance: 1, rules: 'f1(*) drop <= 0.3' }],
      ['drop', { ...overAll, tolerance: 1, rules: 'recall(sick) drop <= 1' }],
    ])('fails the %s gate with %j', async (kind, options) => {
      const result = await check(now, { baseline: await store(old, overAll), ...allowed, ...options });
      expect(gate(result, kind)).toMatchObject(failure(/`label-map: old=new`/));
    });

    test('is compared through label-map', async () => {
      const result = await check(now, { baseline: await store(old, overAll), labelMap: 'ill=sick' });
      expect(result.comparison).toMatchObject({ basis: 'same-rows', baseline: 1, candidate: 0.5, broken: 8 });
      expect(result.baseline.positive.f1).toBe(1);
    });
  });

  test('label-map leaves alone a class that the truth still has', async () => {
    const rows = bare([...ROWS, ...lines(['ill,sick', 5])]);
    const { comparison } = await check(rows, { baseline: await store(rows), labelMap: 'ill=sick' });
    expect(comparison).toMatchObject({ basis: 'same-rows', delta: 0 });
  });

  describe('unpaired slices', () => {
    const table = (...slices) =>
      csv(
        'group,y_true,y_pred,n',
        slices.flatMap(([name, rows]) => [`${name},sick,sick,${rows}`, `${name},well,sick,1`, `${name},well,well,20`]),
      );
    const judged = async (before, after) => {
      const baseline = await store(table(...before), { sliceBy: 'group' });
      return gate(await check(table(...after), { baseline, rules: 'f1 drop <= 0 by group', ...allowed }), 'drop');
    };

    test('fail when one that could be judged is gone', async () => {
      const kept = ['a', 20];
      expect(await judged([kept, ['gold', 10]], [kept, ['premium', 10]])).toMatchObject(failure(/1 slice .* is gone/));
      expect((await judged([kept, ['gold', 9]], [kept, ['premium', 10]])).passed).toBe(true);
    });

    test('are found under another spelling', async () => {
      expect((await judged([['1.0', 20]], [['True', 20]])).passed).toBe(true);
    });
  });
});

test('a snapshot of 1.0.1 keeps its slices, which it stored as they were written', async () => {
  const file = csv('vip,y_true,y_pred,n', ['1.0,sick,sick,10', '1,sick,well,10', '0.0,well,well,20']);
  const result = await check(file, { baseline: fixture('v1-spellings.snapshot'), rules: 'recall drop <= 0 by vip' });
  expect(result.status).toBe('pass');
  expect(result.slices).toContainEqual(expect.objectContaining({ value: '1', baseline: 2 / 3 }));
});

test('a report follows label-map, and notices a flawless run', async () => {
  const row = (recall, support) => ({ precision: recall, recall, 'f1-score': recall, support });
  const baseline = JSON.stringify({ ill: row(0.75, 4), well: row(0.875, 8) });
  expect(gate(await check(TWELVE, { baseline, ...allowed }), 'main')).toMatchObject(failure(/cannot be compared/));
  const options = { baseline, labelMap: 'ill=sick' };
  const renamed = await check(TWELVE, options);
  expect(renamed.comparison.baseline).toBe(0.75);
  expect(renamed.baseline.classes.map(({ label }) => label)).toEqual(['sick', 'well']);
  expect(gate(await check(outcomes({ tp: 4, tn: 8 }), options), 'test-set')).toMatchObject(failure(/copy/));
});

describe('a metric of scores', () => {
  const rows = withIds(lines(['sick,0.9', 9], ['sick,0.1', 1], ['well,0.2', 10]));
  const scored = (items) => csv('id,y_true,prob_sick', items);
  const options = { rules: 'roc-auc drop <= 0', ...allowed };
  const worse = (items) => items.with(0, 'r0,sick,0.15').toReversed();

  test.each([
    ['removed', rows.toSpliced(9, 1)],
    ['relabelled', rows.with(9, 'r9,well,0.1')],
  ])('after a hard row was %s, is judged against a file but not a snapshot', async (_, edited) => {
    const onFile = await check(scored(worse(edited)), { baseline: scored(rows), ...options });
    expect(gate(onFile, 'drop')).toMatchObject(failure(/fell from 1\.000/));
    expect((await check(scored(edited.toReversed()), { baseline: scored(rows), ...options })).status).toBe('pass');

    const onSnapshot = await check(scored(worse(edited)), { baseline: await snapshot(scored(rows)), ...options });
    expect(gate(onSnapshot, 'drop')).toMatchObject(failure(/removed, relabelled/));
    expect(await render(onSnapshot, 'markdown')).toMatch(/ROC AUC of [\d.]+ and/);
  });

  test('is not set beside that of other rows in a report', async () => {
    const redrawn = await check(scored(worse(rows).map((row) => `new-${row}`)), { baseline: scored(rows) });
    expect(await render(redrawn, 'markdown')).toMatch(/ROC AUC of [\d.]+ and/);
    expect(await render(redrawn, 'markdown')).toMatch(/calibration error of [\d.]+, a Brier/);
    expect(await render(redrawn, 'html')).not.toContain('Dashed');
  });
});

test.each(['f1(*)', 'macro-f1'])('%s with too many intervals to draw still tells luck from a drop', async (metric) => {
  const file = (misses) =>
    bare(
      Array.from({ length: 4800 }, (_, at) => {
        const [label, nth] = [Math.floor(at / 12), at % 12];
        return `c${label},c${nth < misses(label) ? label ^ 1 : label},g${label >> 3}`;
      }),
    ).replace('y_pred', 'y_pred,group');
  const options = { baseline: file(() => 0), ...overAll, confidence: 0.9996, rules: `${metric} drop <= 0 by group` };
  const judged = async (misses) => gate(await check(file(misses), options), 'drop');
  expect(await judged(() => 1)).toMatchObject({ passed: true, inconclusive: true });
  expect(await judged((label) => (label === 14 ? 11 : 1))).toMatchObject(failure(/`g1` fell/));
});

test('the library refuses an empty baseline and an endless setting', async () => {
  for (const baseline of ['', ' '])
    await expect(evaluate({ predictions: 'p', positiveClass: 1, baseline })).rejects.toThrow('`baseline` is empty');
  expect(await refusal(TWELVE, { rules: `f1${' '.repeat(4096)}>= 0` })).toMatch(/`rules` .* more than 4,096 char/);
});
