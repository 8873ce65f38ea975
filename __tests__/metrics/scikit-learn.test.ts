import { describe, expect, test } from '@jest/globals';
import { check, csv, outcomes } from '../support/evaluate.js';
import { fixture } from '../support/folders.js';

const near = (value) => expect.closeTo(value, 12);
const rates = (row) => ({ precision: near(row.precision), recall: near(row.recall), f1: near(row['f1-score']) });

describe.each(JSON.parse(fixture('scikit-learn.json').toString()))('reference case %#', (reference) => {
  const file = csv(
    'y_true,y_pred,prob_0',
    reference.truth.map((truth, row) => [truth, reference.predicted[row], reference.score[row]].join()),
  );

  test('gives the classification report, the confusion matrix and the ranking', async () => {
    const { candidate } = await check(file, { positiveClass: 0 });
    const { report } = reference;
    const labels = Object.keys(report).filter((key) => /^\d+$/.test(key));
    expect(candidate.classes).toEqual(
      labels.map((label) => ({ label, ...rates(report[label]), support: report[label].support })),
    );
    expect(candidate).toMatchObject({
      macro: rates(report['macro avg']),
      weighted: rates(report['weighted avg']),
      confusion: { labels, counts: reference.confusion },
      ranking: {
        rocAuc: near(reference.rocAuc),
        averagePrecision: near(reference.averagePrecision),
        bestF1: near(reference.bestF1),
      },
    });
  });

  test('counts every point of the curve exactly', async () => {
    const { curve } = (await check(file, { positiveClass: 0 })).candidate.ranking;
    const count = (threshold, positive) =>
      reference.score.filter((score, row) => score >= threshold && (reference.truth[row] === 0) === positive).length;
    expect(curve).toEqual(
      curve.map(({ threshold }) => ({ threshold, tp: count(threshold, true), fp: count(threshold, false) })),
    );
    expect(curve.length).toBeGreaterThan(50);
  });

  test.each(Object.entries(reference.gated))('measures %s, as a float and exactly', async (metric, value) => {
    const rules = [-1e-9, 1e-9].map(
      (step) => `${metric} >= ${Math.min(1, Math.max(metric === 'mcc' ? -1 : 0, value + step)).toFixed(12)}`,
    );
    const result = await check(file, { positiveClass: 0, metric, rules });
    expect(result.value).toBeCloseTo(value, 12);
    expect(result.gates.map(({ passed }) => passed)).toEqual([true, value === 1]);
  });
});

test('a ratio of nothing is zero', async () => {
  const { candidate } = await check(outcomes({ fn: 3, tn: 7 }));
  expect(candidate).toMatchObject({ mcc: 0, positive: { precision: 0, recall: 0, f1: 0 } });
});

test('a tie is never split, and infinite scores rank', async () => {
  const tied = await check('y_true,score\n1,0.4\n0,0.4\n0,0.4\n', { positiveClass: 1 });
  expect(tied.candidate.ranking).toMatchObject({ rocAuc: 0.5, bestF1: 0.5, bestThreshold: 0.4 });
  const extreme = await check('y_true,score\n1,inf\n1,-inf\n1,2\n0,-inf\n0,1\n', { positiveClass: 1, threshold: 0 });
  expect(extreme.candidate.ranking.rocAuc).toBe(4.5 / 6);
});

test('trivial models are scored on the same truth', async () => {
  const { trivial } = await check(outcomes({ tp: 5, fn: 5, tn: 90 }));
  expect(trivial.map(({ value, accuracy }) => [value, accuracy])).toEqual([
    [0, 0.9],
    [near(2 / 11), 0.1],
    [near(0.1), near(0.82)],
  ]);
});
