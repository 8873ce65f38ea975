import { describe, expect, test } from '@jest/globals';
import { listItems } from '../../src/read/formats/list-cell.js';
import {
  check,
  countsOf,
  csv,
  lines,
  outcomes,
  refusal,
  snapshot,
  TWELVE,
  TWELVE_COUNTS,
  TWELVE_ROWS,
  withIds,
} from '../support/evaluate.js';
import { fixture } from '../support/folders.js';

const pairs = TWELVE_ROWS.map((row) => row.split(','));
const bits = pairs.map((pair) => pair.map((label) => Number(label === 'sick')));
const text = (rows) => `${rows.join('\n')}\n`;
const jsonLines = (rows) => text(rows.map((row) => JSON.stringify(row)));
const ONE = { positiveClass: '1' };

test.each([
  ['[0.25, 1e-3]', ['0.25', '1e-3']],
  ['[ 1.   -0.5\n nan]', ['1.', '-0.5', 'nan']],
  [`['a, b' "it's" 'caf\\u00e9']`, ['a, b', "it's", 'café']],
  ["[np.float32(0.5), np.str_('a'), None]", ['0.5', 'a', '']],
  ['[]', []],
  ['[CLS]', undefined],
  ['[0.1 ... 0.2]', undefined],
  ['[1] or [2]', undefined],
  ['[1-2]', undefined],
])('the items of %j', (cell, items) => {
  expect(listItems(cell)).toEqual(items);
});

describe('a path through JSON', () => {
  const cases = pairs.map(([want, got], at) => ({ id: `r${at}`, want, got, lang: 'en' }));
  const halves = [cases.slice(0, 5), cases.slice(5)];
  const PATHS = { truthColumn: 'run.cases.want', predictionColumn: 'run.cases.got' };

  test.each(
    Object.entries({
      'in a document': JSON.stringify({ models: [{ name: 'a' }], run: { cases } }),
      'through two arrays': JSON.stringify({ run: halves.map((half) => ({ cases: half })) }),
      'in an array': JSON.stringify(halves.map((half) => ({ run: { cases: half } }))),
      'in lines': jsonLines(halves.map((half) => ({ run: { cases: half } }))),
      'to columns': JSON.stringify({
        run: { cases: Object.fromEntries(Object.keys(cases[0]).map((key) => [key, cases.map((row) => row[key])])) },
      }),
    }),
  )('%s', async (_, json) => {
    expect(await countsOf(json, { ...PATHS, idColumn: ['id'], where: ['run.cases.lang=en'] })).toEqual(TWELVE_COUNTS);
  });

  test('drops no line that lacks the array', async () => {
    expect(await refusal(jsonLines([{ run: { cases } }, { run: 'crashed' }]), PATHS)).toMatch(
      /line 2: expected a list/,
    );
  });
});

describe('a list of scores', () => {
  const scored = bits.map(([y_true, y]) => ({ y_true, probs: y ? [0.3, 0.7] : [0.8, 0.2] }));

  test.each([fixture('arrays/lists.csv'), fixture('arrays/lists.parquet'), jsonLines(scored)])(
    'predicts and ranks (%#)',
    async (file) => {
      for (const options of [ONE, { ...ONE, scoreColumn: 'probs' }])
        expect(await countsOf(file, options)).toEqual(TWELVE_COUNTS);
      expect(await countsOf(file, { ...ONE, threshold: 0.1 })).toEqual({ tp: 4, fp: 8, fn: 0, tn: 0 });
    },
  );

  test('gives the largest of three, also when it is named', async () => {
    const file = csv('y_true,logits', ['0,[2 1 -1]', '1,[-3 -1 -2]', '2,[0 4 3]']);
    expect(await countsOf(file, { ...ONE, scoreColumn: 'logits' })).toEqual({ tp: 1, fp: 1, fn: 0, tn: 1 });
  });

  test('only ranks beside predictions', async () => {
    const { candidate, notes } = await check(jsonLines(scored.map((row) => ({ ...row, y_pred: row.y_true }))), ONE);
    expect([candidate.accuracy, notes]).toEqual([1, []]);
    expect(candidate.ranking.rocAuc).toBe(0.75);
  });

  test('needs the classes 0 to K-1', async () => {
    const shifted = scored.map((row) => ({ ...row, y_true: row.y_true + 1 }));
    expect(await refusal(jsonLines(shifted), ONE)).toMatch(/classes are not 0 to 1/);
    const { notes } = await check(jsonLines(shifted.map((row) => ({ ...row, y_pred: row.y_true }))), ONE);
    expect(notes).toEqual([expect.stringMatching(/Scores are left out.*not 0 to 1/)]);
  });

  test('needs one length', async () => {
    expect(await refusal(jsonLines([...scored, { y_true: 1, probs: [0.1, 0.2, 0.7] }]), ONE)).toMatch(
      /line 13: the score/,
    );
  });
});

