import { describe, expect, test } from '@jest/globals';
import { check, csv, gate, lines, snapshot, withIds } from '../support/evaluate.js';

const ROWS = lines(['sick,sick', 15], ['sick,well', 5], ['well,sick', 5], ['well,well', 75]);
const BASE = withIds(ROWS);
const named = (rows) => csv('id,y_true,y_pred', rows);
const bare = (rows) => csv('y_true,y_pred', rows);
const indexed = (rows) =>
  csv(
    ',y_true,y_pred',
    rows.map((row, at) => `${at},${row}`),
  );
const edit = (rows, from, to, change) => rows.map((row, at) => (at >= from && at < to ? change(row) : row));
const breakTwo = (rows) => edit(rows, 0, 2, (row) => row.replace(/sick$/, 'well'));
const hardRows = lines(['sick,well', 30]);

describe.each([
  ['a file', (file) => file],
  ['a snapshot', snapshot],
])('against %s', (_, store) => {
  test.each([
    [
      'shuffled ids',
      named(BASE),
      named(breakTwo(BASE).reverse()),
      'fail',
      { basis: 'same-rows', rows: 100, broken: 2, fixed: 0 },
    ],
    ['no ids', bare(ROWS), bare(breakTwo(ROWS)), 'fail', { basis: 'same-rows', broken: 2 }],
    ['ids on the baseline only', named(BASE), bare(ROWS), 'pass', { basis: 'same-rows' }],
    ['ids on the candidate only', bare(ROWS), named(BASE), 'pass', { basis: 'same-rows' }],
    [
      'hard rows appended',
      bare(ROWS),
      bare([...ROWS, ...hardRows]),
      'pass',
      { basis: 'shared-rows', rows: 100, added: 30, delta: 0 },
    ],
    [
      'hard rows inserted',
      named(BASE),
      named([...withIds(hardRows, 500), ...BASE]),
      'pass',
      { basis: 'shared-rows', added: 30, delta: 0 },
    ],
    [
      'a drop behind easy rows',
      named(BASE),
      named([...breakTwo(BASE), ...withIds(lines(['sick,sick', 200]), 500)]),
      'fail',
      { broken: 2 },
    ],
    [
      'corrected labels',
      named(BASE),
      named(edit(BASE, 95, 100, (row) => row.replace('well', 'sick'))),
      'pass',
      { basis: 'shared-rows', relabelled: 5, delta: 0, baseline: 30 / 45 },
    ],
    [
      'a hard row removed',
      named(BASE),
      named(BASE.toSpliced(15, 1)),
      'fail',
      { basis: 'shared-rows', removed: 1, delta: 0 },
    ],
    [
      'broken rows relabelled',
      named(BASE),
      named(edit(BASE, 0, 2, (row) => row.replaceAll('sick', 'well'))),
      'fail',
      { relabelled: 2 },
    ],
    ['just 80% of the rows left', named(BASE), named(BASE.slice(0, 80)), 'fail', { basis: 'shared-rows' }],
    ['under 80% of the rows left', named(BASE), named(BASE.slice(0, 79)), 'fail', { basis: 'unpaired', broken: null }],
    ['under 80% of the positives left', named(BASE), named(BASE.slice(5)), 'fail', { basis: 'unpaired' }],
    [
      'over 20% of the rows relabelled',
      named(BASE),
      named(edit(BASE, 79, 100, (row) => row.replace('well', 'other'))),
      'fail',
      { basis: 'unpaired' },
    ],
    [
      'an index shuffled with its rows',
      indexed(ROWS),
      csv(
        ',y_true,y_pred',
        breakTwo(ROWS)
          .map((row, at) => `${at},${row}`)
          .reverse(),
      ),
      'fail',
      { basis: 'same-rows', broken: 2 },
    ],
    ['new ids for the same rows', named(BASE), named(withIds(ROWS, 500)), 'fail', { basis: 'unpaired', delta: 0 }],
    ['shuffled without ids', bare(ROWS), bare(ROWS.toReversed()), 'pass', { basis: 'unpaired' }],
    ['shuffled under a fresh index', indexed(ROWS), indexed(ROWS.toReversed()), 'pass', { basis: 'unpaired' }],
    ['a short perfect file', bare(ROWS), bare(ROWS.slice(0, 15)), 'fail', { basis: 'unpaired' }],
    [
      'a count table',
      bare(ROWS),
      'y_true,y_pred,n\nsick,sick,15\nsick,well,5\nwell,sick,5\nwell,well,75\n',
      'pass',
      { basis: 'unpaired', delta: 0 },
    ],
  ])('%s', async (_, baseline, candidate, status, comparison) => {
    expect(await check(candidate, { baseline: await store(baseline) })).toMatchObject({ status, comparison });
  });
});

describe('a snapshot without row keys', () => {
  const against = async (rows) => check(named(rows), { baseline: await snapshot(named(BASE), { rowDetails: false }) });

  test('pairs the same rows in any order, and appended rows', async () => {
    expect((await against(breakTwo(BASE).reverse())).comparison).toMatchObject({ basis: 'same-rows', broken: 2 });
    expect((await against([...BASE.toReversed(), 'new,other,other'])).comparison).toMatchObject({
      basis: 'shared-rows',
      added: 1,
      broken: 0,
    });
  });

  test('does not pass what it cannot pair, and says how to do better', async () => {
    const result = await against(['new,sick,sick', ...BASE]);
    expect(result).toMatchObject({
      status: 'fail',
      comparison: { basis: 'unpaired', unpairedBecause: expect.stringContaining('row-details') },
    });
  });
});

test('allow-test-set-change turns off that gate and no other', async () => {
  const options = { baseline: named(BASE), allowTestSetChange: true };
  expect((await check(named(BASE.slice(1)), options)).status).toBe('pass');
  const dropped = await check(named(breakTwo(BASE).slice(1)), options);
  expect([dropped.status, gate(dropped, 'test-set')]).toEqual(['fail', undefined]);
});

test('rows that broke are listed with missed positives first, unless row-details is off', async () => {
  const candidate = named(edit(breakTwo(BASE), 99, 100, (row) => row.replace(/well$/, '')).reverse());
  const { brokenRows } = await check(candidate, { baseline: named(BASE) });
  expect(brokenRows.rows.map(({ id, predicted }) => [id, predicted])).toEqual([
    ['r1', 'well'],
    ['r0', 'well'],
    ['r99', ''],
  ]);
  expect((await check(candidate, { baseline: named(BASE), rowDetails: false })).brokenRows).toBeNull();
});
