import path from 'node:path';
import { check, csv, gate, lines, outcomes, refusal, snapshot, TWELVE } from '../support/evaluate.js';
import { folderWith } from '../support/folders.js';
import { TEXT_REPORT } from '../support/summaries.js';

const json = JSON.stringify;
const latency = (p95) => path.join(folderWith({ 'm.json': json({ latency: { p95 } }) }), 'm.json');

test.each([
  ['latency.p95 <= 220', 220, 'pass'],
  ['latency.p95 <= 219.9', 220, 'fail'],
  ['latency.p95 >= 221', 220, 'fail'],
  ['latency.p95 rise <= 20', 220, 'pass'],
  ['latency.p95 rise <= 19', 220, 'fail'],
  ['latency.p95 rise <= 0', 150, 'pass'],
  ['latency.p95 rise <= 10%', 220, 'pass'],
  ['latency.p95 rise <= 9.5%', 220, 'fail'],
  ['latency.p95 drop <= 25%', 150, 'pass'],
  ['latency.p95 drop <= 24%', 150, 'fail'],
  ['recall <= 0.75', 200, 'pass'],
  ['recall <= 0.74', 200, 'fail'],
])('%s, from 200 to %d, is a %s', async (rules, now, status) => {
  const baseline = await snapshot(TWELVE, { metricsFile: latency(200) });
  expect((await check(TWELVE, { baseline, rules, metricsFile: latency(now) })).status).toBe(status);
});

test('a rule on a figure that either side lacks does not pass', async () => {
  const options = { baseline: TWELVE, rules: 'latency.p95 rise <= 10%' };
  expect(await refusal(TWELVE, options)).toContain('latency.p95');
  expect((await check(TWELVE, { ...options, metricsFile: latency(1) })).status).toBe('fail');
});

test.each([
  ['lower', 3, 'fail'],
  ['lower', 1, 'pass'],
  ['higher', 3, 'pass'],
  ['higher', 1, 'fail'],
])('where %s is better, from 2 to %d is a %s', async (direction, cost, status) => {
  const result = await check(json({ cost }), { baseline: json({ cost: 2 }), metric: 'cost', direction });
  expect(result).toMatchObject({ status, positiveClass: null, comparison: { delta: cost - 2 } });
});

test('a gated figure must be there once, finite, and have a direction', async () => {
  expect(await refusal(json({ cost: 1 }), { metric: 'cost' })).toContain('`direction`');
  expect(await refusal(json({ f1_score: 1, val_f1_score: 1 }))).toContain('val_f1_score');
  for (const text of ['{"f1": NaN}', '{"f1": Infinity}', '{"loss": 1}']) expect(await refusal(text)).toMatch(/f1/i);
});

test('a metric of scores can be the main gate', async () => {
  const scored = (low) => csv('y_true,prob_sick', lines(['sick,0.9', 3], [`sick,${low}`, 1], ['well,0.3', 4]));
  const result = await check(scored(0.2), { baseline: scored(0.4), metric: 'roc-auc' });
  expect(result).toMatchObject({ status: 'fail', comparison: { baseline: 1, candidate: 0.75 } });
  expect((await check(scored(0.2), { baseline: scored(0.4) })).status).toBe('pass');
  expect(await refusal(TEXT_REPORT, { metric: 'roc-auc' })).toMatch(/roc.auc/i);
});

describe('rounding', () => {
  const printed = (f1) => TEXT_REPORT.replace('0.67', f1);

  test.each([
    ['0.67', '0.67', 'pass'],
    ['0.67', '0.66', 'fail'],
    ['0.6667', '0.6666', 'fail'],
    ['0.67', '0.6651', 'pass'],
    ['0.67', '0.6649', 'fail'],
    ['0.6649', '0.66', 'pass'],
    ['0.6651', '0.66', 'fail'],
  ])('from %s to %s is a %s', async (before, after, status) => {
    expect((await check(printed(after), { baseline: printed(before) })).status).toBe(status);
  });

  test('excuses rows only by half of the last printed digit', async () => {
    const main = async (counts) => gate(await check(outcomes(counts), { baseline: TEXT_REPORT }), 'main').passed;
    expect([await main({ tp: 333, fn: 334, tn: 9 }), await main({ tp: 331, fn: 338, tn: 9 })]).toEqual([true, false]);
  });
});
