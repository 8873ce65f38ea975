import { describe, expect, test } from '@jest/globals';
import { check, csv, gate, lines, outcomes, refusal, snapshot, TWELVE, withIds } from '../support/evaluate.js';
import { digits } from '../support/folders.js';

const statusOf = async (candidate, options) => (await check(candidate, options)).status;

describe('the main gate', () => {
  const [eighty, seventyNine] = [80, 79].map((tp) => outcomes({ tp, fn: 100 - tp, fp: 100 - tp, tn: 100 + tp }));

  test.each([
    [0, 'fail'],
    [0.00999, 'fail'],
    [0.01, 'pass'],
  ])('judges 0.80 to 0.79 exactly at a tolerance of %d', async (tolerance, status) => {
    expect(await statusOf(seventyNine, { baseline: eighty, tolerance })).toBe(status);
  });

  test('passes a rise, an equal score from other counts, and zero to zero', async () => {
    expect(await statusOf(eighty, { baseline: seventyNine })).toBe('pass');
    expect(
      await statusOf(outcomes({ tp: 4, fn: 4, tn: 12 }), { baseline: outcomes({ tp: 6, fn: 2, fp: 4, tn: 8 }) }),
    ).toBe('pass');
    expect(await statusOf(outcomes({ fn: 4, tn: 8 }), { baseline: outcomes({ fn: 4, tn: 8 }) })).toBe('pass');
  });

  test.each(['f1', 'mcc', 'macro-f1', 'weighted-f1'])(
    'fails one part in a billion of %s, and shows it',
    async (metric) => {
      const table = (misses) =>
        `y_true,y_pred,n\nsick,sick,${9e8 - misses}\nsick,well,${1e8 + misses}\nwell,well,4000000000\n`;
      const { passed, message } = gate(await check(table(1), { baseline: table(0), metric }), 'main');
      const [, from, to] = /from (\S+) to (\S+),/.exec(message);
      expect([passed, Number(from) > Number(to)]).toEqual([false, true]);
    },
  );

  test('fails when the baseline lacks the class', async () => {
    const result = await check(`${outcomes({ tn: 5 })}sick,sick\n`, { baseline: outcomes({ tn: 5 }) });
    expect(gate(result, 'main')).toMatchObject({
      passed: false,
      message: expect.stringContaining('cannot be compared'),
    });
  });

  test('averages over the truth only, so that junk cannot move the bar', async () => {
    const file = (last) => csv('y_true,y_pred', [...lines(['a,a', 200], ['b,b', 200]), ...last]);
    const result = await check(file(['a,b', 'a,b']), {
      baseline: file(['a,junk', 'a,a']),
      metric: 'macro-f1',
      positiveClass: undefined,
    });
    expect(result).toMatchObject({
      status: 'fail',
      positiveClass: null,
      comparison: { baseline: expect.closeTo(0.9988, 4) },
    });
  });
});

describe('confidence', () => {
  const perfect = (positives) => outcomes({ tp: positives, tn: 100 });
  const missing = (misses, positives) => outcomes({ tp: positives - misses, fn: misses, tn: 100 });
  const main = async (candidate, baseline, options = {}) =>
    gate(await check(candidate, { baseline, confidence: 0.95, ...options }), 'main');

  test('excuses one row as inconclusive, but not twelve', async () => {
    expect(await main(missing(1, 50), perfect(50))).toMatchObject({ passed: true, inconclusive: true });
    expect(await main(missing(12, 50), perfect(50))).toMatchObject({ passed: false });
    expect(await main(missing(12, 50), perfect(50), { tolerance: 0.2 })).toMatchObject({
      passed: true,
      inconclusive: false,
    });
  });

  test('needs ten rows of the class, or of the smallest class', async () => {
    expect((await main(missing(1, 10), perfect(10))).passed).toBe(true);
    expect((await main(missing(1, 9), perfect(9))).passed).toBe(false);
    expect((await main(missing(1, 9), perfect(9), { metric: 'macro-f1' })).passed).toBe(false);
  });

  test('needs paired rows', async () => {
    const shuffled = csv('y_true,y_pred', missing(1, 50).trim().split('\n').slice(1).reverse());
    expect((await main(shuffled, perfect(50))).passed).toBe(false);
  });
});

