// With `row-details` off, an error shows no text of a file but known column names and classes of ten rows or more.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { parquetWriteBuffer } from 'hyparquet-writer';
import { cli } from './support/cli.js';
import { check, csv, lines, refusal, TWELVE } from './support/evaluate.js';
import { pullRequest } from './support/repository.js';
import { zip } from './support/zip.js';
import { UserError } from '../src/index.js';

const MARKER = /zqzq/i;
const many = (row, length = 12) => Array.from({ length }, (_, at) => row(at));
/** Rows in which each % is a marker that no other cell has. */
const marked = (row, length = 12) => many((at) => row.replaceAll('%', (_, place) => `zqzq${at}x${place}`), length);
const text = (row) => `${marked(row).join('\n')}\n`;
const table = (header, row, length = 12) => csv(header, marked(row, length));
const parquet = (columns) =>
  Buffer.from(parquetWriteBuffer({ columnData: Object.entries(columns).map(([name, data]) => ({ name, data })) }));
const PAIRS = 'y_true,y_pred';
const HEADERLESS = text('%,%,%');
const SWAPPED = table('y_true,y_pred,zqzq_text', '%,sick,%');
const KEYED = JSON.stringify({ zqzq_a: ['zqzq1', 'zqzq2'], zqzq_b: ['zqzq3'] });
const LABELS = many((at) => (at % 2 ? 'sick' : 'well'));

/** Each is the predictions and, if it needs any, settings. */
const BAD_FILES = {
  'no header': [HEADERLESS],
  'no header, and a known word in the first row': [`zqzq_ann,label,zqzq_x\n${HEADERLESS}`],
  'no header, and a cell that ends like a known name': [`zqzq is true,zqzq_pred,zqzq_x\n${HEADERLESS}`],
  'no header, and two cells that end like the truth': [`zqzq is true,zqzq so true,zqzq_pred\n${HEADERLESS}`],
  'no header, and columns by position': [HEADERLESS, { truthColumn: '#1', predictionColumn: '#2' }],
  'no header, and a position past the end': [HEADERLESS, { truthColumn: '#1', predictionColumn: '#9' }],
  'no header, and a missing truth': [`${HEADERLESS},zqzq,zqzq\n`, { truthColumn: '#1', predictionColumn: '#2' }],
  'no header, and fractions': [csv('zqzq_a,zqzq_b', marked('0.5,%')), { truthColumn: '#1', predictionColumn: '#2' }],
  'one column': [text('%')],
  'text as the truth': [SWAPPED],
  'text as the predictions': [
    csv(
      PAIRS,
      many((at) => `${LABELS[at]},zqzq${at}`),
    ),
  ],
  'text on both sides': [table(PAIRS, '%,%'), { positiveClass: undefined, metric: 'accuracy' }],
  'a rule about no class': [`${TWELVE}zqzq1,zqzq2\n`, { rules: 'f1(other) >= 0.5' }],
  'too many classes': [table('zqzq_a,zqzq_b', '%,%', 10_100), { truthColumn: '#1', predictionColumn: '#2' }],
  'too many slices': [table(`${PAIRS},zqzq_g`, 'sick,sick,%', 1100), { sliceBy: '#3' }],
  'no such slice': [table(`${PAIRS},zqzq_g`, 'sick,sick,%'), { sliceBy: 'region' }],
  'two spellings': [`${TWELVE}zqzq,sick\nZQZQ,sick\n`],
  'a list of scores for other classes': ['y_true,zqzq\nsick,[0.1 0.9]\nzqzq,[0.2 0.8]\n', { scoreColumn: '#2' }],
  'a cut-off list as the truth': [`${TWELVE}[],sick\n"['zqzq', 'a",sick\n`],
  'joined answers beside lists': [`${TWELVE}"['zqzq', 'sick']",zqzq|sick\n`],
  'a bad weight': [table(`${PAIRS},zqzq_w`, 'sick,sick,%'), { weightColumn: '#3' }],
  'repeats of other rows': [table(`id,zqzq_run,${PAIRS}`, '%,%,sick,sick'), { repeatColumn: '#2' }],
  'joined labels': [`${TWELVE}zqzq1,sick\nzqzq2,sick\nzqzq1|zqzq2,sick\n`],
  'a repeated id': [table(`id,${PAIRS}`, 'zqzq,sick,%')],
  'a wide row': [`${TWELVE}zqzq,zqzq,zqzq\n`],
  'an open quote': [`${TWELVE}"zqzq,zqzq\n`],
  'bytes that are no UTF-8': [Buffer.from(`${TWELVE}zqzq\xe9,zqzq\n`, 'latin1')],
  'a doubtful total': [`${table(`zqzq_t,${PAIRS}`, '%,1,1')}Total zqzq,77,1\n`],
  'a bad count': [table(`${PAIRS},zqzq_n`, 'sick,sick,%'), { countColumn: '#3' }],
  'a score that is text': [`${table('y_true,prob_sick', 'sick,0.2')}well,zqzq\n`],
  'a column that may be the predictions': [table('y_true,prob_sick,zqzq_model', 'sick,0.2,sick')],
  'a score of no class': [`${table('y_true,prob_sick,prob_well,prob_zqzq', 'sick,0.9,0.1,5')}well,0.1,0.9,0.5\n`],
  'a score of a rare class': [`${table('y_true,sick,zqzq', 'sick,0.9,0.1')}zqzq,0.1,\n`],
  'a score by position': [`${table('y_true,zqzq_s', 'sick,7')}well,2\n`, { scoreColumn: '#2' }],
  'JSON keys': [text('{"%":"%","zqzq":1}')],
  'JSON keys beside the truth': [text('{"y_true":"sick","%":"%"}')],
  'JSON keyed by id': [JSON.stringify(Object.fromEntries(many((at) => [`zqzq${at}`, `zqzq${at}`])))],
  'JSON objects keyed by id': [
    JSON.stringify(Object.fromEntries(many((at) => [`zqzq${at}`, { label: `zqzq${at}`, pred: [1] }]))),
  ],
  'JSON columns of two lengths': [KEYED],
  'a broken JSON line': ['{"y_true":"sick","y_pred":"sick"}\n{"y_true": zqzq}\n'],
  'a broken JSON array': ['[{"y_true":"sick","y_pred":"sick"},\n{"y_true": zqzq}]'],
  'a broken JSON document': ['{\n"y_true": [zqzq],\n"y_pred": ["zqzq"]}'],
  'JSON that holds no rows': ['["zqzq1",{"zqzq":1}]'],
  'a zip': [zip({ 'a.csv': HEADERLESS })],
  'a cut-off zip': [zip({ 'a.csv': HEADERLESS }, 0).subarray(0, 150)],
  'a gzip': [gzipSync(SWAPPED)],
  'Parquet names': [parquet({ zqzq_a: marked('%'), y_true: LABELS })],
  'Parquet text as the truth': [parquet({ y_true: marked('%'), y_pred: LABELS })],
  'cut-off Parquet': [parquet({ zqzq_a: marked('%') }).subarray(0, -9)],
  'a shard without a header': [{ 'a.csv': TWELVE, 'b.csv': `zqzq is true,zqzq_pred\n${text('%,%')}` }],
  'a shard that lacks a column': [
    { 'a.csv': table('zqzq_a,zqzq_b', 'sick,%'), 'b.csv': table('zqzq_c,zqzq_d', 'sick,%') },
    { truthColumn: '#1', predictionColumn: '#2' },
  ],
  'a truth file with other ids': [table('id,pred', '%,sick'), { truthFile: table('id,label', 'a%,sick') }],
  'a truth file without a header': [table('pred', 'sick'), { truthFile: HEADERLESS }],
  'a truth file of text': [table('pred', 'sick'), { truthFile: text('%') }],
  'a truth file with two keys': [
    table('zqzq_a,zqzq_b,pred', '%,%,sick'),
    { truthFile: table('zqzq_a,zqzq_b,label', '%,%,sick') },
  ],
  'a truth file with another key': [table('zqzq_a,pred', '%,sick'), { truthFile: table('zqzq_a,label', 'a%,sick') }],
  'a baseline without a header': [TWELVE, { baseline: HEADERLESS }],
  'a baseline of text': [TWELVE, { baseline: SWAPPED }],
  'a baseline of JSON columns': [TWELVE, { baseline: KEYED }],
  'a damaged report': [
    TWELVE,
    {
      baseline: JSON.stringify({
        zqzq: { precision: 'zqzq', recall: 1, 'f1-score': 1, support: 1 },
        accuracy: 1,
        'macro avg': {},
      }),
    },
  ],
};

