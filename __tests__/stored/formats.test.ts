// What a release stored must give the same verdicts and numbers in every later release.
import { describe, expect, test } from '@jest/globals';
import { cli } from '../support/cli.js';
import {
  csvOf,
  inputsOf,
  LATER_KINDS,
  NAMES,
  recordedSnapshot,
  restoreBranch,
  rowsOf,
  SLICE_COLUMNS,
} from '../support/stored.js';
import { emptyRepository } from '../support/repository.js';

const inEachFormat = (cases) => [1, 2].flatMap((format) => cases.map((each) => [format, each]));
const KINDS = Object.keys(NAMES);
const isRight = (row) => row.y_true === row.y_pred;
const near = (value) => expect.closeTo(value, 12);

function f1(rows) {
  const hits = rows.filter((row) => isRight(row) && row.y_true === 'spam').length;
  return (2 * hits) / (2 * hits + rows.filter((row) => !isRight(row)).length);
}

function rocAuc(rows) {
  const [spam, ham] = ['spam', 'ham'].map((label) => rows.filter((row) => row.y_true === label));
  const wins = spam.flatMap((one) => ham.map((other) => (Math.sign(one.score - other.score) + 1) / 2));
  return wins.reduce((sum, win) => sum + win) / wins.length;
}

const [LATEST, WORSE] = [rowsOf('latest'), rowsOf('worse')];
const BROKEN = WORSE.filter((row, at) => !isRight(row) && isRight(LATEST[at]));

const slicesBy = (column) =>
  [...new Set(LATEST.map((row) => row[column]))].map((value) => {
    const [baseline, candidate] = [LATEST, WORSE].map((rows) => f1(rows.filter((row) => row[column] === value)));
    return { column, baseline, candidate };
  });

/** For each drop, a limit just under it and one just over it, so that only the right baseline gives both outcomes. */
function rulesFor(kind) {
  const around = (metric, drop, by = '') => [
    { rule: `${metric} drop <= ${(drop - 0.0001).toFixed(5)}${by}`, passed: false },
    { rule: `${metric} drop <= ${(drop + 0.0001).toFixed(5)}${by}`, passed: true },
  ];
  const worstDrop = (column) => Math.max(...slicesBy(column).map(({ baseline, candidate }) => baseline - candidate));
  return [
    ...SLICE_COLUMNS.flatMap((column) => around('f1', worstDrop(column), ` by ${column}`)),
    ...(kind === 'counts' ? [] : around('roc-auc', rocAuc(LATEST) - rocAuc(WORSE))),
  ];
}

function expectWorseThanLatest(report, kind, { rowDetails = false, paired = kind !== 'counts' }) {
  const pairing = paired ? { basis: 'same-rows', broken: 54, fixed: 10 } : { basis: 'unpaired' };
  expect(report).toMatchObject({
    status: 'fail',
    baseline: { rows: 240, positive: { f1: f1(LATEST) } },
    comparison: { baseline: f1(LATEST), candidate: f1(WORSE), ...pairing },
  });
  expect(report.gates).toEqual(expect.arrayContaining(rulesFor(kind).map((gate) => expect.objectContaining(gate))));
  // A slice is known by its numbers, so that a report is free to spell `True` or `1.0` another way.
  const slices = SLICE_COLUMNS.flatMap(slicesBy);
  expect(report.slices).toHaveLength(7);
  expect(report.slices).toEqual(expect.arrayContaining(slices.map((slice) => expect.objectContaining(slice))));
  if (kind !== 'counts') expect(report.baseline.ranking.rocAuc).toEqual(near(rocAuc(LATEST)));
  if (kind === 'ids' && rowDetails)
    expect(report.brokenRows.rows.map(({ id }) => id).sort()).toEqual(BROKEN.map(({ id }) => id).sort());
}

