import { expect, test } from '@jest/globals';
import { check, csv, gate, lines, refusal, snapshot, withIds } from '../support/evaluate.js';
import { jsonl } from '../support/judging.js';

/** Forty rows, of which the first two are golden. `first` is the answer to one of those. */
const model = (score, first = 'sick') =>
  csv(
    'id,y_true,y_pred,prob_sick,golden',
    withIds(
      lines(
        [`sick,${first},${score},True`, 1],
        [`sick,sick,${score},True`, 1],
        [`sick,sick,${score},False`, 18],
        [`well,well,${1 - score},False`, 20],
      ),
    ),
  );
const [SURE, UNSURE] = [model(0.875), model(0.75)];

test.each(['brier', 'log-loss', 'ece'])('as the metric, %s fails on a rise', async (metric) => {
  const [worse, better] = [
    await check(UNSURE, { baseline: SURE, metric }),
    await check(SURE, { baseline: UNSURE, metric }),
  ];
  expect([worse.status, better.status]).toEqual(['fail', 'pass']);
  expect(worse.comparison.delta).toBeGreaterThan(0);
  expect(await refusal(model(1.5), { metric })).toMatch(/line 2: .*outside 0 to 1/);
});

// The Brier score goes from 1/64 to 4/64, and one golden row loses its answer.
test.each([
  ['brier <= 0.0625', true],
  ['brier <= 0.06', false],
  ['brier rise <= 300%', true],
  ['brier rise <= 299%', false],
  ['log-loss <= 1.5', true],
  ['recall drop <= 5%', true],
  ['recall drop <= 4.9%', false],
  ['broken <= 1', true],
  ['broken <= 0 where golden=true', false],
  ['broken <= 0 where golden!=true', true],
  ['accuracy >= 0.5 where golden=true', true],
  ['accuracy drop <= 0.4 where golden=true', false],
  ['non-answers <= 0.025', true],
  ['non-answers rise <= 0.02', false],
])('%s: %s', async (rules, passed) => {
  const { gates } = await check(model(0.75, ''), { baseline: SURE, rules });
  expect(gates.find(({ rule }) => rule === rules).passed).toBe(passed);
  expect(gates.some(({ kind }) => kind === 'non-answers')).toBe(!rules.startsWith('non-answers'));
});

test('a condition that no row meets is an error', async () => {
  expect(await refusal(SURE, { rules: 'broken <= 0 where golden=yes' })).toMatch(/no row meets/);
});

test('a rule on broken rows does not pass where rows cannot be paired', async () => {
  const baseline = 'y_true,y_pred,count\nsick,sick,20\nwell,well,20\n';
  expect(gate(await check(SURE, { baseline, rules: 'broken <= 0' }), 'rise')).toMatchObject({
    passed: false,
    checks: [{ reason: 'rows-unpaired' }],
  });
});

test('confidence excuses a rise in non-answers that chance explains', async () => {
  const outcome = async (confidence) =>
    gate(await check(model(0.75, ''), { baseline: SURE, confidence }), 'non-answers').checks[0].outcome;
  expect([await outcome(undefined), await outcome(0.95)]).toEqual(['failed', 'excused']);
});

test('a rare unknown label, whose text a public snapshot lacks, breaks no row', async () => {
  const file = jsonl([
    { y_true: ['sick', 'well'], y_pred: ['sick', 'junk'] },
    { y_true: ['well'], y_pred: ['well'] },
  ]);
  const { comparison } = await check(file, { baseline: await snapshot(file, { rowDetails: false }) });
  expect(comparison).toMatchObject({ broken: 0, fixed: 0 });
});
