import { describe, expect, test } from '@jest/globals';
import { check, csv, gate, refusal, snapshot } from '../support/evaluate.js';

const ACCURACY = { positiveClass: undefined, metric: 'accuracy' };
const runsOf = (...answers) =>
  answers.flatMap((said, seed) =>
    [...'aaaabbbb'].map((truth, at) => ({
      id: `r${at}`,
      at,
      seed,
      y_true: truth,
      y_pred: said[at],
      sample_weight: at + 1,
    })),
  );
const STACKED = runsOf('aaabbbbb', 'aabbbbba', 'aaaabbbb');
const ONE = STACKED.slice(0, 8);
/** An unnamed column is an index of `at`. */
const table = (header, rows) =>
  csv(
    header,
    rows.map((row) =>
      header
        .split(',')
        .map((name) => row[name || 'at'])
        .join(),
    ),
  );
const edited = (rows, at, cells) => rows.with(at, { ...rows[at], ...cells });

describe('weights', () => {
  const HEADER = 'id,y_true,y_pred,sample_weight';
  const WEIGHTED = table(HEADER, ONE);
  const reweighted = (rows) => rows.map((row) => ({ ...row, sample_weight: 9 - row.sample_weight }));

  test.each([
    ['sample_weight', {}, 32 / 36, []],
    ['case_weight', {}, 32 / 36, []],
    ['amount', { weightColumn: 'amount' }, 32 / 36, []],
    ['sample_weight', { weightColumn: 'none' }, 7 / 8, []],
    ['weight', {}, 7 / 8, [expect.stringContaining('`weight-column`')]],
  ])('in %s with %j', async (name, options, value, notes) => {
    expect(await check(WEIGHTED.replace('sample_weight', name), { ...ACCURACY, ...options })).toMatchObject({
      value,
      notes,
      candidate: { rows: 8 },
    });
  });

  test('may be in the truth file', async () => {
    const truthFile = table('id,y_true,sample_weight', ONE.toReversed());
    expect((await check(table('id,y_pred', ONE), { ...ACCURACY, truthFile })).value).toBe(32 / 36);
  });

  test('may have decimal commas', async () => {
    expect((await check('y_true;y_pred;sample_weight\na;a;1,500\nb;a;0,500\nb;b;2\n', ACCURACY)).value).toBe(3.5 / 4);
  });

  test.each(['', '-1', 'NaN', 'inf', 'heavy', '$5', '"1,200"', '"1,200.50"'])(
    'refuses %j by its line',
    async (cell) => {
      expect(await refusal(table(HEADER, edited(ONE, 3, { sample_weight: cell })), ACCURACY)).toMatch(
        /line 5: the weight/,
      );
    },
  );

  test('are refused in a count table', async () => {
    expect(await refusal('y_true,y_pred,count,sample_weight\na,a,3,1\nb,a,3,2\n', ACCURACY)).toMatch(
      /count table.*weights/,
    );
  });

  describe.each([undefined, true, false])('against a file or a snapshot (row details: %s)', (rowDetails) => {
    const against = async (file, options = {}, today = WEIGHTED) => {
      const settings = { ...ACCURACY, ...options, rowDetails };
      return check(today, { ...settings, baseline: rowDetails === undefined ? file : await snapshot(file, settings) });
    };

    test.each([
      ['other weights', table(HEADER, reweighted(ONE))],
      ['none', table('id,y_true,y_pred', ONE)],
    ])("with %s take today's, and fail the test-set gate", async (_, file) => {
      const result = await against(file);
      expect(result.comparison).toMatchObject({ baseline: 32 / 36, delta: 0 });
      expect(gate(result, 'test-set').checks).toMatchObject([{ outcome: 'failed', reason: 'weights-differ' }]);
    });

    test('get a note after rows were added', async () => {
      const { status, notes } = await against(table(HEADER, reweighted(ONE.slice(0, 7))));
      expect([status, notes]).toEqual(['pass', [expect.stringContaining("today's weights")]]);
    });

    test('cannot hide the rows that broke behind a row that was added', async () => {
      const rows = (count, isBroken) =>
        [...Array(count).keys()].map((row) => (isBroken(row) ? `r${row},sick,well,0` : `r${row},sick,sick,1`));
      const file = (lines) => ['id,y_true,y_pred,sample_weight', 'w,well,well,1', ...lines, ''].join('\n');
      const result = await against(file(rows(20, () => false)), {}, file(rows(21, (row) => row < 10)));
      expect([result.comparison.delta, gate(result, 'test-set').checks]).toMatchObject([
        0,
        [{ reason: 'weights-differ' }],
      ]);
    });

    test('of unpaired rows must be there on both sides, and alike', async () => {
      const unpaired = (header, rows) => against(table(header, rows.toReversed()), { idColumn: 'none' });
      expect((await unpaired(HEADER, ONE)).status).toBe('pass');
      expect(gate(await unpaired(HEADER, reweighted(ONE)), 'test-set').checks).toMatchObject([
        { reason: 'weights-differ' },
      ]);
      expect(gate(await unpaired('y_true,y_pred', ONE), 'main')).toMatchObject({
        passed: false,
        checks: [{ reason: 'weighted-against-unweighted' }],
      });
    });
  });
});