describe('non-answers', () => {
  const file = (count, answer) =>
    csv('y_true,y_pred', lines(['sick,sick', 20], ['well,well', 180 - count], [`well,${answer}`, count]));

  test.each(['', 'I cannot say'])('%j may rise by 0.01, or by the tolerance', async (answer) => {
    const baseline = file(1, answer);
    expect(await statusOf(file(3, answer), { baseline })).toBe('pass');
    expect(gate(await check(file(4, answer), { baseline }), 'non-answers').passed).toBe(false);
    expect(await statusOf(file(5, answer), { baseline, tolerance: 0.02 })).toBe('pass');
    expect(await statusOf(file(6, answer), { baseline, tolerance: 0.02 })).toBe('fail');
  });

  test('are judged between unpaired sides too', async () => {
    const baseline = 'y_true,y_pred,n\nsick,sick,20\nwell,well,180\n';
    expect([await statusOf(file(2, ''), { baseline }), await statusOf(file(3, ''), { baseline })]).toEqual([
      'pass',
      'fail',
    ]);
  });
});

describe('rules', () => {
  const onDigits = (rules, options = {}) => [
    digits('tree'),
    { baseline: digits('logistic'), positiveClass: 'nine', tolerance: 1, rules, ...options },
  ];

  test.each([
    ['recall >= 0.48', 'recall >= 0.49'],
    ['precision drop <= 0.34', 'precision drop <= 0.33'],
    ['f1(not nine) drop <= 0.04', 'F1(NOT NINE) drop<=.03'],
    ['f1(*) >= 0.55', 'f1(*) >= 0.6'],
    ['macro-f1 drop <= 0.21', 'macro_f1 drop <= 0.2'],
    ['roc-auc drop <= 0.18', 'roc-auc drop <= 0.17'],
    ['average-precision >= 0.44', 'average-precision >= 0.45'],
  ])('%s passes and %s fails', async (holds, fails) => {
    expect([await statusOf(...onDigits(holds)), await statusOf(...onDigits(fails))]).toEqual(['pass', 'fail']);
  });

  test('floors need no baseline and can be met exactly, while drops wait', async () => {
    expect(await check(TWELVE, { rules: ['precision >= 0.6', 'recall drop <= 0'] })).toMatchObject({
      status: 'no-baseline',
      gates: [{ kind: 'floor' }],
    });
    expect(await statusOf(TWELVE, { rules: 'precision >= 0.6000001' })).toBe('fail');
  });

  test('what the candidate cannot answer is an error, with or without a baseline', async () => {
    expect(await refusal(TWELVE, { rules: 'roc-auc drop <= 0.1' })).toMatch(/needs a score/);
    expect(await refusal(TWELVE, { rules: 'f1(ill) drop <= 0.1' })).toMatch(/`ill` is no class/);
    expect(await refusal(TWELVE, { rules: 'f1 drop <= 0.1 by y_pred' })).toMatch(/no slice has 10 rows/);
    expect(await refusal(...onDigits('roc-auc(not nine) >= 0.5'))).toMatch(/`positive-class` only/);
  });

  test.each([undefined, 'not nine'])('what a baseline recorded for %s cannot answer fails', async (positiveClass) => {
    const baseline = await snapshot(digits('logistic'), { positiveClass, scoreColumn: 'prob_nine' });
    const result = await check(...onDigits('roc-auc drop <= 1', { baseline }));
    expect(gate(result, 'drop')).toMatchObject({ passed: false, message: expect.stringContaining('no scores') });
  });

  test('added rows do not count against the ranking', async () => {
    const result = await check(`${digits('logistic')}new,nine,not nine,0.0\n`, onDigits('roc-auc drop <= 0')[1]);
    expect(result.status).toBe('pass');
  });

  test('a floor covers added rows too', async () => {
    const grown = TWELVE + 'sick,well\n'.repeat(4);
    expect(gate(await check(grown, { baseline: TWELVE, rules: 'recall >= 0.5' }), 'floor').passed).toBe(false);
  });

  test('a new class has nothing to fall from', async () => {
    const result = await check(`${TWELVE}other,well\n`, { baseline: TWELVE, rules: 'f1(*) drop <= 0' });
    expect(gate(result, 'drop')).toMatchObject({ passed: true, message: expect.stringMatching(/Not judged.*`other`/) });
  });
});

