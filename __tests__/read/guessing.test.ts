// Ordinary files that a rule of thumb would misread. Each gives the right value or an error.
import { describe, expect, test } from '@jest/globals';
import { parquetWriteBuffer } from 'hyparquet-writer';
import {
  check,
  countsOf,
  csv,
  lines,
  refusal,
  TWELVE,
  TWELVE_COUNTS,
  TWELVE_ROWS,
  withIds,
} from '../support/evaluate.js';
import { fixture, folderWith } from '../support/folders.js';
import { evaluate } from '../../src/index.js';

const PAIRS = TWELVE_ROWS.map((row) => row.split(','));
const bit = (label) => Number(label === 'sick');
/** The twelve rows, each written by `row(truth, prediction, position)`. */
const rowsOf = (row) => PAIRS.map(([truth, predicted], at) => row(truth, predicted, at));
const table = (header, row) => csv(header, rowsOf(row));
const notesOf = async (content, options) => (await check(content, options)).notes.join('\n');
const ONE = { positiveClass: '1' };

describe('a last row that starts with Total', () => {
  const reviews = table('text,y_true,y_pred', (truth, predicted, at) => `review ${at},${bit(truth)},${bit(predicted)}`);

  test.each(['Total waste of money', 'Total', 'TOTAL:', 'Grand total', 'Sum'])('is data as %s,1,0', async (text) => {
    const result = await check(`${reviews}${text},1,0\n`, ONE);
    expect(result.candidate.positive).toMatchObject({ ...TWELVE_COUNTS, fn: 2 });
    expect(result.notes).toEqual([]);
  });

  test('fails the gate when it holds the regression', async () => {
    const ending = (predicted) => `${reviews}Total waste of money,1,${predicted}\n`;
    expect((await check(ending(0), { ...ONE, baseline: ending(1) })).status).toBe('fail');
  });

  test('is data in a shard of its own, or after many thousand rows', async () => {
    const last = 'Total loss,1,0\n';
    const shards = { 'a.csv': reviews, 'b.csv': `text,y_true,y_pred\nfine,0,0\n${last}` };
    expect(await countsOf(shards, ONE)).toEqual({ ...TWELVE_COUNTS, fn: 2, tn: 7 });
    const long = `${reviews}${'a long review of nothing much,0,0\n'.repeat(60_000)}${last}`;
    expect(await countsOf(long, ONE)).toEqual({ ...TWELVE_COUNTS, fn: 2, tn: 60_006 });
  });

  test.each(['Total,,', 'Total,Total,Total', 'Total,4,5', 'Total,12,12'])('is left out as %s', async (row) => {
    const result = await check(`${reviews}${row}\n`, ONE);
    expect(result.candidate.positive).toMatchObject(TWELVE_COUNTS);
    expect(result.notes.join()).toMatch(/Line 14 .* total/);
  });

  test.each(['Total recall,7,0', 'Total,3,3'])('is an error as %s, which could be either', async (row) => {
    expect(await refusal(`${reviews}${row}\n`, ONE)).toMatch(/line 14.*total/is);
  });
});

describe('a cell that is also a name', () => {
  const named = { truthColumn: '#2', predictionColumn: '#3' };

  test.each(['True', 'y', 'label', 'gold'])('%s does not make its row the header', async (word) => {
    const content = table(
      'Flag,Diagnose,Modell',
      (truth, predicted, at) => `${at % 2 ? word : 'no'},${truth},${predicted}`,
    );
    expect(await countsOf(content, named)).toEqual(TWELVE_COUNTS);
    expect(await refusal(content)).toMatch(/truth-column/);
  });

  test('does not make the first row a header', async () => {
    const content = rowsOf((truth, predicted, at) => `${at % 3 ? 'False' : 'True'},${truth},${predicted}\n`).join('');
    expect(await countsOf(content, named)).toEqual(TWELVE_COUNTS);
  });

  test('does not become the truth under unknown names', async () => {
    const flag = (label) => (label === 'sick' ? 'True' : 'False');
    const content = table('Satz,Soll,Ist', (truth, predicted, at) => `line ${at},${flag(truth)},${flag(predicted)}`);
    expect(await countsOf(content, { ...ONE, ...named })).toEqual(TWELVE_COUNTS);
    expect(await refusal(content, { ...ONE, predictionColumn: '#3' })).toMatch(/truth-column/);
  });
});

