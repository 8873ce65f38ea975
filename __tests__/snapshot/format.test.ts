import { inflateRawSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { check, csv, lines, refusal, snapshot, TWELVE } from '../support/evaluate.js';
import { digits, fixture } from '../support/folders.js';

const nine = { positiveClass: 'nine' };

test.each(['v1-keys', 'v1-sealed'])('format 1 still opens: %s', async (name) => {
  const result = await check(digits('tree'), { ...nine, baseline: fixture(`${name}.snapshot`) });
  expect(result.comparison).toMatchObject({ basis: 'same-rows', baseline: 82 / 89, broken: 30 });
  expect(result.baseline.ranking.rocAuc).toBeCloseTo(0.993, 3);
  const withoutIds = await check(digits('tree'), { ...nine, idColumn: 'none', baseline: fixture(`${name}.snapshot`) });
  expect(withoutIds.comparison.broken).toBe(30);
});

test('format 1 still opens: the keys pair an edited test set, and slices are found', async () => {
  const edited = await check(digits('tree').replace(/\n1081,.*/, ''), {
    ...nine,
    baseline: fixture('v1-keys.snapshot'),
  });
  expect(edited.comparison).toMatchObject({ basis: 'shared-rows', removed: 1 });
  const sliced = await check('region,y_true,y_pred,n\nnorth,sick,sick,10\n', {
    sliceBy: 'region',
    baseline: fixture('v1-counts.snapshot'),
  });
  expect(sliced.slices).toMatchObject([{ value: 'north', baseline: 0.75 }]);
});

test('the same run gives the same bytes', async () => {
  expect(await snapshot(digits('tree'), nine)).toEqual(await snapshot(digits('tree'), nine));
});

test('any changed or missing byte is refused', async () => {
  const bytes = await snapshot(csv('id,y_true,y_pred', ['a,sick,sick', 'b,well,well']));
  for (let at = 8; at < bytes.length; at += 23) {
    expect(await refusal(TWELVE, { baseline: bytes.with(at, bytes[at] ^ 1) })).toMatch(/damaged snapshot/);
    expect(await refusal(TWELVE, { baseline: bytes.subarray(0, at) })).toMatch(/damaged snapshot/);
  }
});

test('a newer format asks for an upgrade', async () => {
  expect(await refusal(TWELVE, { baseline: (await snapshot(TWELVE)).with(7, 3) })).toMatch(
    /format 3, from a newer f1-gate/,
  );
});

test('holds no slice value, and without row-details no rare answer', async () => {
  const file = csv('city,y_true,y_pred', [
    ...lines(['Lisbon,sick,sick', 10], ['Lisbon,well,well', 10]),
    'Porto,well,card 4111',
  ]);
  const headerOf = async (rowDetails) => {
    const bytes = Buffer.from(await snapshot(file, { sliceBy: 'city', rowDetails }));
    return JSON.parse(
      inflateRawSync(bytes.subarray(12 + 4 * bytes.readUInt32LE(8)).subarray(0, bytes.readUInt32LE(12))).toString(),
    );
  };
  const [open, closed] = [await headerOf(true), await headerOf(false)];
  expect(JSON.stringify(open)).not.toMatch(/Lisbon/);
  expect([open.labels.at(-1), open.repeats[0].slices[0][1].length]).toEqual(['card 4111', 2]);
  expect([closed.labels.at(-1), closed.repeats[0].slices[0][1].length]).toEqual(['(other answer 1)', 1]);
});

test('the truths alone open no part of a snapshot with ids, until its keys come with it', async () => {
  const withoutIds = async (rowDetails) => {
    const baseline = await snapshot(digits('logistic'), { ...nine, rowDetails });
    return (await check(digits('tree'), { ...nine, idColumn: 'none', baseline })).comparison;
  };
  expect(await withoutIds(true)).toMatchObject({ basis: 'same-rows', broken: 30 });
  expect(await withoutIds(false)).toMatchObject({
    basis: 'unpaired',
    unpairedBecause: expect.stringContaining('the baseline has ids'),
  });
});