test('a list of one label is that label, and an empty one no answer', async () => {
  const rows = pairs.map(([truth, answer]) => ({ y_true: [truth], y_pred: [answer] }));
  expect(await countsOf(jsonLines(rows))).toEqual(TWELVE_COUNTS);
  expect(await countsOf(TWELVE.replace(/sick|well/g, "['$&']"))).toEqual(TWELVE_COUNTS);
  expect(await countsOf(jsonLines([...rows, { y_true: 'sick', y_pred: [] }]))).toEqual({ ...TWELVE_COUNTS, fn: 2 });
});

test('columns parted by spaces are picked by position', async () => {
  const words = ['"', ',', 'a', '#', ';', "it's"];
  const rows = pairs.map(
    ([truth, answer], at) => ` ${words[at % 6].padEnd(5)} NN ${truth}  ${answer}${at % 4 ? '' : '\n'}`,
  );
  const options = { truthColumn: '#3', predictionColumn: '#4' };
  expect(await countsOf(text(rows), options)).toEqual(TWELVE_COUNTS);
  expect(await refusal(text([...rows, 'New York NN sick sick']), options)).toMatch(/line 16: found 5 cells/);
});

describe('label-pattern', () => {
  test("reads fastText's files", async () => {
    const truthFile = text(pairs.map(([truth]) => `__label__${truth} well, I never`));
    const answers = text(pairs.map(([, answer]) => `__label__${answer} 0.9`));
    expect(await countsOf(answers, { truthFile, labelPattern: '__label__(\\S+)' })).toEqual(TWELVE_COUNTS);
  });

  test('takes more sentences than there may be classes, and leaves other cells alone', async () => {
    const rows = Array.from({ length: 25_000 }, (_, at) => `sick,Case ${at} is *sick*`);
    const counts = await countsOf(csv('y_true,y_pred', [...rows, 'well,well']), { labelPattern: '\\*(\\w+)\\*' });
    expect(counts).toEqual({ tp: 25_000, fp: 0, fn: 0, tn: 1 });
  });

  test('is stopped when it would never end', async () => {
    expect(await refusal(`${TWELVE}sick,${'a'.repeat(80)}!\n`, { labelPattern: '^(a+)+$' })).toMatch(
      /`label-pattern` ran for over/,
    );
  }, 60_000);
});

describe("a file's path", () => {
  const parts = { 'split=test/a.csv': TWELVE, 'split=a%2Fb/a.csv': outcomes({ tp: 1, tn: 1 }) };

  test('gives columns to `where`', async () => {
    for (const condition of ['split=test', 'split!=a/b', '#file=split=test/a.csv'])
      expect(await countsOf(parts, { where: [condition] })).toEqual(TWELVE_COUNTS);
    expect(await refusal({ ...parts, 'z.csv': TWELVE }, { where: ['split=test'] })).toMatch(/z\.csv` is in no folder/);
  });

  test('yields to a column of the file, but `#file` is not `file`', async () => {
    const own = { 'file=x/a.csv': csv('y_true,y_pred,file', lines(['sick,sick,y', 2], ['well,well,x', 1])) };
    expect((await check(own, { where: ['file=y', '#file=a.csv'] })).candidate.rows).toBe(2);
  });

  test('gives slices, ids and shown cells, which match those of a baseline elsewhere', async () => {
    const file = (rows) => csv('id,y_true,y_pred', withIds(rows));
    const options = { idColumn: ['#file', 'id'], sliceBy: ['#file'], showColumns: ['#file'] };
    const shards = { 'a.csv': file(TWELVE_ROWS), 'b.csv': file(TWELVE_ROWS) };
    const old = await snapshot(shards, options);
    const result = await check(
      { ...shards, 'b.csv': file(TWELVE_ROWS.with(0, 'sick,well')) },
      { ...options, baseline: old },
    );
    expect(result.comparison).toMatchObject({ basis: 'same-rows', broken: 1 });
    expect(result.slices[0]).toMatchObject({ value: 'b.csv', candidate: 0.5, baseline: 2 / 3 });
    expect(result.brokenRows.rows).toMatchObject([{ id: 'b.csv, r0', cells: ['b.csv'] }]);
  });
});