describe('a header', () => {
  test('may span lines', async () => {
    const content = table('"Text of\nthe review",y_true,y_pred', (...row) => `x,${row.slice(0, 2)}`);
    expect(await countsOf(content)).toEqual(TWELVE_COUNTS);
  });

  test('is not looked for inside a cell', async () => {
    const content = `${table('Text;Soll;Ist', (truth, predicted) => `x;${truth};${predicted}`)}"x\ny_true,y_pred\n1,0";well;well\n`;
    expect(await countsOf(content, { truthColumn: '#2', predictionColumn: '#3' })).toEqual({ ...TWELVE_COUNTS, tn: 7 });
  });

  test('with numbers among its unknown names is not counted as a row', async () => {
    const content = table('Soll,Ist,2023,2024', (truth, predicted, at) => `${truth},${predicted},${at},${at}`);
    expect(await refusal(content, { truthColumn: '#1', predictionColumn: '#2' })).toMatch(/line 1: .*header/);
  });

  test('is not a first row of known words that repeats', async () => {
    const content = lines(['gold,gold', 2], ['iron,iron', 5], ['iron,tin', 1]).join('\n');
    expect(await refusal(`${content}\n`, { truthColumn: '#1', predictionColumn: '#2', positiveClass: 'iron' })).toMatch(
      /holds a label/,
    );
  });
});

describe('truth-file', () => {
  const answers = table('PassengerId,prediction', (_, predicted, at) => `${892 + at},${predicted}`);
  const reversed = (header, row) => csv(header, rowsOf(row).reverse());
  const solution = reversed('PassengerId,label', (truth, _, at) => `${892 + at},${truth}`);

  test('is joined by the one unique column that both files have', async () => {
    const result = await check(answers, { truthFile: solution });
    expect(result.candidate.positive).toMatchObject(TWELVE_COUNTS);
    expect(result.notes.join()).toMatch(/joined .*`PassengerId`/);
  });

  test('is joined by it when the labels have one name in both', async () => {
    const options = {
      truthFile: solution.replace('label', 'Survived'),
      truthColumn: 'Survived',
      predictionColumn: 'Survived',
    };
    expect(await countsOf(answers.replace('prediction', 'Survived'), options)).toEqual(TWELVE_COUNTS);
  });

  test('says so when it is joined by position', async () => {
    const options = { truthFile: table('label', (truth) => truth) };
    expect(
      await notesOf(
        table('prediction', (_, predicted) => predicted),
        options,
      ),
    ).toMatch(/by position/);
  });

  test('is not joined by shared fractions or groups', async () => {
    const [content, truthFile] = ['prediction', 'label'].map((name, side) =>
      table(`fare,deck,${name}`, (truth, predicted, at) => `${at}.25,${at % 2},${side ? truth : predicted}`),
    );
    const result = await check(content, { truthFile });
    expect(result.candidate.positive).toMatchObject(TWELVE_COUNTS);
    expect(result.notes.join()).toMatch(/by position/);
  });

  test('asks which of several shared keys to use', async () => {
    const content = table('ticket,seat,prediction', (_, predicted, at) => `t${at},s${at},${predicted}`);
    const truthFile = reversed('ticket,seat,label', (truth, _, at) => `t${at},s${at},${truth}`);
    expect(await refusal(content, { truthFile })).toMatch(/`ticket` and `seat`.*id-column/);
    expect(await countsOf(content, { truthFile, idColumn: 'seat' })).toEqual(TWELVE_COUNTS);
  });

  test.each([12, 30_000])(
    'is not joined by position when a key of %d rows repeats late, in another order',
    async (size) => {
      const rows = Array.from(
        { length: size },
        (_, at) => `t${Math.min(at, size - 2)},${at < size / 3 ? 'sick' : 'well'}`,
      );
      const truthFile = csv('ticket,label', rows.toReversed());
      expect(await refusal(csv('ticket,prediction', rows), { truthFile })).toMatch(/id-column/);
    },
  );

  test('cannot be the column that also gives the predictions', async () => {
    const both = `${folderWith({ 'both.csv': table('id,label', (truth, _, at) => `r${at},${truth}`) })}/both.csv`;
    await expect(evaluate({ predictions: both, truthFile: both, positiveClass: 'sick' })).rejects.toThrow(
      /`truth-file`/,
    );
  });

  test('does not count an unknown header as a class of one row', async () => {
    const [truthFile, content] = [0, 1].map((side) => table('Befund', (...pair) => pair[side]));
    expect(await refusal(content, { truthFile })).toMatch(/header/);
  });
});