describe('repeats', () => {
  const SEEDS = { ...ACCURACY, repeatColumn: 'seed' };
  const HEADER = 'id,seed,y_true,y_pred';
  const INTERLEAVED = STACKED.toSorted((a, b) => a.at - b.at);
  const SHUFFLED = STACKED.map((_, at) => STACKED[(7 * at + 3) % 24]);
  const files = (name) =>
    Object.fromEntries(
      [0, 1, 2].map((seed) => [name(seed), table('id,y_true,y_pred', STACKED.slice(8 * seed, 8 * seed + 8))]),
    );

  test.each([
    ['shuffled', table(HEADER, SHUFFLED)],
    ['interleaved without ids', table('seed,y_true,y_pred', INTERLEAVED)],
    ['with an index of the rows', table(',seed,y_true,y_pred', SHUFFLED)],
    [
      'with an index of the lines',
      table(
        ',seed,y_true,y_pred',
        STACKED.map((row, at) => ({ ...row, at })),
      ),
    ],
    [
      'with a truth file, by id',
      table('id,seed,y_pred', SHUFFLED),
      { truthFile: table('id,y_true', ONE.toReversed()) },
    ],
    ['with a truth file, by position', table('seed,y_pred', INTERLEAVED), { truthFile: table('y_true', ONE) }],
    ['as files', files((seed) => `${seed}/predictions.csv`), { repeatColumn: '#file' }],
    ['as folders', files((seed) => `seed=${seed}/predictions.csv`)],
  ])('are read %s', async (_, content, options = {}) => {
    const { value, repeats, candidate } = await check(content, { ...SEEDS, ...options });
    expect([value, repeats.candidate.toSorted(), candidate.rows]).toEqual([20 / 24, [5 / 8, 7 / 8, 1], 8]);
  });

  test.each([
    [table(HEADER, STACKED.slice(0, -1)), /line 18: .*7 rows/],
    [table(HEADER, edited(STACKED, 21, { id: 'new' })), /line 23: the first repeat lacks this id/],
    [table(HEADER, edited(STACKED, 21, { id: 'r4' })), /line 23: the id repeats/],
    [table(HEADER, edited(STACKED, 21, { y_true: 'a' })), /line 23: the truth differs/],
    [table(HEADER, edited(STACKED, 21, { seed: '' })), /line 23: the repeat .* is missing/],
    [table(`${HEADER},sample_weight`, edited(STACKED, 21, { sample_weight: 1 })), /line 23: the weight differs/],
    [table('seed,y_true,y_pred', SHUFFLED), /line 7: .*one order/],
    ['seed,y_true,y_pred,count\n1,a,a,3\n1,b,b,3\n2,a,a,2\n2,b,b,2\n', /not supported with repeats/],
  ])('must be of the same rows: %#', async (content, message) => {
    expect(await refusal(content, SEEDS)).toMatch(message);
  });

  test("the interval comes from the baseline's spread alone", async () => {
    const today = table(HEADER, runsOf('aaaabbbb', 'bbbbbbba'));
    const { status, comparison } = await check(today, { ...SEEDS, baseline: table(HEADER, STACKED), confidence: 0.95 });
    // scipy.stats.t.ppf(0.975, 2) * np.std([7/8, 5/8, 1], ddof=1) * np.sqrt(1/3 + 1/2)
    const [delta, reach] = [11 / 16 - 20 / 24, 4.302652729749 * Math.sqrt(7 / 192) * Math.sqrt(5 / 6)];
    expect(comparison.interval).toEqual([expect.closeTo(delta - reach, 6), expect.closeTo(delta + reach, 6)]);
    expect(status).toBe('pass');
  });

  test.each([
    ['two repeats', table(HEADER, STACKED.slice(0, 16))],
    ['a file without the column', table('id,y_true,y_pred', ONE)],
  ])('a baseline of %s excuses nothing', async (_, baseline) => {
    const today = table(HEADER, runsOf('aabbbbba', 'aabbbbba'));
    expect((await check(today, { ...SEEDS, baseline, confidence: 0.95 })).status).toBe('fail');
  });

  test('a row broke if most had it right and most have it wrong', async () => {
    const today = table(HEADER, runsOf('bbaabbbb', 'baaabbbb', 'aaaabbbb'));
    const { comparison, brokenRows } = await check(today, { ...SEEDS, baseline: table(HEADER, STACKED) });
    expect([comparison.broken, comparison.fixed, brokenRows.rows[0].id]).toEqual([1, 1, 'r0']);
  });
});

describe('rows that weigh nothing', () => {
  /** The model misses every `sick` row of the region `lost`. */
  const file = (weightOf, lost) =>
    csv(
      'id,region,y_true,y_pred,sample_weight',
      Array.from({ length: 80 }, (_, row) => {
        const [region, truth] = [row < 40 ? 'north' : 'south', row % 2 ? 'sick' : 'well'];
        return [`r${row}`, region, truth, region === lost ? 'well' : truth, weightOf(region, truth)].join();
      }),
    );
  const southOnly = (region) => Number(region === 'south');
  const [baseline, worse] = [file(southOnly), file(southOnly, 'north')];

  test.each(['f1 drop <= 0 where region=north', 'accuracy >= 0 where region=north'])(
    'cannot pass `%s`',
    async (rules) => {
      expect(await refusal(worse, { baseline, rules })).toMatch(/its rows all weigh 0/);
    },
  );

  test('cannot pass the main gate', async () => {
    const wellOnly = (_, truth) => Number(truth === 'well');
    expect(await refusal(file(wellOnly, 'north'), { baseline: file(wellOnly) })).toMatch(/its rows all weigh 0/);
  });

  test('are not judged beside others', async () => {
    const { passed, message } = (await check(worse, { baseline, rules: 'f1 >= 0.5 by region' })).gates.at(-1);
    expect([passed, message]).toEqual([true, expect.stringMatching(/Not judged.*`north`/)]);
  });

  test('still count as broken', async () => {
    expect((await check(worse, { baseline, rules: 'broken <= 0 where region=north' })).status).toBe('fail');
  });
});
