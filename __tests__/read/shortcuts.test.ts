// Reading takes shortcuts for speed. Each must give what the plain way gives.
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parquetWriteBuffer } from 'hyparquet-writer';
import { sortKeys } from '../../src/columns/sort-keys.js';
import { parseNumber } from '../../src/read/numbers.js';
import { check, countsOf, csv, lines, refusal, TWELVE, TWELVE_ROWS, withIds } from '../support/evaluate.js';
import { holds } from '../support/property.js';

test('a decimal is read to the last bit', () => {
  holds(
    fc.property(fc.stringMatching(/^\d{1,9}(\.\d{0,12})?$/), (text) => Object.is(parseNumber(text), Number(text))),
    3000,
  );
  expect(['.', '1.2.3', '1/2', '1:2', 'fraud', ''].map(parseNumber)).toEqual(Array(6).fill(NaN));
  expect(['.5', '-0.5', '5e-1', 'inf', 'Infinity'].map(parseNumber)).toEqual([0.5, -0.5, 0.5, Infinity, Infinity]);
});

describe.each([1, 2, 500, 40_000])('%i keys', (count) => {
  // Words from a narrow range make keys that only their second word tells apart.
  const word = fc.oneof(fc.noBias(fc.integer()), fc.integer({ min: -count, max: count }));
  const highs = fc.sample(word, { seed: count, numRuns: count });
  const pairs = highs.map((high, row) => [high, row % 2 ? row : -row]);

  test('are sorted with their rows', () => {
    const keys = Int32Array.from(pairs.flat());
    const rows = sortKeys(keys);
    const sorted = pairs.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
    expect(keys).toEqual(Int32Array.from(sorted.flat()));
    expect(Array.from(rows, (row) => pairs[row])).toEqual(sorted);
  });

  test('hide no repeat', () => {
    expect(sortKeys(Int32Array.from([...pairs, pairs[count >> 1]].flat()))).toEqual([count >> 1, count]);
  });
});

test('labels of one length and ending stay apart', async () => {
  const rows = lines(['a_sick,a_sick', 2], ['b_sick,a_sick', 3], ['a_sick,b_sick', 4], ['b_sick,b_sick', 5]);
  const counts = await countsOf(csv('y_true,y_pred', [...rows, ...rows]), { positiveClass: 'a_sick' });
  expect(counts).toEqual({ tp: 4, fp: 6, fn: 8, tn: 10 });
});

test('ids and shown cells come back whole, however they start alike', () => {
  const text = fc
    .tuple(fc.constantFrom('', 'a', 'ÿ', 'é/'.repeat(150)), fc.stringMatching(/^[ab😀ÿ]{1,3}$/u))
    .map((parts) => parts.join(''));
  return holds(
    fc.asyncProperty(fc.uniqueArray(text, { minLength: 1, maxLength: 30 }), async (ids) => {
      const file = (answer) =>
        csv('id,note,y_true,y_pred', [
          ...Array.from({ length: 1010 }, (_, row) => `${row},,${row ? 'well,well' : 'sick,sick'}`),
          ...ids.map((id) => ` ${id} ,${id},sick,${answer}`),
        ]);
      const { brokenRows } = await check(file('well'), { baseline: file('sick'), showColumns: ['note'] });
      expect(brokenRows.rows.map(({ id, cells }) => [id, ...cells])).toEqual(ids.map((id) => [id, id]));
    }),
    15,
  );
});

test('ids in one order are paired by class, not by the order in which classes turned up', async () => {
  const file = (first) => csv('id,y_true,y_pred', withIds([first, ...TWELVE_ROWS, ...TWELVE_ROWS]));
  const { comparison } = await check(file('sick,well'), { baseline: file('cured,well') });
  expect(comparison).toMatchObject({ basis: 'shared-rows', relabelled: 1, broken: 0, fixed: 0, delta: 0 });
});

