import { describe, expect, test } from '@jest/globals';
import { check, countsOf, csv, refusal, TWELVE, TWELVE_COUNTS, TWELVE_ROWS, withIds } from '../support/evaluate.js';

const under = (header, row = (line) => line) => csv(header, TWELVE_ROWS.map(row));

describe('roles', () => {
  test.each([
    'True Label,Predicted Label',
    'gold,.pred_class',
    'obs,predict',
    'y_test,y_hat',
    'isTrue,rf_pred',
    'labels,predictions',
    'y,svm_predictions',
    'true,pred',
  ])('are found under %s', async (header) => {
    expect(await countsOf(under(header))).toEqual(TWELVE_COUNTS);
  });

  test('prefer a strong name, pass over fractions, and are reported', async () => {
    const result = await check(under('label,prob_true,actual,y_pred,old_pred', (row, at) => `x,0.${at + 1},${row},x`));
    expect(result.source.columns).toEqual([
      { role: 'truth', name: 'actual' },
      { role: 'prediction', name: 'y_pred' },
    ]);
  });

  test('can be given by name, path or position', async () => {
    expect(
      await countsOf(`Title\n${under('Diagnosis,model')}`, { truthColumn: 'diagnosis', predictionColumn: 'model' }),
    ).toEqual(TWELVE_COUNTS);
    expect(await countsOf(under('x,x'), { truthColumn: '#1', predictionColumn: '#2' })).toEqual(TWELVE_COUNTS);
    const nested = TWELVE_ROWS.map((row) => row.replace(/(.*),(.*)/, '{"a":{"label":"$1"},"b":{"label":"$2"}}')).join(
      '\n',
    );
    expect(await countsOf(nested, { truthColumn: 'a.label', predictionColumn: 'b.label' })).toEqual(TWELVE_COUNTS);
  });

  test.each([
    [under('foo,bar'), {}, /truth-column.*`foo` and `bar`/],
    [under('class,y,y_pred', (row) => `well,${row}`), {}, /`class` and `y` fit the truth equally/],
    [under('y_true,a_pred,b_pred', (row) => `${row},sick`), {}, /`a_pred` and `b_pred` fit the prediction equally/],
    [under('y_true,other'), {}, /no column holds predictions/],
    ['y_true,y_pred\n3.2,3.1\n4.7,4.4\n', {}, /holds fractions/],
    [TWELVE, { idColumn: 'key' }, /`id-column` names `key`/],
    [TWELVE, { sliceBy: 'region' }, /`slice-by` names `region`/],
    [TWELVE, { showColumns: 'text' }, /`show-columns` names `text`/],
    [TWELVE, { truthColumn: 'y_pred', predictionColumn: 'y_pred' }, /the same column/],
    [under('x,x'), { truthColumn: 'x' }, /several columns/],
  ])('are not guessed: %#', async (content, options, message) => {
    expect(await refusal(content, options)).toMatch(message);
  });
});

