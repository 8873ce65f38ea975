import { describe, expect, test } from '@jest/globals';
import { parseReportJson } from '../../src/github/fork-report.js';
import { check, csv, TWELVE } from '../support/evaluate.js';

const file = (rows, wrong) =>
  csv(
    'id,region,y_true,y_pred,score',
    Array.from({ length: rows }, (_, at) => {
      const truth = at % 2 ? 'sick' : 'well';
      return `r${at},g${at % 3},${truth},${at < wrong ? 'well' : truth},${at % 2 && at >= wrong ? 0.9 : 0.1}`;
    }),
  );
const rates = { precision: 0.5, recall: 0.5, 'f1-score': 0.5, support: 6 };
const summary = JSON.stringify({ sick: rates, well: rates, accuracy: 0.5, 'macro avg': rates, 'weighted avg': rates });
const details = { rules: ['f1 drop <= 0.1 by region', 'recall >= 0.9'], showColumns: ['region'], rowDetails: true };

test.each([
  ['no baseline', TWELVE, {}],
  ['the same rows', file(120, 30), { ...details, baseline: file(120, 4) }],
  ['shared rows', file(120, 30), { ...details, baseline: file(110, 4) }],
  ['other rows', file(120, 30), { baseline: TWELVE }],
  ['a summary as the baseline', TWELVE, { baseline: summary }],
  ['no positive class', TWELVE, { baseline: TWELVE, positiveClass: undefined, metric: 'macro-f1' }],
])('a real report with %s is read whole', async (_, predictions, options) => {
  const result = await check(predictions, options);
  expect(parseReportJson(JSON.stringify(result))).toEqual(result);
});

describe('an altered report', () => {
  const altered = async (changes) => JSON.stringify({ ...(await check(TWELVE)), ...changes });

  test.each([
    ['text for a number', { value: '1' }, /schema/],
    ['a missing field', { gates: undefined }, /schema/],
    ['an unknown field', { extra: 1 }, /schema/],
    ['an unknown status', { status: 'great' }, /schema/],
    ['a name of two lines', { name: 'a\nb' }, /name/],
    ['a commit that is no hash', { history: [{ commit: 'main', value: 1 }] }, /commit/],
    ['too many findings', { findings: Array(1001).fill({ id: 'a', text: 'b' }) }, /findings/],
    ['too many notes', { notes: Array(10_001).fill('a') }, /notes/],
  ])('is refused for %s', async (_, changes, reason) => {
    const json = await altered(changes);
    expect(() => parseReportJson(json)).toThrow(reason);
  });

  test('is refused for an infinite number', async () => {
    const json = (await altered({ value: 'HUGE' })).replace('"HUGE"', '1e999');
    expect(() => parseReportJson(json)).toThrow(/value/);
  });

  test('has its long text cut', async () => {
    const { notes } = parseReportJson(await altered({ notes: Array(2000).fill('a').with(0, 'a'.repeat(6000)) }));
    expect([notes.length, notes[0].length]).toEqual([2000, 5000]);
  });
});