describe('two files with the same ids', () => {
  const rows = withIds(lines(['sick,sick', 1], ['sick,well', 1], ['well,well', 10]));
  const file = (own) => csv('id,y_true,y_pred', own);

  test('are paired by id when two rows of one class change places', async () => {
    const { comparison } = await check(file([rows[1], rows[0], ...rows.slice(2)]), { baseline: file(rows) });
    expect(comparison).toMatchObject({ basis: 'same-rows', broken: 0, fixed: 0 });
  });

  test('hide no id that comes twice, in either or in both', async () => {
    const twice = file(rows.with(5, rows[4]));
    expect(await refusal(file(rows), { baseline: twice })).toMatch(/old\.csv`, line 7: the id repeats/);
    expect(await refusal(twice, { baseline: file(rows) })).toMatch(/new\.csv`, line 7: the id repeats/);
    expect(await refusal(twice, { baseline: twice })).toMatch(/new\.csv`, line 7: the id repeats/);
  });
});

test('a score at the edge of a bin is in the bin below, as with NumPy', async () => {
  const edges = Array.from({ length: 11 }, (_, step) => step * 0.1);
  const above = edges.slice(0, -1).map((edge) => edge * (1 + Number.EPSILON) || Number.MIN_VALUE);
  const rows = [...edges, ...above].map((score) => `${score > 0.5 ? 'sick,sick' : 'well,well'},${score}`);
  const { candidate } = await check(csv('y_true,y_pred,prob_sick', rows));
  expect(candidate.calibration.bins.map((bin) => bin.rows)).toEqual([3, 2, 2, 2, 2, 2, 2, 2, 2, 2]);
});

test('the truth can be a slice too', async () => {
  const { slices } = await check(TWELVE, { sliceBy: ['y_true'] });
  expect(Object.fromEntries(slices.map(({ value, rows }) => [value, rows]))).toEqual({ sick: 4, well: 8 });
});

describe.each([1 << 15, 1 << 16, 1 << 17])('a last line just after byte %i', (size) => {
  const rows = Math.floor(size / 10) - 3;
  const body = `${'y_true,y_pred'.padEnd(size - 10 * rows - 1)}\n${'sick,sick\n'.repeat(rows - 1)}well,well\n`;

  test('is still known for a total', async () => {
    expect((await check(`${body}Total,12\n`)).candidate.rows).toBe(rows);
  });

  test('is still known to be cut off', async () => {
    expect(await refusal(`${body}sick,si`)).toMatch(/cut off/);
  });
});

test('JSON Lines hold one object a line', async () => {
  const row = '{"y_true":"sick","y_pred":"sick"}';
  expect(await refusal(`${row}\n${row}\n${row},${row}\n`)).toMatch(/line 3: the JSON/);
  expect(await refusal(`${row}\n${row}\n${row.replace(',', '\n')}\n`)).toMatch(/line 3: the JSON/);
  expect(await refusal(`${row}\n\n${row}\n{"y_pred":"sick"}\n`)).toMatch(/line 4: the truth .* missing/);
});

describe('Parquet of many pages', () => {
  const rows = Array.from({ length: 9000 }, (_, row) => {
    const [truth, answer] = TWELVE_ROWS[row % 12].split(',');
    const id = row === 8000 ? 'é' : row === 5000 ? 'long'.repeat(50) : `row-${row}`;
    return { id, y_true: truth, y_pred: row % 7 === 0 ? null : answer, prob_sick: Math.fround((row % 97) / 97) };
  });
  const asCsv = csv(
    Object.keys(rows[0]).join(),
    rows.map((row) => Object.values(row).join()),
  );
  const compressors = { GZIP: gzipSync, BROTLI: brotliCompressSync };

  test.each([
    ['PLAIN', 'UNCOMPRESSED'],
    ['PLAIN', 'GZIP'],
    ['RLE_DICTIONARY', 'SNAPPY'],
    ['DELTA_LENGTH_BYTE_ARRAY', 'BROTLI'],
    ['DELTA_BYTE_ARRAY', 'SNAPPY'],
  ])('gives what CSV gives: %s, %s', async (encoding, codec) => {
    const columnData = Object.keys(rows[0]).map((name) => ({
      name,
      data: rows.map((row) => row[name]),
      ...(name === 'prob_sick' ? { type: 'FLOAT' } : { type: 'STRING', encoding }),
    }));
    const file = parquetWriteBuffer({ columnData, codec, compressors, pageSize: 20_000, rowGroupSize: [1000, 5000] });
    const { baseline, candidate, comparison } = await check(Buffer.from(file), { baseline: asCsv });
    expect(candidate).toEqual(baseline);
    expect(comparison).toMatchObject({ basis: 'same-rows', rows: 9000, broken: 0, fixed: 0 });
  });
});

describe('columns without a role', () => {
  const classes = Array.from({ length: 60 }, (_, code) => `250.${code + 11}1`);
  /** Every fifth row gives its largest score to the next class. */
  const file = (extraName, extra) =>
    csv(
      ['y_true', extraName, ...classes.map((label) => `prob_${label}`)].join(),
      Array.from({ length: 600 }, (_, row) => {
        const best = (row + Number(row % 5 === 0)) % 60;
        const scores = classes.map((_, code) => (code === best ? 0.5 : 0) + (row + code) / 10_000);
        return [classes[row % 60], extra(row), ...scores].join();
      }),
    );
  const options = { positiveClass: classes[1] };

  test('give each class its score', async () => {
    const { candidate } = await check(
      file('loss', (row) => row / 7),
      options,
    );
    expect(candidate).toMatchObject({ accuracy: 0.8, positive: { tp: 10, fp: 10, fn: 0 } });
  });

  test('are still known for answers when the labels look like fractions', async () => {
    const answers = file('answer', (row) => (row === 500 ? '' : classes[row % 60]));
    expect(await refusal(answers, options)).toMatch(/`answer` holds only the truth's labels/);
  });
});
