import { describe, expect, test } from '@jest/globals';
import { render } from '../../src/index.js';
import { findingsIn } from '../../src/report/findings.js';
import { check, csv, lines, outcomes, snapshot } from '../support/evaluate.js';
import { digits } from '../support/folders.js';

const alone = (counts) => () => check(outcomes(counts));
const change = (before, after) => () => check(outcomes(after), { baseline: outcomes(before) });
const treeAfterLogistic = () => check(digits('tree'), { baseline: digits('logistic'), positiveClass: 'nine' });
const cutOffMoved = () =>
  check(digits('logistic'), { baseline: digits('logistic'), positiveClass: 'nine', threshold: 0.999 });
const smallDrop = change({ tp: 80, fn: 20, fp: 20, tn: 880 }, { tp: 78, fn: 22, fp: 20, tn: 880 });
const withHistory = (values) => async () => {
  const result = { ...(await smallDrop()), history: values.map((value) => ({ commit: '0'.repeat(40), value })) };
  return { ...result, findings: findingsIn(result) };
};

test.each([
  ['never-predicts', alone({ fn: 5, tn: 20 }), alone({ fn: 5, fp: 1, tn: 20 }), /never predicts `sick`/],
  [
    'no-better-than-trivial',
    alone({ tp: 1, fn: 9, fp: 9, tn: 81 }),
    alone({ tp: 5, fn: 5, fp: 9, tn: 81 }),
    /always answering `sick`.*0\.182/,
  ],
  [
    'accuracy-hides-drop',
    change({ tp: 8, fn: 2, fp: 10, tn: 80 }, { tp: 1, fn: 9, tn: 90 }),
    smallDrop,
    /Accuracy rose from 0\.880 to 0\.910/,
  ],
  [
    'trade-off',
    change({ tp: 5, fn: 5, tn: 90 }, { tp: 9, fn: 1, fp: 20, tn: 70 }),
    treeAfterLogistic,
    /Precision was traded for recall/,
  ],
  ['cut-off-moved', cutOffMoved, treeAfterLogistic, /only the cut-off moved/],
  ['ranking-worse', treeAfterLogistic, cutOffMoved, /ranking itself got worse/],
  ['positive-is-majority', alone({ tp: 11, tn: 9 }), alone({ tp: 10, tn: 10 }), /55% of rows/],
  [
    'few-positives',
    change({ tp: 5, fn: 1, fp: 2, tn: 50 }, { tp: 5, fn: 1, fp: 3, tn: 49 }),
    smallDrop,
    /only 6 `sick` rows/,
  ],
  [
    'noisy-history',
    withHistory([0.8, 0.78, 0.81, 0.795, 0.8]),
    withHistory([0.9, 0.7, 0.75, 0.78, 0.8]),
    // Steps of 0.02, 0.02 (capped), 0.015 and 0.005 give a standard deviation of 0.01146 for one run.
    /`tolerance: 0\.035`/,
  ],
])('%s appears only where it applies', async (id, applies, doesNot, text) => {
  const textIn = async (scenario) => (await scenario()).findings.find((finding) => finding.id === id)?.text;
  expect(await textIn(applies)).toMatch(text);
  expect(await textIn(doesNot)).toBeUndefined();
});

describe('with the same ranking and a lower F1', () => {
  const model = (scale, cut) =>
    csv(
      'id,y_true,y_pred,prob_sick',
      Array.from({ length: 100 }, (_, at) => {
        const score = ((at + 0.5) / 100) * scale;
        return `r${at},${at >= 30 ? 'sick' : 'well'},${score >= cut ? 'sick' : 'well'},${score}`;
      }),
    );

  test.each([
    ['cut-off-moved', 1, 0.6],
    ['ranking-held', 0.5, 0.3],
  ])('the finding is %s if scores are scaled by %d and cut at %d, not 0.3', async (id, scale, cut) => {
    for (const baseline of [model(1, 0.3), await snapshot(model(1, 0.3))]) {
      const { findings } = await check(model(scale, cut), { baseline });
      expect(findings.map((finding) => finding.id).filter((name) => /^(cut-off|ranking)-/.test(name))).toEqual([id]);
    }
  });
});

test.each([0.99996, 0.123456789, 0.9999999])(
  'the threshold suggested near %d gives the F1 that it promises',
  async (edge) => {
    const file = (sick, well) =>
      csv('y_true,prob_sick', lines([`sick,${sick}`, 20], [`well,${well}`, 20], ['well,0.01', 20]));
    const close = file(edge, edge - 1e-4 * Math.min(edge, 1 - edge));
    const result = await check(close, { baseline: file(0.9, 0.1) });
    const suggested = [...(await render(result, 'markdown')).matchAll(/threshold of ([\d.e-]*\d)/g)];
    expect(suggested).toHaveLength(2);
    for (const [, threshold] of suggested) expect((await check(close, { threshold: Number(threshold) })).value).toBe(1);
  },
);

test('a good model has none, even when gated on recall', async () => {
  const file = csv('y_true,y_pred', lines(['sick,sick', 9], ['sick,well', 1], ['well,well', 90]));
  expect((await check(file, { baseline: file, metric: 'recall' })).findings).toEqual([]);
});
