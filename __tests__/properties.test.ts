import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parquetWriteBuffer } from 'hyparquet-writer';
import { cli } from './support/cli.js';
import { check, csv, snapshot } from './support/evaluate.js';
import { holds } from './support/property.js';
import { zip } from './support/zip.js';
import { UserError } from '../src/index.js';

const LABELS = ['sick', 'well', 'né, "x"', 'NA'];
const label = fc.constantFrom(...LABELS);
const answer = fc.oneof({ weight: 6, arbitrary: label }, fc.constantFrom('junk', null));
const score = fc.integer({ min: 0, max: 20 }).map((step) => step / 20);

/** Two models on one test set, whose first rows make it one that can be judged. */
const models = fc.array(fc.tuple(label, answer, answer, score, score), { maxLength: 60, size: 'max' }).map((drawn) => {
  const rows = [...LABELS.map((truth) => [truth, truth, truth, 0.5, 0.5]), ...drawn];
  return [1, 2].map((model) =>
    rows.map((row, at) => ({ id: `r${at}`, y_true: row[0], y_pred: row[model], prob_sick: row[model + 2] })),
  );
});
const metric = fc.constantFrom('f1', 'f2', 'specificity', 'macro-f1', 'accuracy');

const delimited = (rows, separator = ',') => {
  const cell = (value) => (/[",]/.test(value) ? `"${value.replaceAll('"', '""')}"` : (value ?? ''));
  return csv(
    Object.keys(rows[0]).join(separator),
    rows.map((row) => Object.values(row).map(cell).join(separator)),
  );
};
const columnsOf = (rows) =>
  Object.keys(rows[0]).map((name) => ({
    name,
    data: rows.map((row) => row[name]),
    type: name === 'prob_sick' ? 'DOUBLE' : 'STRING',
  }));

const WRITERS = {
  csv: delimited,
  tsv: (rows) => delimited(rows, '\t'),
  excel: (rows) => `\ufeffReport\r\n${delimited(rows, ';').replaceAll('.', ',').replaceAll('\n', '\r\n')}`,
  utf16: (rows) => Buffer.from(`\ufeff${delimited(rows)}`, 'utf16le'),
  jsonl: (rows) => rows.map((row) => JSON.stringify(row)).join('\n'),
  json: (rows) => JSON.stringify(rows, null, 1),
  columns: (rows) => JSON.stringify(Object.fromEntries(columnsOf(rows).map(({ name, data }) => [name, data]))),
  parquet: (rows) => Buffer.from(parquetWriteBuffer({ columnData: columnsOf(rows), rowGroupSize: 25 })),
  gzip: (rows) => gzipSync(delimited(rows)),
  zip: (rows) => zip({ 'a.csv': delimited(rows.slice(0, 2)), 'b.json': JSON.stringify(rows.slice(2)) }),
};

// Sums of floats depend on their order in the last digits.
const rounded = (_, value) => (typeof value === 'number' ? Number(value.toPrecision(11)) : value);
const verdictOf = ({ status, candidate, baseline, comparison, gates, findings }) =>
  JSON.parse(JSON.stringify({ status, candidate, baseline, comparison, gates, findings }, rounded));

test('row order does not matter', () => {
  const shuffled = models.chain((pair) =>
    fc.tuple(fc.constant(pair), ...pair.map((rows) => fc.shuffledSubarray(rows, { minLength: rows.length }))),
  );
  return holds(
    fc.asyncProperty(shuffled, metric, async ([[before, after], mixedBefore, mixedAfter], metric) => {
      const mixed = await check(delimited(mixedAfter), { baseline: delimited(mixedBefore), metric });
      expect(verdictOf(mixed)).toEqual(
        verdictOf(await check(delimited(after), { baseline: delimited(before), metric })),
      );
    }),
  );
});

test('a snapshot gives what its file gives, however the test set was edited', () =>
  holds(
    fc.asyncProperty(
      models,
      metric,
      fc.nat(3),
      fc.nat(3),
      fc.constantFrom('id', 'none'),
      async ([before, after], metric, added, removed, idColumn) => {
        const baseline = delimited(before.slice(0, Math.max(4, before.length - added)));
        const candidate = delimited(after.toSpliced(4, removed));
        const fromSnapshot = await check(candidate, {
          baseline: await snapshot(baseline, { idColumn }),
          metric,
          idColumn,
        });
        const fromFile = await check(candidate, { baseline, metric, idColumn });
        // Only a file can be ranked again on the rows that are left.
        if (fromFile.comparison?.removed > 0) {
          Object.assign(fromFile.comparison.shared.baseline, { ranking: null, calibration: null });
          fromFile.findings = fromFile.findings.filter(({ id }) => !/^(cut-off|ranking)-/.test(id));
          // A snapshot holds hashes of ids, so it cannot name the rows that are gone.
          const testSet = fromFile.gates.find(({ kind }) => kind === 'test-set');
          delete testSet.checks[0].rows;
          testSet.message = testSet.message.replace(/ \(`r.*?\)/, '');
        }
        expect(verdictOf(fromSnapshot)).toEqual(verdictOf(fromFile));
      },
    ),
  ));

test('a run never regresses against itself', () =>
  holds(
    fc.asyncProperty(models, metric, fc.boolean(), async ([rows], metric, rowDetails) => {
      const rules = ['f1(*) drop <= 0', 'mcc drop <= 0', 'weighted-f1 drop <= 0', 'roc-auc drop <= 0'];
      const result = await check(delimited(rows), {
        baseline: await snapshot(delimited(rows), { rowDetails }),
        metric,
        rules,
      });
      expect(result).toMatchObject({ status: 'pass', comparison: { basis: 'same-rows', delta: 0, interval: [0, 0] } });
    }),
  ));

test('every format gives one result', () =>
  holds(
    fc.asyncProperty(models, async ([rows]) => {
      const expected = (await check(delimited(rows))).candidate;
      expect(expected.rows).toBe(rows.length);
      for (const write of Object.values(WRITERS)) expect((await check(write(rows))).candidate).toEqual(expected);
    }),
  ));

test('a damaged file gives a result or a clear error', () => {
  const damage = fc.tuple(
    fc.constantFrom('cut', 'flip', 'drop', 'insert'),
    fc.nat(),
    fc.constantFrom(...Buffer.from('",\n{}[]\0\xff;\\', 'latin1')),
  );
  return holds(
    fc.asyncProperty(
      models,
      fc.constantFrom(...Object.values(WRITERS)),
      fc.array(damage, { minLength: 1, maxLength: 3 }),
      async ([rows], write, damages) => {
        const bytes = damages.reduce(
          (file, [kind, place, byte]) => {
            const at = place % Math.max(1, file.length);
            if (kind === 'cut') return file.slice(0, at);
            return kind === 'drop' ? file.toSpliced(at, 7) : file.toSpliced(at, kind === 'flip' ? 1 : 0, byte);
          },
          [...Buffer.from(write(rows))],
        );
        const outcome = await check(Buffer.from(bytes)).then(
          ({ status }) => status,
          (error) => (error instanceof UserError ? 'refused' : error.stack),
        );
        expect(['no-baseline', 'refused']).toContain(outcome);
      },
    ),
    600,
  );
});

test('large files, which are read on threads, give what small ones do', () => {
  const [before, after] = fc.sample(models, { seed: 3, numRuns: 20 }).sort((a, b) => b[0].length - a[0].length)[0];
  const padded = (rows) => delimited(rows.map((row) => ({ ...row, text: 'x'.repeat(150_000) })));
  const run = (write) =>
    JSON.parse(
      cli('check new --baseline old --positive-class sick --format json', { old: write(before), new: write(after) })
        .stdout,
    );
  expect(padded(before).length).toBeGreaterThan(5_000_000);
  expect(run(padded)).toEqual(run(delimited));
  const refused = cli('check new --baseline old --positive-class sick', {
    old: `${padded(before)}short\n`,
    new: padded(after),
  });
  expect(refused).toMatchObject({ exit: 2, stderr: expect.stringMatching(/^f1-gate: `old`, line \d+: found 1 cell/) });
});

test('a ranking is what comparing every pair gives', () => {
  const anyScore = fc.oneof(score, fc.double({ noNaN: true }), fc.constantFrom(Infinity, -Infinity, -0));
  return holds(
    fc.asyncProperty(fc.array(anyScore, { minLength: 1 }), fc.array(anyScore, { minLength: 1 }), async (sick, well) => {
      const rows = [...sick.map((value) => `sick,sick,${value}`), ...well.map((value) => `well,well,${value}`)];
      const { ranking } = (await check(csv('y_true,y_pred,prob_sick', rows))).candidate;
      const wins = sick.flatMap((high) => well.map((low) => (high === low ? 0.5 : Number(high > low))));
      expect(ranking.rocAuc).toBeCloseTo(wins.reduce((sum, win) => sum + win) / wins.length, 12);
      const reaching = (scores, threshold) => scores.filter((value) => value >= threshold).length;
      expect(ranking.curve).toEqual(
        ranking.curve.map(({ threshold }) => ({
          threshold,
          tp: reaching(sick, threshold),
          fp: reaching(well, threshold),
        })),
      );
    }),
    200,
  );
});
