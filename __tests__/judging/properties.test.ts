import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { check, snapshot } from '../support/evaluate.js';
import { jsonl, KINDS, modelRows, rounded } from '../support/judging.js';
import { holds } from '../support/property.js';

const METRICS = ['f1', 'f2', 'specificity', 'accuracy', 'macro-f1', 'weighted-f1', 'micro-f1', 'roc-auc'];
const OF_SCORES = ['average-precision', 'recall@precision=0.7', 'precision@recall=0.8', 'recall@fpr=0.1'];
const RULES = [
  ...[...METRICS, ...OF_SCORES, 'f1(*)'].map((metric) => `${metric} drop <= 0.01`),
  ...['brier', 'log-loss', 'ece'].map((metric) => `${metric} rise <= 1%`),
];
const OF_ROWS = ['broken <= 1', 'broken <= 0 where golden=true', 'accuracy drop <= 0 where golden=true'];
const SLICED = { sliceBy: 'region', rules: [...RULES, ...OF_ROWS, 'f1 drop <= 0.02 by region'] };

const testSet = fc.integer({ min: 1, max: 1000 });
const pairOf = (kind, testSet) => [0.8, 0.7].map((skill, model) => modelRows(kind, { skill, model, testSet }));
const judge = ([before, after], options) => check(jsonl(after), { baseline: jsonl(before), ...options });
const checksOf = ({ status, gates }) => rounded({ status, checks: gates.map(({ checks }) => checks) });
const verdictOf = ({ candidate, baseline, comparison, slices, repeats, ...result }) =>
  rounded({ ...checksOf(result), candidate, baseline, comparison, slices, repeats: repeats?.candidate.toSorted() });
const changed = (pair, change) => pair.map((rows) => rows.flatMap(change));

test.each([false, true])('whole-number weights equal repeated rows (label sets: %s)', (sets) =>
  holds(
    fc.asyncProperty(testSet, async (testSet) => {
      const pair = changed(pairOf({ sets, weights: true }, testSet), (row) => ({
        ...row,
        sample_weight: Math.floor(row.sample_weight / 2),
      }));
      const copies = changed(pair, ({ sample_weight: length, ...row }) =>
        Array.from({ length }, (_, copy) => ({ ...row, id: `${row.id}-${copy}` })),
      );
      const rules = [...RULES, ...(sets ? ['samples-f1'] : ['mcc', 'balanced-accuracy']).map((name) => `${name} >= 1`)];
      expect(checksOf(await judge(pair, { rules }))).toEqual(checksOf(await judge(copies, { rules })));
    }),
    5,
  ),
);

test('one repeat equals none', () =>
  holds(
    fc.asyncProperty(testSet, fc.record({ weights: fc.boolean(), sets: fc.boolean() }), async (testSet, kind) => {
      const pair = changed(pairOf(kind, testSet), (row) => ({ ...row, seed: 7 }));
      expect(verdictOf(await judge(pair, { ...SLICED, repeatColumn: 'seed' }))).toEqual(
        verdictOf(await judge(pair, SLICED)),
      );
    }),
    5,
  ));

test('sets of one label equal single labels', () =>
  holds(
    fc.asyncProperty(testSet, fc.record({ weights: fc.boolean(), repeats: fc.boolean() }), async (testSet, kind) => {
      const options = { ...SLICED, repeatColumn: kind.repeats ? 'seed' : undefined };
      const pair = pairOf(kind, testSet);
      const [single, sets] = [await judge(pair, options), await judge(pair, { ...options, labelSeparator: '|' })];
      expect(sets.candidate.confusion).toBeNull();
      expect(rounded(sets.candidate.classes)).toEqual(rounded(single.candidate.classes));
      // A set that goes from one wrong label to another has a wrong label that was right.
      const withoutBroken = (result) => checksOf(result).checks.filter(([first]) => first?.metric !== 'broken');
      expect(withoutBroken(sets)).toEqual(withoutBroken(single));
    }),
    5,
  ));

describe.each(KINDS)('with %s', (_, kind) => {
  const options = { ...SLICED, confidence: 0.95, repeatColumn: kind.repeats ? 'seed' : undefined };
  const order = fc.shuffledSubarray([...Array(kind.repeats ? 270 : 90).keys()], { minLength: kind.repeats ? 270 : 90 });

  test('a snapshot gives what its file gives, in any order of rows', () =>
    holds(
      fc.asyncProperty(testSet, order, async (testSet, order) => {
        const [before, after] = pairOf(kind, testSet);
        for (const rowDetails of [true, false]) {
          const settings = { ...options, rowDetails };
          const expected = verdictOf(await judge([before, after], settings));
          const baseline = await snapshot(jsonl(before), { ...options, rules: [], rowDetails });
          const shuffled = jsonl(order.map((row) => after[row]));
          expect(verdictOf(await check(shuffled, { ...settings, baseline }))).toEqual(expected);
        }
      }),
      2,
    ));

  test.each([
    ['id', true],
    ['id', false],
    ['none', true],
    ['none', false],
  ])('and after rows were added (ids: %s, row details: %s)', async (idColumn, rowDetails) => {
    const [all, after] = pairOf(kind, 3);
    const before = all.filter(({ id }) => Number(id.slice(1)) < 80);
    const settings = { ...options, idColumn, rowDetails };
    const expected = await judge([before, after], settings);
    const baseline = await snapshot(jsonl(before), settings);
    expect(expected.comparison).toMatchObject({ basis: 'shared-rows', rows: 80, added: 10 });
    expect(verdictOf(await check(jsonl(after), { ...settings, baseline }))).toEqual(verdictOf(expected));
  });
});
