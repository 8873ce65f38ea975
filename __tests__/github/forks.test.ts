import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { inflateRawSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { csv } from '../support/evaluate.js';
import { ALL_PERMISSIONS } from '../support/layer.js';
import { liveParts } from '../support/markdown.js';
import { BAD, emptyRepository, pullRequest } from '../support/repository.js';

const READ_ONLY = { actions: 'read', contents: 'read', 'pull-requests': 'read' };
const filesIn = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(path.join(folder, name))]));

async function forkRun(predictions = BAD) {
  const { repo, pull, event } = await pullRequest({ fork: true, isPrivate: false });
  repo.state.permissions = READ_ONLY;
  const first = await repo.run(event, predictions);
  repo.state.permissions = { ...ALL_PERMISSIONS, contents: 'none' };
  const finished = {
    id: event.run,
    event: 'pull_request',
    conclusion: 'failure',
    head_sha: pull.head.sha,
    head_branch: pull.head.ref,
    head_repository: pull.head.repo,
  };
  const post = async (files = filesIn(first.outputs['report-dir']), changes = {}) => {
    repo.upload(event, 'report', files);
    const second = repo.event('workflow_run', await repo.tip(), 'refs/heads/main', {
      workflow_run: { ...finished, ...changes },
    });
    return repo.run(second, {}, { artifact: 'report', predictions: '', 'positive-class': '' });
  };
  return { repo, pull, first, post };
}

describe('a pull request from a fork', () => {
  test('is gated with a read-only token, and gets its comment from workflow_run', async () => {
    const { repo, pull, first, post } = await forkRun();
    expect(first).toMatchObject({ exit: 1, status: 'fail', summary: expect.stringContaining('0.554') });
    expect(first.log).toMatch(/::warning::The comment could not be posted.*pull-requests: write/);
    expect(await repo.comments(pull)).toEqual([]);
    expect(await post()).toMatchObject({ exit: 0, status: 'fail' });
    await post();
    expect(await repo.comments(pull)).toMatchObject([{ body: expect.stringMatching(/fell from 0\.921 to 0\.554/) }]);
  });

  test('has its error posted too', async () => {
    const { repo, pull, post } = await forkRun('');
    await post();
    expect(await repo.comments(pull)).toMatchObject([{ body: expect.stringContaining('no rows') }]);
  });

  test('gets nothing from a run of another head or repository', async () => {
    const { repo, pull, post } = await forkRun();
    for (const changes of [
      { head_sha: 'f'.repeat(40) },
      { head_repository: { ...pull.head.repo, id: 3 } },
      { event: 'push' },
    ]) {
      expect((await post(undefined, changes)).exit).toBe(0);
    }
    expect(await repo.comments(pull)).toEqual([]);
  });

  test('cannot put markup in the comment or commands in the log', async () => {
    const { repo, pull, first, post } = await forkRun();
    const hostile = '@acme ` [x](http://127.0.0.1/) <img src=x> #1 www.localhost.test\n::error::x ##[error]x';
    const report = {
      ...first.report,
      // A figure can have any name.
      metric: `"]\n\`\`\`\n${hostile}`,
      origin: hostile,
      acceptance: hostile,
      notes: [hostile],
      findings: [{ id: 'x', text: hostile }],
    };
    const { log } = await post({ 'report.json': JSON.stringify(report), 'report.md': '@acme' });
    const [{ body }] = await repo.comments(pull);
    expect(body).toContain('@acme');
    expect(liveParts(body)).toEqual([
      expect.stringMatching(/^<a href="http:\/\/github\.localhost\/acme\/models\/actions\/runs\/\d+">/),
    ]);
    expect(log).not.toMatch(/^::error|##\[/m);
  });

  test('cannot have anything but a report posted', async () => {
    const { repo, pull, first, post } = await forkRun();
    const reports = [
      '{',
      JSON.stringify({ ...first.report, metric: 7 }),
      JSON.stringify({ ...first.report, value: '@acme' }),
    ];
    for (const json of reports)
      expect(await post({ 'report.json': json })).toMatchObject({
        exit: 1,
        log: expect.stringContaining('no valid report.json'),
      });
    expect(await repo.comments(pull)).toEqual([]);
  });
});

describe('single rows', () => {
  const file = (broken) =>
    csv(
      'id,text,user,y_true,y_pred',
      Array.from({ length: 60 }, (_, at) => {
        const truth = at % 3 === 0 ? 'nine' : 'other';
        const answer = at === 1 ? 'SECRET-answer' : at < broken ? 'other' : truth;
        return `SECRET-id-${at},SECRET-text-${at},${at === 3 ? 'SECRET-user' : 'many'},${truth},${answer}`;
      }),
    );

  /** All that a push, a failing pull request and a run with a repeated id wrote anywhere, with snapshot headers unpacked. */
  async function everythingWritten(isPrivate) {
    const repo = await emptyRepository({ isPrivate });
    Object.assign(repo.inputs, { rules: 'f1 drop <= 1 by user', 'show-columns': 'text' });
    const runs = [await repo.run(await repo.push(), file(0))];
    const event = await repo.pullEvent(await repo.openPull());
    runs.push(
      await repo.run(event, file(10)),
      await repo.run(event, { 'predictions.csv': file(10), 'old.csv': file(0) }, { baseline: 'old.csv' }),
    );
    runs.push(await repo.run(event, file(0).replace('id-5,', 'id-4,')));
    expect(runs.map(({ status }) => status)).toEqual(['no-baseline', 'fail', 'fail', 'error']);
    const files = [
      ...Object.values(await repo.stored()),
      ...runs.flatMap(({ outputs }) => Object.values(filesIn(outputs['report-dir']))),
    ];
    const snapshots = files.filter((bytes) => bytes.toString('latin1').startsWith('F1GATE'));
    const headers = snapshots.filter((bytes) => bytes[8] === 3).map((bytes) => inflateRawSync(bytes.subarray(24)));
    return {
      text: [JSON.stringify([runs, repo.state.bodies]), ...files, ...headers].join('\n'),
      keyParts: snapshots.filter((bytes) => bytes.includes('F1GATE\0\x01\x02')).length,
    };
  }

  test('appear nowhere in a public repository', async () => {
    const { text, keyParts } = await everythingWritten(false);
    expect([text.match(/SECRET[\w-]*/g), keyParts]).toEqual([null, 0]);
  });

  test('are shown in a private one, where the same search finds them', async () => {
    const { text, keyParts } = await everythingWritten(true);
    for (const secret of ['SECRET-id-3', 'SECRET-id-4', 'SECRET-text-3', 'SECRET-user', 'SECRET-answer'])
      expect(text).toContain(secret);
    expect(keyParts).toBe(2);
  });
});
