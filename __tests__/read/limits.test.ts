import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { parquetWriteBuffer } from 'hyparquet-writer';
import { cli } from '../support/cli.js';
import { csv, TWELVE } from '../support/evaluate.js';
import { zip } from '../support/zip.js';

const SMALL_HEAP = ['--max-old-space-size=256'];
const rows = (count, row) => Array.from({ length: count }, (_, at) => row(at));
const run = (content, flags = '') =>
  cli(`check p --positive-class c1 --format json${flags}`, { p: content }, SMALL_HEAP);

/** Gzip members can be joined, so this unpacks to gigabytes. Reading it all would outlast the test. */
const endless = (start, filler) =>
  Buffer.concat([gzipSync(start), ...Array(3000).fill(gzipSync(filler.repeat(2 ** 20 / filler.length)))]);

function zipClaiming(bytes) {
  const archive = zip({ 'a.csv': TWELVE, 'b.csv': TWELVE, 'c.csv': TWELVE });
  for (let at = archive.indexOf('PK\x01\x02'); at >= 0; at = archive.indexOf('PK\x01\x02', at + 1))
    archive.writeUInt32LE(bytes / 3, at + 24);
  return archive;
}

function parquetClaimingTooManyRows() {
  const file = Buffer.from(parquetWriteBuffer({ columnData: [{ name: 'y_true', data: ['c1'], type: 'STRING' }] }));
  const footerSize = file.readUInt32LE(file.length - 8);
  // In the footer, the number of rows (1) comes just before the list of row groups. Make it 2^27.
  const at = file.indexOf(Buffer.from([0x16, 0x02, 0x19, 0x1c]), file.length - 8 - footerSize);
  const longer = Buffer.concat([
    file.subarray(0, at + 1),
    Buffer.from([0x80, 0x80, 0x80, 0x80, 0x01]),
    file.subarray(at + 2),
  ]);
  longer.writeUInt32LE(footerSize + 4, longer.length - 8);
  return longer;
}

test.each([
  ['a CSV line', () => endless('y_true,y_pred\nc1,', 'x'), /line 2: .*16 MB/],
  ['an open quote', () => endless(`${TWELVE.repeat(20)}c1,"`, 'xyz\n'), /16 MB.*open quote/],
  ['a line of JSON', () => endless('{"y_true":"c1"}\n{"y_true":"', 'x'), /line 2: .*16 MB/],
  [
    'classes',
    () =>
      csv(
        'y_true,y_pred',
        rows(10_001, (at) => `c${at},c1`),
      ),
    /10,000 classes/,
  ],
  [
    'classes, early in a long file',
    () =>
      endless(
        csv(
          'y_true,y_pred',
          rows(30_000, (at) => `c${at},c1`),
        ),
        'c1,c111\n',
      ),
    /10,000 classes/,
  ],
  [
    'answers',
    () =>
      csv(
        'y_true,y_pred',
        rows(10_002, (at) => `c1,c${at}`),
      ),
    /10,000 classes/,
  ],
  ['lines', () => endless('y_true,y_pred\n', 'a,a\n'), /100,000,000 lines/],
  ['an archive', () => zipClaiming(9 * 2 ** 30), /8 GB/],
  ['rows', parquetClaimingTooManyRows, /100,000,000 lines/],
])('refuses too much of %s within a small heap', (_, content, message) => {
  expect(run(content())).toMatchObject({ exit: 2, stderr: expect.stringMatching(message) });
});

test('refuses more than 1,000 values in a slice column', () => {
  const file = (values) =>
    csv(
      'user,y_true,y_pred',
      rows(values, (at) => `u${at},c1,c1`),
    );
  expect(run(file(1001), ' --slice-by user')).toMatchObject({ exit: 2, stderr: expect.stringMatching(/1,000 values/) });
  expect(run(file(1000), ' --slice-by user').exit).toBe(0);
});

test('10,000 classes make no dense table in the JSON, the report or the bootstrap', () => {
  const file = (every) =>
    csv(
      'y_true,y_pred',
      rows(60_000, (at) => `c${at % 10_000},c${(at % every === 0 ? at * 7 + 1 : at) % 10_000}`),
    );
  const args = 'check new --baseline old --metric macro-f1 --confidence 0.95 --format';
  const json = cli(`${args} json`, { old: file(11), new: file(7) }, SMALL_HEAP);
  const { candidate, comparison } = JSON.parse(json.stdout);
  expect([candidate.classes.length, candidate.confusion.labels.length]).toEqual([10_000, 200]);
  expect(comparison.interval[0]).toBeLessThan(comparison.delta);
  expect(comparison.interval[1]).toBeGreaterThan(comparison.delta);
  // The page has a line of five cells for each class, and little else.
  const page = cli(`${args} html`, json.cwd, SMALL_HEAP).stdout;
  expect(Math.floor(page.split('<td').length / 10_000)).toBe(5);
  expect(page.length).toBeLessThan(3_000_000);
});