describe.each(inEachFormat(['private', 'public']))('format %d: the branch of a %s repository', (format, visibility) => {
  const isPrivate = visibility === 'private';

  async function restored() {
    const repo = await emptyRepository({ isPrivate });
    const commits = await restoreBranch(repo, format);
    const gate = async (event, kind, rows, inputs = {}) =>
      (await repo.run(event, csvOf(kind, rows), { ...inputsOf(kind), ...inputs })).report;
    const pullRequest = async () => repo.pullEvent(await repo.openPull());
    const history = ['first', 'rejected', 'latest'].map((model) => ({
      commit: commits[model],
      value: f1(rowsOf(model)),
    }));
    return { repo, commits, gate, pullRequest, history };
  }

  const against = (model, status) => ({ status, comparison: { basis: 'same-rows', baseline: f1(rowsOf(model)) } });

  test.each(KINDS)('gates a pull request: %s', async (kind) => {
    const { gate, pullRequest, history } = await restored();
    const rules = rulesFor(kind).map(({ rule }) => rule);
    const report = await gate(await pullRequest(), kind, WORSE, { rules: rules.join('\n') });
    expectWorseThanLatest(report, kind, { rowDetails: isPrivate });
    expect(report.history).toMatchObject(history);
  });

  // Paired rows are sliced afresh, so only rows that cannot be paired reach the stored slices.
  test('answers from its stored slices when the rows cannot be paired', async () => {
    const { gate, pullRequest } = await restored();
    const rules = rulesFor('no-ids').map(({ rule }) => rule);
    const report = await gate(await pullRequest(), 'no-ids', WORSE.toReversed(), { rules: rules.join('\n') });
    expectWorseThanLatest(report, 'no-ids', { paired: false });
  });

  test('pairs rows by id in another order, and with row keys after one is removed', async () => {
    const { gate, pullRequest } = await restored();
    const removed = isPrivate ? 1 : 0;
    expect((await gate(await pullRequest(), 'ids', WORSE.slice(removed).reverse())).comparison).toMatchObject({
      basis: isPrivate ? 'shared-rows' : 'same-rows',
      baseline: f1(LATEST.slice(removed)),
      broken: 54,
    });
  });

  test('is written on by a push, and keeps its entries, its failed tag and its other names', async () => {
    const { repo, commits, gate, pullRequest, history } = await restored();
    const [kind, untouched] = isPrivate ? ['ids', 'counting-ids'] : ['counting-ids', 'ids'];
    const better = rowsOf('better');
    const push = await repo.push();
    expect(await gate(push, kind, better)).toMatchObject(against('latest', 'pass'));

    const event = await pullRequest();
    expect(await gate(event, kind, LATEST)).toMatchObject({
      ...against('better', 'fail'),
      history: [...history, { commit: push.sha, value: f1(better) }],
    });
    expect(await gate(event, kind, LATEST, { 'baseline-ref': commits.first })).toMatchObject(against('first', 'pass'));
    expect(await gate(event, untouched, WORSE, { 'baseline-ref': commits.latest })).toMatchObject(
      against('latest', 'fail'),
    );
    expect(await gate(await repo.tag('v1.3.0'), kind, better)).toMatchObject(against('released', 'pass'));
  });

  // Format 1 kept one entry for a commit, so there any tag on a recorded commit counts.
  test('measures a tag without a version against the nearest recorded tag', async () => {
    const { repo, gate } = await restored();
    await repo.tag('aardvark');
    await repo.push();
    expect(await gate(await repo.tag('badger'), 'ids', WORSE)).toMatchObject(
      against(format === 1 ? 'latest' : 'released', 'fail'),
    );
  });

  test('measures the next release against the last tag that did not fail', async () => {
    const { repo, gate } = await restored();
    expect(await gate(await repo.tag('v1.3.0'), 'no-ids', LATEST)).toMatchObject(against('released', 'fail'));
  });
});

describe.each(inEachFormat([true, false]))('format %d: a snapshot with row-details %s', (format, rowDetails) => {
  test.each(KINDS)('is a baseline: %s', (kind) => {
    const { exit, stdout } = cli(
      [
        ...'check predictions.csv --positive-class spam --baseline main.snapshot --format json'.split(' '),
        ...SLICE_COLUMNS.flatMap((column) => ['--slice-by', column]),
        ...rulesFor(kind).flatMap(({ rule }) => ['--rules', rule]),
      ],
      { 'predictions.csv': csvOf(kind, WORSE), 'main.snapshot': recordedSnapshot(format, kind, rowDetails) },
    );
    expect(exit).toBe(1);
    expectWorseThanLatest(JSON.parse(stdout), kind, { rowDetails });
  });
});

describe.each([true, false])('format 2: a snapshot with row-details %s', (rowDetails) => {
  test.each(Object.entries(LATER_KINDS))('gives what its file gives: %s', (kind, { fileOf, flags }) => {
    const [stored, fresh] = [recordedSnapshot(2, kind, rowDetails), fileOf('latest')].map((main) => {
      const words = ['check', 'worse', '--baseline', 'main', '--positive-class', 'spam', '--format', 'json', ...flags];
      return JSON.parse(cli(words, { worse: fileOf('worse'), main }).stdout);
    });
    const { basis, baseline, candidate, broken } = fresh.comparison;
    expect(stored).toMatchObject({
      status: 'fail',
      comparison: { basis, baseline: near(baseline), candidate, broken },
    });
    expect(stored.gates.map(({ message }) => message)).toEqual(fresh.gates.map(({ message }) => message));
  });
});
