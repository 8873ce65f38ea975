import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { render } from '../../src/index.js';
import { check, countsOf, gate, outcomes, refusal, snapshot, TWELVE, TWELVE_COUNTS } from '../support/evaluate.js';
import { folderWith } from '../support/folders.js';
import { CSV_REPORT, MATRIX, REPORT, SUMMARIES, TEXT_REPORT, WIDE_REPORT } from '../support/summaries.js';

const WORSE = outcomes({ tp: 2, fp: 2, fn: 2, tn: 6 });
const BETTER = outcomes({ tp: 3, fp: 1, fn: 1, tn: 7 });
const json = JSON.stringify;

describe.each(Object.entries(SUMMARIES))('%s', (_, summary) => {
  test('is read however it was saved', async () => {
    const windows = Buffer.from(`\ufeff${summary.replaceAll('\n', '\r\n')}`, 'utf16le');
    for (const file of [summary, windows, gzipSync(summary), summary.trim()])
      expect((await check(file)).value).toBeCloseTo(2 / 3, 2);
  });

  test('is compared with rows, either way round', async () => {
    const pairs = [
      [TWELVE, summary],
      [summary, TWELVE],
      [WORSE, summary],
      [summary, BETTER],
    ];
    const results = await Promise.all(
      pairs.map(([now, baseline]) => check(now, { baseline, metric: now === SUMMARIES.figures ? 'accuracy' : 'f1' })),
    );
    expect(results.map((result) => [result.status, gate(result, 'main').passed])).toEqual([
      ['pass', true],
      ['pass', true],
      ['fail', false],
      ['fail', false],
    ]);
  });

  test('gives as a snapshot what it gives as a file', async () => {
    const judged = async (baseline) => {
      const result = await check(WORSE, { baseline });
      return [result.status, result.baseline, result.comparison, result.gates];
    };
    expect(await judged(await snapshot(summary))).toEqual(await judged(summary));
  });

  test('is shown in every format', async () => {
    for (const [now, baseline] of [[summary], [summary, summary], [summary, BETTER], [WORSE, summary]]) {
      const result = await check(now, { baseline });
      for (const format of ['text', 'markdown', 'json', 'html'])
        expect(await render(result, format)).not.toMatch(/undefined|NaN/);
    }
  });

  test('refuses settings for rows, which a baseline sets aside', async () => {
    for (const [options, name] of [
      [{ where: 'split=test' }, 'where'],
      [{ sliceBy: 'region' }, 'slice-by'],
      [{ threshold: 0.3 }, 'threshold'],
      [{ truthColumn: 'gold' }, 'truth-column'],
      [{ truthFile: TWELVE }, 'truth-file'],
    ])
      expect(await refusal(summary, options)).toContain(`is a summary, and has no rows for \`${name}\``);
    const rows = TWELVE.replace('y_true', 'gold').replaceAll('\n', ',test\n').replace('test', 'split');
    const options = { baseline: summary, where: 'split=test', sliceBy: 'split', truthColumn: 'gold' };
    expect((await check(rows, options)).status).toBe('pass');
  });

  test('is not pooled with other files', async () => {
    expect(await refusal({ 'a.csv': TWELVE, 'b.txt': summary })).toMatch(
      /b\.txt` is a summary, which cannot be pooled/,
    );
  });
});

describe('a report', () => {
  test('may stand in a log, and have spaces and numbers in its labels', async () => {
    const report = TEXT_REPORT.replace('sick', 'type 2 sick');
    for (const lines of [1, 5000]) {
      const log = `${'[INFO] epoch 1, loss 0.3\n'.repeat(lines)}INFO:root:${report}\nsaved 1 2 3 4\n`;
      expect((await check(log, { positiveClass: 'type 2 sick' })).value).toBe(0.67);
    }
  });

  test('may end as old releases of scikit-learn end it', async () => {
    const old = TEXT_REPORT.replace(/ +accuracy[^]*weighted avg/, 'avg / total');
    expect((await check(old, { metric: 'weighted-f1' })).value).toBe(0.76);
  });

  test('may be printed by pandas', async () => {
    const printed = CSV_REPORT.replaceAll(',', '  ').replace('accuracy', 'junk 0.0 NaN 0.0 0.0\naccuracy');
    expect((await check(printed)).candidate).toMatchObject({ rows: 12, accuracy: 0.75 });
  });

  test('of several labels a row says what its accuracy is', async () => {
    const report = `${TEXT_REPORT.replace(/accuracy +/, 'micro avg 0.70 0.75 ')} samples avg 0.7 0.7 0.7 12\n`;
    const { candidate, notes } = await check(report);
    expect([candidate.classes.length, notes]).toEqual([2, [expect.stringContaining('several labels a row')]]);
  });

  test.each([TEXT_REPORT, CSV_REPORT, WIDE_REPORT, json(REPORT)])(
    'is refused wherever it is cut off: %#',
    async (text) => {
      for (let end = 0; end < text.trimEnd().length; end++)
        expect(await refusal(text.slice(0, end))).toContain('new.csv');
    },
  );

  test('is refused if it lacks a class, contradicts itself or comes twice', async () => {
    expect(await refusal(TEXT_REPORT.replace(/ +well.*\n/, ''))).toMatch(/line 7: .* add up to 4/);
    expect(await refusal(json({ ...REPORT, accuracy: 0.95 }))).toMatch(/`accuracy` is 0.95/);
    expect(await refusal(TEXT_REPORT + TEXT_REPORT)).toMatch(/line 9: a second/);
    expect(await refusal(json({ train: REPORT, test: REPORT }))).toMatch(
      /2 classification reports, at `train` and `test`/,
    );
  });

  test('leaves the other numbers of its file as figures', async () => {
    const { figures } = await check(SUMMARIES['a nested report']);
    expect(figures).toEqual([{ name: 'seconds', candidate: 3, baseline: null }]);
  });

  test('takes new names from label-map, but cannot merge classes', async () => {
    expect((await check(TEXT_REPORT.replace('sick', '1'), { labelMap: '1=sick' })).value).toBe(0.67);
    expect(await refusal(TEXT_REPORT, { labelMap: 'well=sick' })).toMatch(/would merge/);
  });
});

describe('a matrix', () => {
  test('says which way it was read', async () => {
    const { candidate, notes } = await check(MATRIX);
    expect([candidate.positive, notes]).toMatchObject([TWELVE_COUNTS, [expect.stringContaining('rows are the truth')]]);
  });

  test.each([
    ['truth,well\nsick,3\nwell,9\n', {}, { tp: 0, fp: 0, fn: 3, tn: 9 }],
    [',sick,well\nsick,5,5\nwell,5,5\n', {}, { tp: 5, fp: 5, fn: 5, tn: 5 }],
    ['truth,sick,well,unsure\nsick,3e+00,0,1\nwell,2,6.0,0\n', {}, TWELVE_COUNTS],
    ['truth;1;0\nsick;3;1\nwell;2;6\n', { labelMap: ['1=sick', '0=well'] }, TWELVE_COUNTS],
    ['row_0,0,1\n0,6,2\n1,1,3\n', { positiveClass: 1 }, TWELVE_COUNTS],
  ])('is counted: %j', async (matrix, options, counts) => {
    expect(await countsOf(matrix, options)).toEqual(counts);
  });

  test('is a baseline for rows whose columns are picked by position', async () => {
    const options = { baseline: MATRIX, truthColumn: '#2', predictionColumn: '#1' };
    expect((await check(TWELVE, options)).baseline.positive).toMatchObject(TWELVE_COUNTS);
  });

  test('may have hundreds of classes', async () => {
    const labels = Array.from({ length: 300 }, (_, at) => `c${at}`);
    const rows = labels.map((truth) => [truth, ...labels.map((label) => (label === truth ? 2 : 0))]);
    expect(await countsOf([['', ...labels], ...rows].join('\n'), { positiveClass: 'c7' })).toMatchObject({
      tp: 2,
      tn: 598,
    });
  });

  test.each([
    [`predicted${MATRIX}`, /line 1: .*Transpose/],
    [',sick,well\nsick,0.75,0.25\nwell,0.25,0.75\n', /line 2: .*whole numbers/],
    ['actual,sick,well\nsick,0.75,0.25\nwell,0.25,0.75\n', /line 2: .*whole numbers/],
    [',sick,well\nsick,3,1\nwell,2,', /line 3: .*every cell/],
    [',sick,well\nsick,3,1\n', /line 2: .*cut off/],
    [',sick,well\nsick,3,1\nwell,2', /line 3: .*cut off/],
    ['actual,sick,well,All\nsick,3,1,4\nwell,2,6,8\n', /line 3: .*cut off/],
  ])('is refused: %j', async (matrix, message) => {
    expect(await refusal(matrix)).toMatch(message);
  });
});

describe('a summary that went through a spreadsheet or a terminal', () => {
  const NAMED = `actual${MATRIX}`;
  const withColumn = (csv, name, cell) => csv.replace(/\n/g, (_, at) => `,${at === csv.indexOf('\n') ? name : cell}\n`);

  describe.each([MATRIX, NAMED, CSV_REPORT, WIDE_REPORT])('%j', (csv) => {
    test.each([
      ['a title', `Results,,\n,,\n${csv}`],
      ['comments', `# Model: tree, v2\n# Split: test\n${csv}`],
      ['a line that names the separator', `sep=;\n${csv.replaceAll(',', ';')}`],
      ['a separator after each row', withColumn(csv, '', '')],
    ])('may have %s', async (_, file) => {
      expect((await check(file)).value).toBeCloseTo(2 / 3, 10);
    });
  });

  test.each([
    `Results, test split\n${NAMED}`,
    'well,sick,actual\n1,3,sick\n6,2,well\n',
    withColumn(CSV_REPORT, 'Remarks', 'checked'),
    TEXT_REPORT.replace(/precision.*|sick/g, '\x1b[32m$&\x1b[0m'),
  ])('is read: %j', async (file) => {
    expect((await check(file)).value).toBeCloseTo(2 / 3, 2);
  });

  test.each([
    ...['"1,050"', '1.050', '１０', 'inf', ''].map((cell) => [NAMED.replace('3', cell), /line 2: .*whole numbers/]),
    [CSV_REPORT.replace('sick,0.6,', 'sick,,'), /line 2: .*no valid `precision`/],
    [withColumn(NAMED, 'Remarks', 'checked'), /line 2: .*`checked` is none/],
    [json({ f1: '0.81' }), /figures are text/],
  ])('is refused: %j', async (file, message) => {
    expect(await refusal(file)).toMatch(message);
  });
});