test.each(Object.entries(BAD_FILES))('the error for %s shows nothing of the file', async (_, [content, options]) => {
  const error = await check(content, { ...options, rowDetails: false }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UserError);
  expect(error.publicMessage).not.toMatch(MARKER);
});

test('an error still names known columns and large classes, and the rest with row details', async () => {
  const content = csv(`${PAIRS},zqzq_text`, lines(['ill,ill,a', 10], ['zqzq,ill,a', 9]));
  const shown = async (options) => (await check(content, options).catch((error) => error)).publicMessage;
  expect(await shown({})).toMatch(/`ill`/);
  expect(await shown({})).not.toMatch(MARKER);
  expect(await shown({ sliceBy: 'region' })).toMatch(/`region`.*`y_true`/);
  expect(await refusal(content)).toMatch(/`zqzq`/);
  expect(await refusal(content, { sliceBy: 'region' })).toMatch(/`zqzq_text`/);
});

describe.each(['no header, and a known word in the first row', 'text as the truth', 'JSON columns of two lengths'])(
  'a file with %s',
  (kind) => {
    const [content] = BAD_FILES[kind];

    test('shows in the CLI only with row details', () => {
      const run = (details) =>
        cli(`check new.csv --positive-class sick --row-details ${details}`, { 'new.csv': content });
      const { exit, stdout, stderr } = run(false);
      expect(exit).toBe(2);
      expect(stderr).toMatch(/`[a-z]+-(class|column)`|new\.csv/);
      expect(stdout + stderr).not.toMatch(MARKER);
      expect(run(true).stderr).toMatch(MARKER);
    });

    test('shows in nothing that the action writes in a public repository', async () => {
      const { repo, event } = await pullRequest({ isPrivate: false });
      const { exit, log, summary, outputs } = await repo.run(event, content);
      const folder = outputs['report-dir'];
      const files = folder ? readdirSync(folder).map((name) => readFileSync(path.join(folder, name), 'utf8')) : [];
      const sent = JSON.stringify([repo.state.requests, repo.state.bodies]);
      expect(exit).toBe(1);
      expect(sent).toMatch(/positive-class|predictions\.csv/);
      expect([log, summary, JSON.stringify(outputs), sent, ...files].join('\n')).not.toMatch(MARKER);
    });
  },
);