describe('a lone score', () => {
  const sure = table('label,score', (truth, _, at) => `${bit(truth)},0.${55 + at}`);

  test('that never goes below 0.5 may be a confidence', async () => {
    expect(await refusal(sure, ONE)).toMatch(/confidence/);
  });

  test('is cut where `threshold` says', async () => {
    expect(await countsOf(sure, { ...ONE, threshold: 0.6 })).toEqual({ tp: 0, fp: 7, fn: 4, tn: 1 });
  });

  test('outside 0 to 1 is refused for that', async () => {
    expect(await refusal(`${sure}1,7.5\n`, ONE)).toMatch(/outside 0 to 1/);
  });
});

describe('a truth that stands for no label', () => {
  test.each(['?', '1:?'])('%s is missing', async (mark) => {
    expect(await refusal(`${TWELVE}${mark},sick\n`)).toMatch(/line 14.*is missing/);
    expect(await countsOf(`${TWELVE}${mark},sick\n`, { where: `y_true != ${mark}` })).toEqual(TWELVE_COUNTS);
  });

  test.each(['.', '","', '!'])('? is a class beside %s', async (mark) => {
    const content = csv('y_true,y_pred', lines(['?,?', 3], [`?,${mark}`, 1], [`${mark},${mark}`, 2], ['O,O', 4]));
    expect(await countsOf(content, { positiveClass: '?' })).toEqual({ tp: 3, fp: 0, fn: 1, tn: 6 });
  });

  test('a dash is missing among numbers, and a class beside a plus', async () => {
    expect(await refusal('y_true,y_pred\n-,-\n1,1\n0,0\n', ONE)).toMatch(/line 2.*is missing/);
    const signs = TWELVE.replaceAll('sick', '+').replaceAll('well', '-');
    expect(await countsOf(signs, { positiveClass: '+' })).toEqual(TWELVE_COUNTS);
  });

  test('-100 points to `where`, unless the model predicts it', async () => {
    const numbers = table('y_true,y_pred', (truth, predicted) => `${bit(truth)},${bit(predicted)}`);
    expect(await refusal(`${numbers}-100,1\n`, ONE)).toMatch(/line 14.*-100.*`where/);
    expect(await countsOf(`${numbers}-100,1\n`, { ...ONE, where: 'y_true != -100' })).toEqual(TWELVE_COUNTS);
    expect(await countsOf(`${numbers}-100,-100\n`, ONE)).toEqual({ ...TWELVE_COUNTS, tn: 7 });
  });
});

test('the values of a slice are spelled as labels', async () => {
  const tiers = (suffix) =>
    csv(
      'tier,y_true,y_pred',
      [1, 2].flatMap((tier) => TWELVE_ROWS.map((row) => `${tier}${suffix},${row}`)),
    );
  const { slices } = await check(tiers('.0'), { baseline: tiers(''), sliceBy: 'tier' });
  expect(slices.map(({ value, rows, baseline }) => [value, rows, baseline])).toEqual([
    ['1', 12, 2 / 3],
    ['2', 12, 2 / 3],
  ]);
});

describe.each(['', 'inner.'])('exact Parquet values under "%s"', (prefix) => {
  const content = fixture('exact-values.parquet');

  test('a float32 score meets its own threshold', async () => {
    expect(await countsOf(content, { scoreColumn: `${prefix}single`, threshold: 0.7 })).toEqual(TWELVE_COUNTS);
  });

  test.each(['decimal', 'micros', 'nanos', 'binary', 'fixed'])('%s ids stay apart', async (name) => {
    const { comparison } = await check(content, { baseline: content, idColumn: prefix + name });
    expect(comparison).toMatchObject({ basis: 'same-rows', rows: 12 });
  });

  test('decimal ids are those of a text file', async () => {
    const baseline = csv(
      `${prefix}decimal,y_true,y_pred`,
      rowsOf((truth, predicted, at) => `${10n ** 37n + BigInt(at)},${truth},${predicted}`).slice(1),
    );
    const { comparison } = await check(content, { baseline, idColumn: `${prefix}decimal` });
    expect(comparison).toMatchObject({ basis: 'shared-rows', rows: 11, added: 1 });
  });
});

test('a double just under the threshold does not meet it', async () => {
  const columnData = [
    { name: 'y_true', data: [1, 1, 0], type: 'INT32' },
    { name: 'score', data: [0.7, Math.fround(0.7), 0.1], type: 'DOUBLE' },
  ];
  const content = Buffer.from(parquetWriteBuffer({ columnData }));
  expect(await countsOf(content, { ...ONE, threshold: 0.7 })).toEqual({ tp: 1, fp: 0, fn: 1, tn: 1 });
});

test('ids that count the rows pair them once `id-column` names them', async () => {
  const baseline = table('id,y_true,y_pred', (truth, predicted, at) => `${at},${truth},${predicted}`);
  const grown = `${baseline}12,sick,sick\n`;
  expect((await check(grown, { baseline, idColumn: 'id' })).comparison).toMatchObject({
    basis: 'shared-rows',
    added: 1,
  });
  const cut = baseline.replace('11,well,well\n', '');
  expect((await check(cut, { baseline, idColumn: 'id' })).comparison).toMatchObject({
    basis: 'shared-rows',
    removed: 1,
  });
  expect((await check(cut, { baseline })).comparison.basis).toBe('unpaired');
});

describe('a column setting that names nothing', () => {
  const renamed = csv('key,Soll,Ist', withIds(TWELVE_ROWS));
  const usual = csv('id,y_true,y_pred', withIds(TWELVE_ROWS));
  const settings = { idColumn: 'key', truthColumn: 'Soll', predictionColumn: 'Ist' };

  test('in the baseline gives way to its usual names, with a note', async () => {
    const result = await check(renamed, { ...settings, baseline: usual });
    expect(result.comparison).toMatchObject({ basis: 'same-rows', baseline: 2 / 3 });
    expect(result.notes.join()).toMatch(/truth-column/);
  });

  test('in the predictions is an error', async () => {
    expect(await refusal(usual, { ...settings, baseline: renamed })).toMatch(/no such column/);
  });
});

test('a column `obs` that numbers the rows is not the truth', async () => {
  const content = table(
    'obs,label,pred',
    (truth, predicted, at) => `${at + 1},${bit(truth) + 1},${bit(predicted) + 1}`,
  );
  expect(await refusal(content, ONE)).toMatch(/`obs`.*truth-column/);
  expect(await countsOf(content, { positiveClass: '2', truthColumn: 'label' })).toEqual(TWELVE_COUNTS);
});

describe.each(['', 'prob_'])('scores named "%s" and their class, among many unused columns', (prefix) => {
  const classes = ['sick', 'well', 'unsure'];
  const unused = Array.from({ length: 60 }, (_, at) => `feature_${at}`);
  const size = 9000;

  test.each([
    ['mixed', (at) => at % 3],
    ['sorted by class', (at) => Math.floor((at * 3) / size)],
  ])('are all read from %s rows', async (_, classAt) => {
    const rows = Array.from({ length: size }, (_, at) => {
      const predicted = (classAt(at) + Number(at % 10 === 0)) % 3;
      return [
        classes[classAt(at)],
        ...unused.map(() => at + 0.5),
        ...classes.map((_, code) => (code === predicted ? 0.4 : 0.3)),
      ];
    });
    const header = ['y_true', ...unused, ...classes.map((label) => prefix + label)];
    const columnData = header.map((name, at) => ({
      name,
      data: rows.map((row) => row[at]),
      type: at ? 'DOUBLE' : 'STRING',
    }));
    for (const content of [
      csv(header.join(), rows),
      Buffer.from(parquetWriteBuffer({ columnData, rowGroupSize: 1000 })),
    ]) {
      expect(await countsOf(content)).toEqual({ tp: 2700, fp: 300, fn: 300, tn: 5700 });
      const { candidate } = await check(content, { threshold: 0.35 });
      expect(candidate.accuracy).toBe(0.9);
    }
  });
});

describe('very long text', () => {
  test('in the truth is a list only if it closes', async () => {
    const open = `[${'1 '.repeat(50_000)}`;
    expect((await check(`${TWELVE}${open}],sick\n`)).candidate.classes[0]).toMatchObject({ label: '1', support: 1 });
    expect(await countsOf(`${TWELVE}${open}x,well\n`)).toEqual({ ...TWELVE_COUNTS, tn: 7 });
  });

  test.each(['{"y_true":"', '[{"y_true":"', '{"y_true":NaN,"text":"'])(
    'in the open JSON string %s is refused',
    async (start) => {
      expect(await refusal(start + '\\"'.repeat(100_000))).toMatch(/new\.csv.*(JSON|cut off)/);
    },
  );

  test.each(['_', ' ', 'prob_', 'p(', 'score (', 'aB', '1', 'count('])(
    'in a header of %j is just a name',
    async (piece) => {
      const name = `a${piece.repeat(100_000 / piece.length)}!`;
      const content = table(`y_true,${name}`, (truth, _, at) => `${truth},0.${at}`);
      expect(await refusal(content)).toMatch(/no column holds predictions/);
    },
  );
});