describe('slices', () => {
  const region = (name, tp, fn) => [
    [`${name},sick,sick`, tp],
    [`${name},sick,well`, fn],
    [`${name},well,well`, 20],
  ];
  const groups = (north, south, tiny) => [
    ...region('north', north, 40 - north),
    ...region('south', south, 10 - south),
    ...region('tiny', tiny, 9 - tiny),
  ];
  const asRows = (...hits) => csv('region,y_true,y_pred', lines(...groups(...hits)));
  const asCounts = (...hits) =>
    csv(
      'region,y_true,y_pred,n',
      groups(...hits).map((group) => group.join()),
    );
  const rules = 'recall drop <= 0.1 by region';

  test.each([
    ['rows', asRows, (file) => file],
    ['a snapshot that knows no slices', asRows, snapshot],
    ['count tables', asCounts, (file) => snapshot(file, { sliceBy: 'region' })],
  ])('catch a collapse behind a better total, in %s', async (_, write, store) => {
    const baseline = await store(write(20, 10, 9));
    const result = await check(write(40, 5, 0), { baseline, metric: 'recall', rules });
    expect(gate(result, 'main').passed).toBe(true);
    expect(gate(result, 'drop')).toMatchObject({
      passed: false,
      message: expect.stringMatching(/`south` fell.*Not judged.*`tiny`/),
    });
    expect(
      result.slices.map(({ value, support, baseline, candidate }) => [value, support, baseline, candidate]),
    ).toEqual([
      ['tiny', 9, 1, 0],
      ['south', 10, 1, 0.5],
      ['north', 40, 0.5, 1],
    ]);
    expect(await statusOf(write(40, 9, 0), { baseline, rules })).toBe('pass');
  });

  test('follow their rows when others are inserted, and one that has only now grown large enough is not judged', async () => {
    const before = withIds(lines(...groups(20, 10, 9)));
    const after = [...withIds(lines(['tiny,sick,sick', 30]), 500), ...withIds(lines(...groups(20, 10, 0)))];
    const [baseline, candidate] = [before, after].map((rows) => csv('id,region,y_true,y_pred', rows));
    const result = await check(candidate, { baseline, rules });
    expect(gate(result, 'drop')).toMatchObject({ passed: true, message: expect.stringMatching(/Not judged.*`tiny`/) });
    expect(result.slices[0]).toMatchObject({ value: 'tiny', support: 9, baseline: 1, candidate: 0 });
  });

  test('fail when an unpaired baseline has none', async () => {
    const result = await check(asCounts(20, 10, 9), { baseline: await snapshot(asRows(20, 10, 9)), rules });
    expect(gate(result, 'drop').passed).toBe(false);
  });
});

describe('a classification report as the baseline', () => {
  const row = (precision, recall, f1, support) => ({ precision, recall, 'f1-score': f1, support });
  const report = (sick, well) =>
    JSON.stringify({ sick, well, accuracy: 0.75, 'macro avg': sick, 'weighted avg': sick });
  const exact = report(row(0.6, 0.75, 0.6666666666666665, 4), {
    ...row(6 / 7, 0.75, 0.8000000000000002, 8),
    confused_with: { sick: 2 },
  });
  const rounded = report(row(0.6, 0.75, 0.67, 4), row(0.86, 0.75, 0.8, 8));

  test.each([exact, rounded])('fakes no drop, and hides none: %#', async (baseline) => {
    const options = { baseline, rules: ['f1(*) drop <= 0', 'macro-f1 drop <= 0', 'accuracy drop <= 0'] };
    expect(await check(TWELVE, options)).toMatchObject({
      status: 'pass',
      comparison: { basis: 'unpaired', delta: 0, interval: null },
    });
    expect(await statusOf(outcomes({ tp: 3, fn: 1, fp: 3, tn: 5 }), { baseline })).toBe('fail');
  });

  test('gives round rates no slack when they are exact', async () => {
    const baseline = report(row(0.8, 0.8, 0.8, 1000), row(0.8, 0.8, 0.8, 1000));
    expect(await statusOf(outcomes({ tp: 799, fn: 201, fp: 200, tn: 800 }), { baseline })).toBe('fail');
  });

  test('fails what needs counts, or other class sizes, and refuses a broken one', async () => {
    expect(await statusOf(TWELVE, { baseline: exact, metric: 'mcc' })).toBe('fail');
    expect(gate(await check(`${TWELVE}sick,sick\n`, { baseline: exact }), 'test-set').passed).toBe(false);
    expect(await refusal(TWELVE, { baseline: exact.replace('0.6,', '60,') })).toMatch(/no valid `precision`/);
  });
});
