import { readdirSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { parquetWriteBuffer } from 'hyparquet-writer';
import {
  check,
  countsOf,
  csv,
  lines,
  refusal,
  snapshot,
  TWELVE,
  TWELVE_COUNTS,
  TWELVE_ROWS,
} from '../support/evaluate.js';
import { fixture, ROOT } from '../support/folders.js';
import { zip } from '../support/zip.js';

const objects = TWELVE_ROWS.map((row) => row.split(',')).map(([y_true, y_pred]) => ({ y_true, y_pred }));
const jsonLines = (rows) => `${rows.map((row) => JSON.stringify(row)).join('\n')}\n`;
const utf16 = Buffer.from(`\ufeff${TWELVE}`, 'utf16le');
const parquet = fixture('written/pandas-snappy.parquet');

describe('the same rows', () => {
  test.each(
    Object.entries({
      'with tabs': TWELVE.replaceAll(',', '\t'),
      'with semicolons': `sep=;\n${TWELVE.replaceAll(',', ';')}`,
      'with pipes': TWELVE.replaceAll(',', '|'),
      'with spaces': TWELVE.replaceAll(',', ' '),
      'with spaces after commas': TWELVE.replaceAll(',', ', '),
      'all quoted': TWELVE.replace(/\w+/g, '"$&"'),
      'with a byte-order mark and CRLF': `\ufeff${TWELVE.replaceAll('\n', '\r\n')}`,
      'with CR': TWELVE.replaceAll('\n', '\r'),
      'with mixed line ends': TWELVE.replaceAll('sick\n', 'sick\r\n'),
      'without a last line end': TWELVE.trim(),
      'in UTF-16LE': utf16,
      'in UTF-16BE': Buffer.from(utf16).swap16(),
      'under a title': `Results, run "7\n\n${TWELVE}`,
      'under a title that is a column name': `Predictions,\n${TWELVE}`,
      'under comments': `# target, v2\n# seed: 7\n${TWELVE}`,
      "with numpy's header": `# ${TWELVE}`,
      'with blank rows': TWELVE.replaceAll('\n', '\n,\n \n'),
      'with the header repeated': TWELVE.replace('well,sick\n', 'well,sick\n\ufeffy_true,y_pred\n'),
      'with an empty last column': TWELVE.replaceAll('\n', ',\n'),
      'with an empty first column': TWELVE.replace(/^(?=.)/gm, ','),
      'with a total': `${TWELVE}Total,12\n`,
      'with a wordy total': `${TWELVE}TOTAL (12 rows),\n`,
      'with total in every cell': `${TWELVE}Total,Total\n`,
      'with a bare total': `${TWELVE}\nGrand Total\n\n`,
      'with line breaks in a cell': csv(
        'text,y_true,y_pred',
        TWELVE_ROWS.map((row) => `"a, ""b""\r\nc",${row}`),
      ),
      'as JSON Lines': jsonLines(objects),
      'as JSON Lines with gaps and CRLF': `\n${jsonLines(objects).replaceAll('\n', '\r\n\r\n')}`,
      'as JSON Lines with NaN': jsonLines(objects).replaceAll('}', ',"loss":NaN,"gain":-Infinity,"note":"NaN"}'),
      'as a JSON array': JSON.stringify(objects, null, 2),
      'as a wrapped JSON array': JSON.stringify({ model: 'tree', predictions: objects }),
      'as JSON columns': JSON.stringify(
        { model: 'tree', y_true: objects.map((row) => row.y_true), y_pred: objects.map((row) => row.y_pred) },
        null,
        1,
      ),
      'as JSON lists': JSON.stringify(
        TWELVE.trim()
          .split('\n')
          .map((row) => row.split(',')),
      ),
      gzipped: gzipSync(TWELVE),
      zipped: zip({ 'out/p.csv': TWELVE, '__MACOSX/._p.csv': '\0', 'plot.png': '\0' }),
      'as Parquet in gzip in a zip': zip({ 'p.parquet.gz': gzipSync(parquet) }),
      'in a Spark folder': {
        _SUCCESS: '',
        '.part-0.csv.crc': '\0',
        'part-0.csv': csv('y_true,y_pred', TWELVE_ROWS.slice(0, 5)),
        'part-1.csv': 'y_true,y_pred\n',
        'part-2.csv': '',
        'deeper/part-3.csv': csv(
          'Y_Pred,y_true',
          TWELVE_ROWS.slice(5).map((row) => row.split(',').reverse().join()),
        ),
      },
    }),
  )('%s', async (_, content) => {
    const { candidate } = await check(content);
    expect(candidate).toMatchObject({ rows: 12, positive: TWELVE_COUNTS, confusion: { labels: ['sick', 'well'] } });
  });

  test.each(readdirSync(path.join(ROOT, '__tests__', 'fixtures', 'written')))('as %s', async (name) => {
    expect(await countsOf(fixture(`written/${name}`))).toEqual(TWELVE_COUNTS);
  });

  test('without a header, by position', async () => {
    expect(await countsOf(TWELVE_ROWS.join('\n'), { truthColumn: '#1', predictionColumn: '#2' })).toEqual(
      TWELVE_COUNTS,
    );
  });

  test('keep their order in a pandas object of columns', async () => {
    const { comparison } = await check(fixture('written/pandas-columns.json'), { baseline: TWELVE });
    expect(comparison).toMatchObject({ basis: 'same-rows', broken: 0 });
  });
});

test('says what it left out', async () => {
  const { notes } = await check({ 'a.csv': `${TWELVE}Total,12\n`, 'b.csv': '', 'model.pkl': '\0' });
  expect(notes).toEqual([
    expect.stringContaining('model.pkl'),
    expect.stringMatching(/Line 14 .* total/),
    expect.stringMatching(/no rows .*b\.csv/),
  ]);
});

test('a class called total stays a class', async () => {
  const { candidate } = await check('y_true,y_pred\ntotal,total\ndate,date\ntotal,\n', { positiveClass: 'total' });
  expect(candidate).toMatchObject({ rows: 3, positive: { tp: 1, fn: 1 } });
});

describe('files of many chunks', () => {
  const rows = Array.from({ length: 12_000 }, (_, row) => ({
    id: `é${row}`,
    text: `x",\n{"id": ${row}}`,
    spans: [{ id: 1 }, { id: 2 }],
    ...objects[row % 12],
  }));
  const asCsv = csv(
    'id,text,y_true,y_pred',
    rows.map((row) => [row.id, `"${row.text.replaceAll('"', '""')}"`, row.y_true, row.y_pred].join()),
  ).replaceAll('\n', '\r\n');
  const column = (name, ids) => ({
    name,
    data: rows.map((row) => (name === 'id' ? ids(row.id) : row[name])),
    type: 'STRING',
  });
  const asParquet = (ids) =>
    Buffer.from(
      parquetWriteBuffer({
        columnData: ['id', 'y_true', 'y_pred'].map((name) => column(name, ids)),
        rowGroupSize: 11_000,
      }),
    );

  test.each([
    ['JSON', JSON.stringify(rows)],
    ['JSON Lines', jsonLines(rows)],
    ['Parquet', asParquet((id) => id)],
  ])('lose no row at a boundary: %s', async (_, file) => {
    const { candidate, comparison } = await check(file, { baseline: asCsv });
    expect(candidate.positive).toMatchObject({ tp: 3000, fp: 2000, fn: 1000, tn: 6000 });
    expect(comparison).toMatchObject({ basis: 'same-rows', broken: 0 });
  });

  test('keep ASCII ids in Parquet', async () => {
    const { comparison } = await check(
      asParquet((id) => id.replace('é', 'e')),
      { baseline: asCsv.replaceAll('é', 'e') },
    );
    expect(comparison.basis).toBe('same-rows');
  });

  test('still know the line of a fault', async () => {
    expect(await refusal(`${asCsv}last,x,,sick\n`)).toMatch(/line 24,002: the truth .* missing/);
  });
});

describe('refuses', () => {
  const damagedZip = zip({ 'p.csv': TWELVE }, 0);
  damagedZip.write('kcis', damagedZip.indexOf('sick'));

  test.each([
    ['a short row', 'id,y_true,y_pred\na,sick,sick\nb,sick\n', /line 3: found 2 cells where the header has 3/],
    ['a long row', `${TWELVE}\nsick,well,x\n`, /line 15: found 3 cells/],
    ['an open quote', 'y_true,y_pred\nsick,sick\nwell,"well\nsick,well\n', /line 3: a quote/],
    ['a stray pair of quotes', 'y_true,y_pred\nsick,"sick\nwell,well\nsick,"well\n', /line 2: a quote/],
    ['a file cut off in a label', `${TWELVE}well,we`, /line 14: .*cut off/],
    ['data above the header', `sick,well\n${TWELVE}`, /line 1: this looks like a row of data/],
    ['a header that could be data', '0,1\n0,1\n1,1\n0,0\n', /line 1: this could be a header/],
    ['a second header in another order', `${TWELVE}y_pred,y_true\nsick,well\n`, /line 14: .* column's name/],
    ['no rows', 'y_true,y_pred\n', /no rows in .*new\.csv/],
    ['Latin-1', Buffer.from(`${TWELVE}thé,thé\n`, 'latin1'), /line 14: .*not UTF-8/],
    ['UTF-16 without a mark', utf16.subarray(2), /not UTF-8/],
    ['a Git LFS pointer', 'version https://git-lfs.github.com/spec/v1\noid sha256:ab\nsize 9\n', /LFS pointer/],
    ['cut-off JSON Lines', jsonLines(objects).slice(0, -9), /line 12: the JSON is cut off/],
    ['a cut-off JSON array', JSON.stringify(objects, null, 1).slice(0, -2), /line 49: the JSON is cut off/],
    ['a fault inside JSON', JSON.stringify(objects, null, 1).replace('"well"', '"well" 1'), /line 16: the JSON/],
    ['a comment above JSON', `// run 7\n${jsonLines(objects)}`, /line 1: JSON cannot have comments/],
    ['a line that is no object', `${jsonLines(objects)}7\n`, /line 13: expected an object/],
    ['columns of two lengths', '{"y_true":["sick","well"],"y_pred":["sick"]}', /2 values but `y_pred` has 1/],
    ['cut-off gzip', gzipSync(TWELVE).subarray(0, -6), /damaged gzip/],
    ['a cut-off zip', zip({ 'p.csv': TWELVE }).subarray(0, -6), /damaged zip/],
    ['a zip with a changed byte', damagedZip, /damaged zip.*checksum/],
    ['a zip entry that leads outside', zip({ '../p.csv': TWELVE }), /damaged zip/],
    [
      'archives in archives without end',
      [1, 2, 3, 4, 5].reduce((bytes) => gzipSync(bytes), Buffer.from(TWELVE)),
      /packed too many times/,
    ],
    ['cut-off Parquet', parquet.subarray(0, -20), /damaged Parquet/],
    [
      'a shard without a column',
      { 'a.csv': TWELVE, 'b.csv': csv('y_true,other', lines(['sick,x', 2])) },
      /b\.csv.*lacks the column `y_pred`/,
    ],
    ['a shard with counts', { 'a.csv': TWELVE, 'b.csv': 'y_true,y_pred,count\nsick,sick,5\n' }, /has a column `count`/],
  ])('%s', async (_, content, message) => {
    expect(await refusal(content)).toMatch(message);
  });

  test('a first row whose label returns only much later', async () => {
    const file = csv('rare,sick', [...lines(['well,well', 300]), 'rare,sick', 'sick,sick']);
    expect(await refusal(file, { truthColumn: '#1', predictionColumn: '#2' })).toMatch(/taken for a header/);
  });

  test('a header that comes again, in a file that is read by position', async () => {
    expect(await refusal(TWELVE + TWELVE, { truthColumn: '#1', predictionColumn: '#2' })).toMatch(/remove the repeats/);
  });

  test('a snapshot as predictions', async () => {
    expect(await refusal(await snapshot(TWELVE))).toMatch(/is a snapshot/);
  });
});