describe('rows that resemble a summary stay rows', () => {
  test.each([
    ['truth,pred,n\n0,0,5\n1,1,3\n', {}, 8],
    ['y_true,0,1\n0,0.8,0.2\n1,0.1,0.9\n', { truthColumn: 'y_true' }, 2],
    ['y_true,0,1\n0,0.8,0.2\n1,0.1,0.9\n1,0.3,0.7\n', {}, 3],
    ['y_true,0,1\n0,2.5,-1\n1,0.1,3\n', {}, 2],
    [',0\n0,1\n1,0\n2,1\n', { truthFile: 'y_true\n1\n0\n0\n' }, 3],
    [json({ y_true: [1, 0], y_pred: [1, 0], f1: 0.1 }), {}, 2],
    [json({ y_true: { 0: 1, 1: 0 }, y_pred: { 0: 1, 1: 0 } }), {}, 2],
    [`y_true,y_pred,text\n1,1,"${TEXT_REPORT}"\n0,0,x\n`, {}, 2],
  ])('%j', async (file, options, rows) => {
    expect((await check(file, { positiveClass: 1, ...options })).candidate.rows).toBe(rows);
  });

  test('even where they have a fault', async () => {
    expect(await refusal(json({ y_true: [1, 0], y_pred: [1], f1: 0.9 }))).toMatch(/one value a row/);
  });
});

test('a figure is not compared with one class of a baseline, since it names none', async () => {
  expect(gate(await check(SUMMARIES.figures, { baseline: TWELVE }), 'main').checks).toMatchObject([
    { reason: 'baseline-lacks-figure' },
  ]);
});

describe('metrics-file', () => {
  test('may lie among the predictions', async () => {
    const predictions = folderWith({ 'rows.csv': TWELVE, 'metrics.json': json({ size: 4 }) });
    const { figures } = await check('', { predictions, metricsFile: path.join(predictions, 'metrics.json') });
    expect(figures).toMatchObject([{ name: 'size', candidate: 4 }]);
  });

  test.each(['{"size": 4', '[4]', '{"size": "4"}', 'size,4'])('must be an object with numbers: %s', async (text) => {
    const metricsFile = path.join(folderWith({ 'm.json': text }), 'm.json');
    expect(await refusal(TWELVE, { metricsFile })).toMatch(/m\.json`: `metrics-file` must be/);
  });
});
