// Weights, repeats and label sets in the action, the fork poster, `compare` and every form of the report.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { inflateRawSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { parseReportJson } from '../../src/github/fork-report.js';
import { render } from '../../src/index.js';
import { isSnapshot, readPart } from '../../src/snapshot/parts.js';
import { cli } from '../support/cli.js';
import { check } from '../support/evaluate.js';
import { jsonl, KINDS, modelRows, rounded } from '../support/judging.js';
import { emptyRepository } from '../support/repository.js';

const FORMATS = ['text', 'markdown', 'json', 'html'];
const BROKEN_TEXT = /NaN|undefined|\[object/;
const RULES = [
  'broken <= 0 where golden=true',
  'recall@precision=0.9 drop <= 0',
  'brier rise <= 5%',
  'f1(*) drop <= 0.1 by region',
];
const modelsOf = (kind) => [0.95, 0.5].map((skill, model) => modelRows(kind, { skill, model }));

describe.each(KINDS)('with %s', (_, kind) => {
  const [good, bad] = modelsOf(kind).map(jsonl);
  const repeatColumn = kind.repeats ? 'seed' : undefined;

  test.each(['f1', 'samples-f1', 'log-loss'])(
    'a report on %s renders, and fits the schema of the fork poster',
    async (metric) => {
      for (const [baseline, rowDetails] of [[good, true], [good, false], []]) {
        const result = await check(bad, {
          baseline,
          rowDetails,
          metric,
          repeatColumn,
          rules: RULES,
          sliceBy: 'region',
        });
        expect(result.status).toBe(baseline ? 'fail' : 'no-baseline');
        for (const format of FORMATS) expect(await render(result, format)).not.toMatch(BROKEN_TEXT);
        expect(rounded(parseReportJson(await render(result, 'json')))).toEqual(rounded(result));
      }
    },
  );

  test('compare gives the values of the library', async () => {
    const run = (format) =>
      cli(`compare bad good --positive-class sick --format ${format}${repeatColumn ? ' --repeat-column seed' : ''}`, {
        good,
        bad,
      });
    const values = await Promise.all([good, bad].map(async (file) => (await check(file, { repeatColumn })).value));
    expect(JSON.parse(run('json').stdout).models.map(({ value }) => value)).toEqual(values);
    const { exit, stdout } = run('html');
    expect([exit, stdout.match(BROKEN_TEXT)]).toEqual([0, null]);
  });
});

test('compare refuses to rank a weighted model beside an unweighted one', () => {
  const [rows] = modelsOf({ weights: true });
  const plain = rows.map(({ y_true, y_pred }) => ({ y_true, y_pred }));
  for (const other of [plain, plain.toReversed()]) {
    const { exit, stderr } = cli('compare a b --positive-class sick', { a: jsonl(other), b: jsonl(rows) });
    expect([exit, stderr]).toEqual([2, expect.stringContaining('not on the same test set')]);
  }
});

/** A snapshot's header and curves, which anyone can unpack. */
function readable(bytes) {
  if (!isSnapshot(bytes)) return bytes.toString();
  const { sections } = readPart(bytes, 'stored');
  // The part with the keys has no header.
  const [header, , , , corners] = sections.length > 2 ? sections : [];
  return (
    [header, corners].map((section) => (section?.length > 0 ? inflateRawSync(section) : '')).join('\n') +
    bytes.toString('latin1')
  );
}

const SECRETS = /zqzq|7319\.?46|7,319/;

describe.each(KINDS.filter(([name]) => name.split(' and ').length !== 2))('the action with %s', (_, kind) => {
  // One row is alone in its cell, its slice and its bin of scores, and has a weight and an answer of its own.
  const marked = (row) => ({
    ...row,
    id: `zqzq-${row.id}`,
    ...(row.id === 'r1' && {
      y_pred: kind.sets ? ['zqzq-answer'] : 'zqzq-answer',
      region: 'zqzq-region',
      prob_sick: 0.9999,
      ...(kind.weights && { sample_weight: 7319.46 }),
    }),
  });
  const [good, bad] = modelsOf(kind).map((rows) => jsonl(rows.map(marked)));
  const options = { repeatColumn: kind.repeats ? 'seed' : undefined, rules: RULES, sliceBy: 'region' };
  const inputs = {
    'positive-class': 'sick',
    'repeat-column': options.repeatColumn,
    rules: RULES.join('\n'),
    'slice-by': 'region',
  };

  test.each([true, false])(
    'judges against the store, and shows rows only in private (private: %s)',
    async (isPrivate) => {
      const repo = await emptyRepository({ isPrivate });
      const first = await repo.run(await repo.push(), good, inputs);
      const pull = await repo.openPull({ fork: !isPrivate });
      const event = await repo.pullEvent(pull);
      const { permissions } = repo.state;
      if (!isPrivate) repo.state.permissions = { actions: 'read', contents: 'read', 'pull-requests': 'read' };
      const second = await repo.run(event, bad, inputs);
      repo.state.permissions = permissions;

      const { comparison, gates } = await check(bad, { ...options, baseline: good, rowDetails: isPrivate });
      expect([first.status, second.status]).toEqual(['no-baseline', 'fail']);
      expect(rounded(second.report.comparison)).toEqual(rounded(comparison));
      expect(rounded(second.report.gates.map(({ checks }) => checks))).toEqual(
        expect.arrayContaining(rounded(gates.map(({ checks }) => checks))),
      );

      const folder = second.outputs['report-dir'];
      const files = Object.fromEntries(
        readdirSync(folder).map((name) => [name, readFileSync(path.join(folder, name))]),
      );
      if (!isPrivate) {
        repo.upload(event, 'report', files);
        const { sha, ref, repo: origin } = pull.head;
        const finished = {
          id: event.run,
          event: 'pull_request',
          conclusion: 'failure',
          head_sha: sha,
          head_branch: ref,
          head_repository: origin,
        };
        const poster = repo.event('workflow_run', await repo.tip(), 'refs/heads/main', { workflow_run: finished });
        await repo.run(poster, {}, { artifact: 'report', predictions: '', 'positive-class': '' });
      }
      const [{ body }] = await repo.comments(pull);
      expect(body).toContain(comparison.candidate.toFixed(3));

      const stored = Object.values(await repo.stored());
      expect(stored.some(isSnapshot)).toBe(true);
      const shown = [
        body,
        ...[first, second].flatMap(({ log, summary, outputs }) => [log, summary, JSON.stringify(outputs)]),
      ];
      const everything = [...shown, ...[...Object.values(files), ...stored].map(readable)].join('\n');
      expect(everything.match(new RegExp(`.{0,80}(${SECRETS.source}).{0,40}`))?.[0]).toEqual(
        isPrivate ? expect.any(String) : undefined,
      );
    },
  );
});