describe('ids', () => {
  test('are text', async () => {
    const rows = [
      '{"id":9007199254740992,"y_true":"sick","y_pred":"sick"}',
      '{"id":9007199254740993,"y_true":"sick","y_pred":"well"}',
    ];
    const baseline = 'id,y_true,y_pred\n9007199254740993,sick,well\n 9007199254740992 ,sick,sick\n';
    expect((await check(rows.join('\n'), { baseline })).comparison).toMatchObject({ basis: 'same-rows', broken: 0 });
    expect((await check('id,y_true,y_pred\n007,sick,sick\n7,well,well\n')).candidate.rows).toBe(2);
  });

  test('can span columns', async () => {
    const file = (second) => `a,b,y_true,y_pred\n1,23,sick,sick\n12,3,sick,${second}\n`;
    const result = await check(file('well'), { baseline: file('sick'), idColumn: ['a', 'b'] });
    expect(result.brokenRows.rows).toMatchObject([{ id: '12, 3' }]);
  });

  test('must be there, and differ, on either side', async () => {
    const repeated = 'id,y_true,y_pred\nk7,sick,sick\nk8,well,well\nk7,sick,well\n';
    expect(await refusal(repeated)).toMatch(/line 4: the id repeats .* line 2.*`k7`/);
    expect(await refusal(TWELVE, { baseline: repeated })).toMatch(/old\.csv`, line 4: the id repeats .* line 2/);
    expect(await refusal(repeated.replace('k8', ''))).toMatch(/line 3: the id is missing/);
    expect((await check(repeated, { idColumn: 'none' })).candidate.rows).toBe(3);
  });

  test('an unnamed index that repeats is no id', async () => {
    const result = await check(under(',y_true,y_pred', (row, at) => `${at % 3},${row}`));
    expect(result.source.columns.map(({ role }) => role)).toEqual(['truth', 'prediction']);
  });

  describe('that share a hash', () => {
    const [one, other] = ['ppncphiehabijdic', 'monhjldknalenomg'];
    const file = (...ids) => csv('id,y_true,y_pred', [...withIds(TWELVE_ROWS), ...ids.map((id) => `${id},sick,sick`)]);

    test('are noticed in one file, across files, among added rows, and in a truth file', async () => {
      expect(await refusal(file(one, other))).toMatch(/same 64-bit hash/);
      expect(await refusal(file(one), { baseline: file(other) })).toMatch(/same 64-bit hash/);
      expect(await refusal(file('new', one), { baseline: file(other) })).toMatch(/same 64-bit hash/);
      expect(await refusal(file(one), { truthFile: file(other) })).toMatch(/64-bit hash/);
    });
  });
});

describe('where', () => {
  const stacked = csv(
    'id,Split,fold,y_true,y_pred',
    withIds(TWELVE_ROWS).flatMap((row) => [row.replace(',', ',Test,1.0,'), row.replace(/,.*/, ',train,2.0,,x')]),
  );

  test.each([['split=test'], ['SPLIT != train'], ['fold=1'], [['split=test', 'split=valid']]])(
    '%s is applied first',
    async (where) => {
      expect(await countsOf(stacked, { where })).toEqual(TWELVE_COUNTS);
    },
  );

  test('must name a column, and keep a row', async () => {
    expect(await refusal(stacked, { where: 'split=tset' })).toMatch(/keeps none of the 24 rows/);
    expect(await refusal(TWELVE, { where: 'split=test' })).toMatch(/`where` names `split`/);
    expect(await refusal(stacked, { where: 'split=test', baseline: TWELVE })).toMatch(
      /old\.csv.*`where` names `split`/,
    );
  });
});

describe('count tables', () => {
  const table = (name) => `y_true,y_pred,${name}\nsick,sick,3\nwell,sick,2\nsick,well,1\nwell,well,6\n`;

  test.each(['count', 'count(1)', 'count_star()', 'cnt', 'Freq', 'n', 'f0_'])(
    'stand for rows under %s',
    async (name) => {
      expect(await countsOf(table(name))).toEqual(TWELVE_COUNTS);
    },
  );

  test('make no class from a count of zero, and add up across shards', async () => {
    const { candidate } = await check({ 'a.csv': `${table('n')}gone,never,0\n`, 'b.csv': table('n') });
    expect(candidate).toMatchObject({ rows: 24, confusion: { labels: ['sick', 'well'] } });
  });

  test('are not taken for granted', async () => {
    const regional = table('count')
      .replace(/^(?=.)/gm, 'north,')
      .replace('north', 'region');
    expect(await refusal(regional)).toMatch(/count-column/);
    expect(await refusal(`${table('count')}sick,sick,1\n`)).toMatch(/count-column/);
    expect(await countsOf(regional, { sliceBy: 'region' })).toEqual(TWELVE_COUNTS);
    expect(await countsOf(regional, { countColumn: 'count' })).toEqual(TWELVE_COUNTS);
    expect((await check(regional, { countColumn: 'none' })).candidate.rows).toBe(4);
    expect((await check(under('id,count,y_true,y_pred', (row, at) => `${at},5,${row}`))).candidate.rows).toBe(12);
  });

  test.each(['1.000', '"1,000"', '1 000', '2.5', '-1', ''])('refuse the count %s', async (count) => {
    expect(
      await refusal(
        table('count')
          .replace(/\d/g, count || '$&')
          .replace('3', count),
      ),
    ).toMatch(/line 2: the count/);
  });
});

describe('truth-file', () => {
  const [truths, predictions] = [0, 1].map((column) => TWELVE_ROWS.map((row) => row.split(',')[column]));
  const truthFile = csv('id,target', withIds(truths));

  test('joins by id, whatever the order and the name of the lone column', async () => {
    expect(await countsOf(csv('id,target', withIds(predictions).reverse()), { truthFile })).toEqual(TWELVE_COUNTS);
  });

  test('joins one label a line by position, with or without a header', async () => {
    expect(await countsOf(predictions.join('\n'), { truthFile: csv('label', truths) })).toEqual(TWELVE_COUNTS);
    expect(await countsOf(JSON.stringify(predictions), { truthFile })).toEqual(TWELVE_COUNTS);
  });

  test.each([
    ['true', 'false'],
    ['y', 'n'],
    ['gold', 'silver'],
    ['cats, big', 'dogs'],
  ])('takes %s for a label', async (yes, no) => {
    const spell = (labels) => labels.map((label) => (label === 'sick' ? yes : no)).join('\n');
    expect(await countsOf(spell(predictions), { truthFile: spell(truths), positiveClass: yes })).toEqual(TWELVE_COUNTS);
  });

  test('reads an unnamed pandas series, with or without its index', async () => {
    expect(await countsOf(csv('0', predictions), { truthFile: csv('0', truths) })).toEqual(TWELVE_COUNTS);
    const series = (labels) =>
      csv(
        ',0',
        labels.map((label, at) => `${at},${Number(label === 'sick')}`),
      );
    expect(await countsOf(series(predictions), { truthFile: series(truths), positiveClass: 1 })).toEqual(TWELVE_COUNTS);
  });

  test('reads part-2 before part-10', async () => {
    const shards = { 'part-10.txt': predictions.slice(6).join('\n'), 'part-2.txt': predictions.slice(0, 6).join('\n') };
    expect(await countsOf(shards, { truthFile })).toEqual(TWELVE_COUNTS);
  });

  test('lends its slices and shown columns', async () => {
    const rich = csv(
      'id,region,text,label',
      withIds(truths.map((truth, at) => `${at < 2 ? 'north' : 'south'},case ${at},${truth}`)).reverse(),
    );
    const result = await check(csv('id,out', withIds(predictions)), {
      truthFile: rich,
      baseline: csv('id,out', withIds(truths)),
      sliceBy: 'region',
      showColumns: 'text',
    });
    expect(result.slices.find(({ value }) => value === 'north')).toMatchObject({ rows: 2, candidate: 1 });
    expect(result.brokenRows.columns).toEqual(['region', 'text']);
    expect(result.brokenRows.rows[0]).toMatchObject({ id: 'r3', cells: ['south', 'case 3'] });
  });

  test('refuses rows that do not match up', async () => {
    expect(await refusal(csv('id,out', withIds(predictions).slice(1)), { truthFile })).toMatch(
      /truth\.csv`, line 2: this id is not in.*`r0`/,
    );
    expect(await refusal(csv('id,out', withIds(predictions, 1)), { truthFile })).toMatch(
      /new\.csv`, line 13: this id is not in/,
    );
    expect(await refusal(predictions.slice(1).join('\n'), { truthFile })).toMatch(/11 rows but .* 12 rows/);
  });

  test('asks what an unnamed index means when the two differ', async () => {
    const indexed = (labels) => labels.map((label, at) => `${at},${label}`);
    const [shuffled, options] = [
      csv(',out', indexed(predictions).reverse()),
      { truthFile: csv(',label', indexed(truths)) },
    ];
    expect(await refusal(shuffled, options)).toMatch(/unnamed index differs.*id-column/);
    expect(await countsOf(shuffled, { ...options, idColumn: '#1' })).toEqual(TWELVE_COUNTS);
  });
});
