import { describe, expect, test } from '@jest/globals';
import { check, countsOf, csv, refusal, TWELVE, TWELVE_COUNTS, TWELVE_ROWS } from '../support/evaluate.js';

/** The twelve rows, with each column's sick and well spelled anew. */
function spelled(truths, predictions, separator = ',') {
  const rows = TWELVE_ROWS.map((row) =>
    row.split(',').map((label, column) => [truths, predictions][column][label === 'sick' ? 0 : 1]),
  );
  return csv(
    ['y_true', 'y_pred'].join(separator),
    rows.map((row) => row.join(separator)),
  );
}

test.each([
  [['1.0', '0.0'], ['1', '0'], '1'],
  [['1', '0'], ['True', 'FALSE'], 'true'],
  [['+1', '-1'], ['1.000e+00', '-1.0'], '1.0'],
  [['007', '7'], ['007', '7'], '007'],
  [['1.10', '1.1'], ['1.10', '1.1'], '1.10'],
  [['café', 'ｔｅａ'], ['cafe\u0301', ' tea '], 'CAFÉ'],
  [['NA', 'None'], ['na', 'none'], 'NA'],
  [['__proto__', 'constructor'], ['__proto__', 'constructor'], '__proto__'],
  [['[CLS]', '"a,b"'], ['[CLS]', '"a,b"'], '[CLS]'],
])('%j and %j are the same labels', async (truths, predictions, positiveClass) => {
  const { candidate } = await check(spelled(truths, predictions), { positiveClass });
  expect(candidate.positive).toMatchObject(TWELVE_COUNTS);
  expect(candidate.classes).toHaveLength(2);
});

test('whole numbers may have decimal commas', async () => {
  expect(await countsOf(spelled(['1,0', '0,0'], ['1', '0'], ';'), { positiveClass: 1 })).toEqual(TWELVE_COUNTS);
});

test('two spellings in the truth need case-sensitive', async () => {
  const file = spelled(['A', 'a'], ['A', 'a']);
  expect(await refusal(file, { positiveClass: 'A' })).toMatch(/line 6: .*case-sensitive/);
  expect(await countsOf(file, { positiveClass: 'A', caseSensitive: true })).toEqual(TWELVE_COUNTS);
});

test('a baseline in another letter case is the same test set', async () => {
  expect((await check(TWELVE, { baseline: TWELVE.toUpperCase() })).comparison).toMatchObject({
    basis: 'same-rows',
    delta: 0,
  });
});

describe('missing values', () => {
  test.each(['', 'NA', '<NA>', 'n/a', '#N/A', 'NULL', 'None', 'nan'])(
    '%j among numbers is a wrong answer, and no class',
    async (missing) => {
      const { candidate } = await check(`y_true,y_pred\n1,1\n1,${missing}\n0,0\n0,${missing}\n`, { positiveClass: 1 });
      expect(candidate).toMatchObject({
        accuracy: 0.5,
        missing: 2,
        positive: { tp: 1, fn: 1, fp: 0 },
        confusion: { labels: ['0', '1'] },
      });
      expect(await refusal(`y_true,y_pred\n1,1\n0,0\n${missing},1\n`, { positiveClass: 1 })).toMatch(
        /line 4: the truth in `y_true` is missing/,
      );
    },
  );

  test('a JSON row may lack its prediction', async () => {
    const { candidate } = await check(
      '{"y_true":"sick"}\n{"y_true":"sick","y_pred":null}\n{"y_true":"sick","y_pred":"sick"}\n',
    );
    expect(candidate).toMatchObject({ rows: 3, missing: 2 });
  });
});

describe('label-map', () => {
  const [shifted, plain] = [spelled([1, 0], [2, 1]), spelled([1, 0], [1, 0])];
  const options = { positiveClass: 1, labelMap: ['2=1', '1=0'] };

  test('is applied once', async () => {
    expect(await countsOf(shifted, options)).toEqual(TWELVE_COUNTS);
    expect(
      await countsOf(spelled(['>50K', '<=50K'], ['hi', '<=50']), {
        positiveClass: '>50K',
        labelMap: ['HI=>50K', '<=50=<=50K'],
      }),
    ).toEqual(TWELVE_COUNTS);
  });

  test('spares a baseline that it would neither help nor harm', async () => {
    const baseline = 'y_true,y_pred\nsick,sick\nsick,sick\nwell,sick\nwell,sick\n';
    const result = await check(baseline, { baseline, labelMap: ['sick=well', 'well=sick'] });
    expect(result).toMatchObject({ status: 'fail', baseline: { positive: { tp: 2 } } });
  });

  test.each([[shifted], [plain]])('reaches a baseline only if it helps', async (baseline) => {
    expect((await check(shifted, { ...options, baseline })).baseline.positive).toMatchObject(TWELVE_COUNTS);
  });
});

test.each([
  [spelled([1, 0], [2, 1]), 1, /share only one label.*label-map/],
  [spelled(['sick', 'well'], ['LABEL_1', 'LABEL_0']), 'sick', /share no label.*label-map.*LABEL_0/],
  [spelled(['sick', 'well'], ['', '']), 'sick', /all missing/],
  [TWELVE, 'sik', /`sik` is no class.*`sick` \(4\) and `well` \(8\)/],
  ['y_true,y_pred\na,a\nb,b\na|b,a\n', 'a', /line 4: .*multi-label.*label-separator/],
  ['{"y_true":"a","y_pred":["a","b"]}\n{"y_true":"b","y_pred":"b"}\n', 'a', /line 1: the prediction .* is a list/],
])('refuses labels that cannot be judged: %#', async (content, positiveClass, message) => {
  expect(await refusal(content, { positiveClass })).toMatch(message);
});
