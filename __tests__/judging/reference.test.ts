import { describe, expect, test } from '@jest/globals';
import { check, snapshot } from '../support/evaluate.js';
import { fixture } from '../support/folders.js';
import { jsonl } from '../support/judging.js';

const near = (value) => expect.closeTo(value, 11);

describe.each(JSON.parse(fixture('scikit-learn-judging.json').toString()))('$name', (reference) => {
  const { truth, weights, runs, values, losses } = reference;
  const fileWith = (scoreCells) =>
    jsonl(
      runs.flatMap(({ predicted, scores }, seed) =>
        truth.map((label, row) => ({
          seed,
          y_true: label,
          y_pred: predicted[row],
          sample_weight: weights?.[row],
          ...scoreCells(scores[row]),
        })),
      ),
    );
  const options = { positiveClass: 0, repeatColumn: 'seed' };
  const ofPositive = fileWith(([score]) => ({ prob_0: score }));

  test.each(['file', 'open snapshot', 'sealed snapshot'])(
    "gives scikit-learn's values against its %s",
    async (kind) => {
      const baseline =
        kind === 'file' ? ofPositive : await snapshot(ofPositive, { ...options, rowDetails: kind === 'open snapshot' });
      const rules = Object.keys(values).map((metric) => `${metric} drop <= 0`);
      const { status, gates } = await check(ofPositive, { ...options, baseline, rules });
      const measured = gates.filter(({ kind }) => kind === 'drop').map(({ checks }) => checks[0]);
      expect(measured).toMatchObject(
        Object.entries(values).map(([metric, value]) => ({ metric, baseline: near(value), candidate: near(value) })),
      );
      expect(status).toBe('pass');
    },
  );

  for (const [metric, value] of Object.entries(losses)) {
    test.each([
      ['columns', (scores) => Object.fromEntries(scores.map((score, label) => [`prob_${label}`, score]))],
      ['a list', (scores) => ({ probs: scores })],
    ])(`gives ${metric} over all classes from %s, with or without a positive class`, async (_, cells) => {
      for (const positiveClass of [0, undefined])
        expect((await check(fileWith(cells), { ...options, positiveClass, metric })).value).toEqual(near(value));
    });
  }
});
