// A large file is read in ranges, on several threads. Gzipped, the same bytes can only be read in one piece.
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { parquetWriteBuffer } from 'hyparquet-writer';
import { cli } from '../support/cli.js';
import { folderWith } from '../support/folders.js';

const ROWS = 40_000;
const PADDING = 'x'.repeat(270);
const range = (length) => [...Array(length).keys()];
const truthOf = (row) => (row % 7 === 0 ? 'sick' : 'well');
const answerOf = (row, every) => (row % every === 0 ? (row > 30_000 ? 'unsure' : 'sick') : truthOf(row));
const rowOf = (row, every = 11) => ({
  id: `r${row}`,
  text: PADDING,
  site: `s${Math.floor(row / 9000)}`,
  y_true: truthOf(row),
  y_pred: answerOf(row, every),
  score: ((row * 7919) % 1000) / 1000,
});
const rowsWith = (change = () => ({})) => range(ROWS).map((row) => ({ ...rowOf(row), ...change(row) }));
const asCsv = (rows, end = '\n') => [Object.keys(rows[0]), ...rows.map(Object.values)].join(end) + end;
const asJsonl = (rows) => `${rows.map((row) => JSON.stringify(row)).join('\n')}\n`;
const BASELINE = asCsv(range(ROWS).map((row) => ({ ...rowOf(row, 13), text: '' })));
const FLAGS = '--positive-class sick --score-column score --slice-by site --format json';

/** What `check` prints for the files as they are, and for the same files gzipped. */
function bothWays(files, flags) {
  const packed = Object.fromEntries(
    Object.entries(files).map(([name, bytes]) => [name, gzipSync(bytes, { level: 1 })]),
  );
  return [files, packed].map((own) => {
    const folder = folderWith({ ...own, old: BASELINE });
    cli('record old --out old.snapshot --positive-class sick --score-column score', folder);
    const { exit, stdout, stderr } = cli(`check ${Object.keys(own).join(' ')} ${FLAGS} ${flags}`.trim(), folder);
    return { exit, stderr, result: stdout && JSON.parse(stdout) };
  });
}

const FAKE_ROWS = `"${'r1,,s0,sick,sick,0.5\n'.repeat(14)}"`;
const AGAINST = '--baseline old.snapshot';

test.each([
  ['plain rows', () => ({ a: asCsv(rowsWith()) }), `${AGAINST} --show-columns score`],
  ['Windows line ends, a title and blank lines', () => ({ a: `# Run 7\r\n${asCsv(rowsWith(), '\r\n\r\n')}` }), AGAINST],
  ['lines that end in a return alone', () => ({ a: asCsv(rowsWith(), '\r') }), AGAINST],
  ['quoted lines that look like rows', () => ({ a: asCsv(rowsWith(() => ({ text: FAKE_ROWS }))) }), AGAINST],
  ['those only late', () => ({ a: asCsv(rowsWith((row) => (row > 25_000 ? { text: FAKE_ROWS } : {}))) }), AGAINST],
  ['a total', () => ({ a: `${asCsv(rowsWith())}Total,,,,,20000\n` }), AGAINST],
  ['rows in another order', () => ({ a: asCsv(rowsWith().reverse()) }), AGAINST],
  ['ids that count', () => ({ a: asCsv(rowsWith((row) => ({ id: row }))) }), AGAINST],
  ['a filter', () => ({ a: asCsv(rowsWith()) }), '--where site!=s0 --where site!=s1'],
  ['JSON Lines', () => ({ a: asJsonl(rowsWith()) }), AGAINST],
  ['late label sets', () => ({ a: asJsonl(rowsWith((row) => (row > 31_000 ? { y_true: ['sick', 'old'] } : {}))) }), ''],
  [
    'shards of several formats, one of them empty',
    () => ({ a: asCsv(rowsWith().slice(0, 20_000)), b: '', c: asJsonl(rowsWith().slice(20_000)) }),
    `${AGAINST} --slice-by #file`,
  ],
  [
    'repeats',
    () => ({
      a: asCsv(
        rowsWith((row) => ({ ...rowOf(row % 10_000, 5 + Math.floor(row / 10_000)), seed: Math.floor(row / 10_000) })),
      ),
    }),
    '--repeat-column seed',
  ],
])('%s give the same in ranges as in one piece', (_, filesOf, flags) => {
  const [split, whole] = bothWays(filesOf(), flags);
  expect(split).toEqual(whole);
  expect(split.result.candidate.rows).toBeGreaterThanOrEqual(10_000);
});

test.each([300_000, 70_000])('so does Parquet in groups of %d rows', (rowGroupSize) => {
  const rows = range(300_000).map((row) => ({ ...rowOf(row), id: `${row}${PADDING.slice(-40)}` }));
  const columnData = ['id', 'site', 'y_true', 'y_pred', 'score'].map((name) => ({
    name,
    data: rows.map((row) => row[name]),
  }));
  const bytes = Buffer.from(parquetWriteBuffer({ columnData, rowGroupSize, codec: 'UNCOMPRESSED' }));
  const [split, whole] = bothWays({ a: bytes }, '');
  expect([bytes.length > 10_000_000, split.result.candidate.rows]).toEqual([true, 300_000]);
  expect(split).toEqual(whole);
});

test.each([
  ['a short row', asCsv, { score: '1\nr,x' }, /line 33,003: found 2 cells/],
  ['an open quote', asCsv, { text: '"x' }, /line 33,002: a quote is opened/],
  ['a missing truth', asCsv, { y_true: '' }, /line 33,002: the truth/],
  ['a missing id', asJsonl, { id: null }, /line 33,001: the id is missing/],
  ['an id that comes twice', asCsv, { id: 'r5' }, /line 33,002: the id repeats that of `a`, line 7/],
])('%s late in the file has its true line', (_, write, fault, message) => {
  const [split] = bothWays({ a: write(rowsWith((row) => (row === 33_000 ? fault : {}))) }, AGAINST);
  expect([split.exit, split.stderr]).toEqual([2, expect.stringMatching(message)]);
});

describe('a large baseline, which another thread reads', () => {
  const old = range(ROWS).map((row) => rowOf(row, 13));
  const against = (rows, flags = '') => {
    const files = { a: asCsv(rowsWith()), b: asCsv(rows) };
    return cli(`check a --baseline b ${FLAGS} ${flags}`.trim(), files);
  };

  test.each([
    ['in the same order', old],
    ['in another order', old.toReversed()],
  ])('gives what a small one gives, %s', (_, rows) => {
    const small = rows.map((row) => ({ ...row, text: '' }));
    const [large, expected] = [rows, small].map((own) => JSON.parse(against(own, '--metric roc-auc').stdout));
    expect(large).toEqual(expected);
    expect(large.comparison).toMatchObject({ basis: 'same-rows', rows: ROWS, delta: 0 });
    expect(large.slices.map(({ baseline }) => baseline)).toEqual(large.slices.map(({ candidate }) => candidate));
  });

  test('hides no id that comes twice', () => {
    expect(against(old.with(33_000, old[5])).stderr).toMatch(/`b`, line 33,002: the id repeats that of `b`, line 7/);
  });
});
