import { gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { check, countsOf, refusal, TWELVE, TWELVE_COUNTS } from '../support/evaluate.js';
import { fixture } from '../support/folders.js';
import { zip } from '../support/zip.js';

const array = (name) => fixture(`arrays/${name}`);
const ONE = { positiveClass: '1' };
const WITH_TRUTH = { ...ONE, truthFile: array('truth.npy') };

describe('NumPy', () => {
  test.each(['booleans', 'column', 'score', 'matrix', 'half', 'fortran'])('reads %s.npy', async (name) => {
    expect(await countsOf(array(`${name}.npy`), WITH_TRUTH)).toEqual(TWELVE_COUNTS);
  });

  test.each(['labels.npz', 'scores.npz'])('reads %s, also gzipped or in a folder', async (name) => {
    for (const input of [array(name), gzipSync(array(name)), { [name]: array(name) }])
      expect(await countsOf(input, ONE)).toEqual(TWELVE_COUNTS);
  });

  test.each([
    ['score.npy', WITH_TRUTH],
    ['matrix.npy', WITH_TRUTH],
    ['lists.parquet', ONE],
  ])('a float32 0.7 in %s is at least 0.7', async (name, options) => {
    expect(await countsOf(array(name), { ...options, threshold: 0.7 })).toEqual(TWELVE_COUNTS);
  });

  test.each([
    ['big-endian', /big-endian/],
    ['objects', /pickle/],
    ['text', /of text/],
    ['complex', /no plain numbers/],
    ['structured', /structured/],
    ['cube', /shape \(3, 4, 2\)/],
  ])('refuses %s.npy', async (name, message) => {
    expect(await refusal(array(`${name}.npy`), WITH_TRUTH)).toMatch(message);
  });

  test('refuses arrays that are cut off, uneven or needed and pickled', async () => {
    for (const end of [7, 40, -3, -8])
      expect(await refusal(array('matrix.npy').subarray(0, end), WITH_TRUTH)).toMatch(/damaged NumPy/);
    expect(await refusal(array('uneven.npz'), ONE)).toMatch(/12 rows but .* 11 rows/);
    expect(await refusal(array('labels.npz'), { ...ONE, sliceBy: ['notes'] })).toMatch(/pickle/);
  });

  test('is passed over beside other data files', async () => {
    const { candidate, notes } = await check({ 'p.csv': TWELVE, 'embeddings.npy': array('matrix.npy') });
    expect([candidate.rows, notes]).toEqual([12, [expect.stringContaining('embeddings.npy')]]);
  });
});

describe('Excel', () => {
  test('reads the first sheet with rows, and says so', async () => {
    const { candidate, notes } = await check({ 'p.xlsx': array('sheets.xlsx'), '~$p.xlsx': 'lock' }, ONE);
    expect(candidate.positive).toMatchObject(TWELVE_COUNTS);
    expect(notes).toEqual([expect.stringMatching(/first sheet with rows.*test/)]);
  });

  test("gives the sheet's row in an error", async () => {
    expect(await refusal(array('gap.xlsx'), ONE)).toMatch(/line 9: .*missing/);
  });

  test('refuses what is damaged or too large', async () => {
    expect(await refusal(zip({ 'xl/workbook.xml': '<' }))).toMatch(/damaged Excel/);
    expect(await refusal(array('stray.xlsx'))).toMatch(/limit of 50,000,000 cells/);
    expect(await refusal(zip({ 'xl/workbook.xml': Buffer.alloc(257 << 20) }, 1))).toMatch(/limit of 256 MB/);
  }, 120_000);
});

describe('a format that is not read', () => {
  test.each(['feather', 'arrow', 'orc', 'pickle', 'joblib', 'bzip2', 'xz', 'zstd', 'sqlite'])(
    '%s is named',
    async (name) => {
      const bytes = fixture(`unread/${name}`);
      for (const input of [bytes, gzipSync(bytes)])
        expect(await refusal(input)).toMatch(new RegExp(` is [^.]*${name}.* not read`, 'i'));
    },
  );

  test.each([
    ['HDF5', Buffer.from('\x89HDF\r\n\x1a\n\0', 'latin1')],
    ['Avro', 'Obj\x01\x04'],
    ['old Excel', Buffer.from('d0cf11e0a1b11ae1', 'hex')],
    ['PyTorch', zip({ 'p/data.pkl': '.', 'p/data/0': '\0', 'p/version': '3' })],
    ['OpenDocument', zip({ mimetype: 'a', 'META-INF/manifest.xml': '<a/>' })],
    ['Feather', { 'part-0.feather': fixture('unread/feather') }],
    ['Feather', zip({ 'a.arrow': fixture('unread/feather'), 'b.arrow': fixture('unread/feather') })],
    ['joblib', { 'p.joblib': fixture('unread/packed.joblib') }],
  ])('%s is named, in folders and archives too', async (name, input) => {
    expect(await refusal(input)).toMatch(new RegExp(` is an? [^.]*${name}.* not read`));
  });

  test('is not seen in text that starts like one', async () => {
    expect(await countsOf(`ORC results\n${TWELVE}`)).toEqual(TWELVE_COUNTS);
  });
});
