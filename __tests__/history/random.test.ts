import { expect, test } from '@jest/globals';
import { loadProduct } from './job.js';
import { simulate } from './play.js';

test('seeded histories have no false green, no unfair red and no jam', async () => {
  const { failures, unseen } = await simulate(await loadProduct('../../src'), { histories: 500 });
  expect(failures.join('\n')).toBe('');
  // The rest are too rare for so few histories. The script asks for all of them.
  expect(unseen.filter((name) => /^(event|verdict|baseline|had to be):/.test(name))).toEqual([]);
});
