import { expect, test } from '@jest/globals';
import { cli } from '../support/cli.js';
import { check, csv } from '../support/evaluate.js';
import { digits } from '../support/folders.js';

const between = (low, high) => ({ asymmetricMatch: (value) => value >= low && value <= high });
const intervalOf = async (options) =>
  (await check(digits('tree'), { baseline: digits('logistic'), positiveClass: 'nine', ...options })).comparison
    .interval;

test('is the same every time, and wider at a higher confidence', async () => {
  const interval = await intervalOf({});
  expect(interval).toEqual([between(-0.52, -0.48), between(-0.275, -0.235)]);
  expect(await intervalOf({})).toEqual(interval);
  expect(await intervalOf({ confidence: 0.999 })).toEqual([between(-0.7, -0.55), between(-0.22, -0.1)]);
});

test('draws unpaired sides apart, at a cost that ignores the number of rows', async () => {
  const table = 'y_true,y_pred,n\nsick,sick,2000000000\nsick,well,2000000000\n';
  const { interval } = (await check(table, { baseline: table, metric: 'recall' })).comparison;
  const half = 1.96 * Math.sqrt((2 * 0.25) / 4e9);
  expect(interval.map((end) => end / half)).toEqual([between(-1.1, -0.9), between(0.9, 1.1)]);
});

// Accuracy has a standard error in closed form, however many cells it is drawn from.
test.each([3, 4000])('agrees with theory for %i classes', (classes) => {
  const rows = 40_000;
  const file = (isWrong) =>
    csv(
      'y_true,y_pred',
      Array.from({ length: rows }, (_, at) => `c${at % classes},c${(at + (isWrong(at) ? 1 + (at % 2) : 0)) % classes}`),
    );
  const files = { old: file((at) => at % 11 === 0), new: file((at) => at % 7 === 0) };
  const { interval, delta, broken, fixed } = JSON.parse(
    cli('check new --baseline old --metric accuracy --format json', files).stdout,
  ).comparison;
  const half = 1.96 * Math.sqrt(((broken + fixed) / rows - delta ** 2) / rows);
  expect(interval.map((end) => (end - delta) / half)).toEqual([between(-1.2, -0.8), between(0.8, 1.2)]);
});
