import { expect, test } from '@jest/globals';
import { check, csv } from '../support/evaluate.js';

async function statusAfterMissing(missed) {
  const weights = [...missed, ...Array(100).fill(1)];
  const file = (misses) =>
    csv('y_true,y_pred,sample_weight', [
      ...weights.map((weight, at) => `1,${Number(at >= misses)},${weight}`),
      '0,0,1',
    ]);
  return (await check(file(missed.length), { baseline: file(0), positiveClass: 1, confidence: 0.95 })).status;
}

// Between equally good models, four rows that differ all go one way once in 16 times, whatever they weigh.
test('four heavy rows that broke could be luck', async () => {
  expect(await statusAfterMissing([50, 50, 50, 50])).toBe('pass');
});

test('a heavy row that broke does not excuse the light ones that broke with it', async () => {
  const light = Array(12).fill(1);
  expect([await statusAfterMissing(light), await statusAfterMissing([...light, 500])]).toEqual(['fail', 'fail']);
});
