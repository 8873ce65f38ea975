import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { unzipSync } from 'fflate';
import { cli } from '../support/cli.js';
import { reply } from '../support/layer.js';
import { BAD, emptyRepository, GOOD, pullRequest } from '../support/repository.js';

const uploadsOf = (repo, event) => repo.state.artifacts.filter(({ run }) => run === event.run);
const ofKind = (uploads, kind) => uploads.find(({ name }) => name.startsWith(`f1-gate.${kind}.`));
const snapshotIn = (uploads) => Buffer.from(unzipSync(ofKind(uploads, 'snapshot').bytes)['model.snapshot']);
const warningsIn = ({ log }) => log.match(/^::warning::.*/gm) ?? [];

test('a failed run uploads a snapshot too, quietly, and the command line can read it', async () => {
  const { repo, event } = await pullRequest();
  const { status, log } = await repo.run(repo.rerun(event), BAD);
  const uploads = uploadsOf(repo, event);
  expect([status, uploads.map(({ name }) => name.replace(/[\da-f]{6}/, 'TOKEN')).sort()]).toEqual([
    'fail',
    ['f1-gate.page.model.2.TOKEN.html', 'f1-gate.report.model.2.TOKEN', 'f1-gate.snapshot.model.2.TOKEN'],
  ]);
  expect(log).not.toMatch(/upload|secret/i);
  const { stdout } = cli('check new.csv --baseline old.snapshot --positive-class nine --format json'.split(' '), {
    'new.csv': GOOD,
    'old.snapshot': snapshotIn(uploads),
  });
  expect(JSON.parse(stdout).comparison).toMatchObject({ basis: 'same-rows', baseline: 46 / 83 });
});

test('the comment and the summary link the unzipped page, and nothing if there is none', async () => {
  const { repo, pull, event } = await pullRequest();
  const { summary, outputs } = await repo.run(event, BAD);
  const page = ofKind(uploadsOf(repo, event), 'page');
  expect(page.bytes.toString()).toBe(readFileSync(path.join(outputs['report-dir'], 'report.html'), 'utf8'));
  const link = `[Open the full report](http://github.localhost/acme/models/actions/runs/${event.run}/artifacts/${page.id})`;
  for (const text of [summary, (await repo.comments(pull))[0].body]) expect(text).toContain(link);
  await repo.run(repo.rerun(event), BAD, { upload: false });
  expect((await repo.comments(pull))[0].body).not.toContain('Open the full report');
});

test.each(['*', 'f1-gate*', '*model*'])(
  'the pattern %s does not take our uploads for predictions',
  async (artifact) => {
    const { repo, event } = await pullRequest();
    await repo.run(event, GOOD);
    const { status, report } = await repo.run(repo.rerun(event), {}, { artifact, predictions: '' });
    expect([status, report.message]).toEqual(['error', expect.stringMatching(/no artifact/i)]);
  },
);

test('without row details it holds only what the store does', async () => {
  const repo = await emptyRepository({ isPrivate: false });
  const event = await repo.push();
  await repo.run(event, GOOD);
  expect(Object.values(await repo.stored())).toContainEqual(snapshotIn(uploadsOf(repo, event)));
});

test('two jobs upload under one name, whatever it holds, and no pattern finds their uploads', async () => {
  const { repo, event } = await pullRequest();
  repo.upload(event, 'predictions', { 'predictions.csv': GOOD });
  for (const job of ['linux', 'windows']) {
    const run = await repo.run(event, {}, { name: 'a/b: "c"', artifact: '*', predictions: '' }, { job });
    expect([run.exit, run.report.source.files]).toEqual([0, ['predictions/predictions.csv']]);
  }
  expect(uploadsOf(repo, event)).toHaveLength(1 + 2 * 3);
});

test('upload: false uploads nothing, and an error only its report-dir', async () => {
  const { repo, event } = await pullRequest();
  expect(warningsIn(await repo.run(event, GOOD, { upload: false }))).toEqual([]);
  await repo.run(event, 'nonsense', { upload: false });
  expect(uploadsOf(repo, event)).toEqual([]);
  await repo.run(event, 'nonsense');
  expect(uploadsOf(repo, event)).toMatchObject([{ name: expect.stringMatching(/^f1-gate\.report\./) }]);
});

test.each([
  ['are refused', /CreateArtifact/, () => reply(403, { msg: 'insufficient usage to create artifact' }), /quota/],
  ['are never answered', /PUT \/storage/, () => new Promise(() => {}), /within 12 seconds/],
])('uploads that %s are one warning, and the run is recorded', async (_, on, act, cause) => {
  const repo = await emptyRepository();
  await repo.run(await repo.push(), GOOD);
  repo.fail(on, act);
  const run = await repo.run(await repo.push(), GOOD);
  expect([run.exit, warningsIn(run)]).toEqual([0, [expect.stringMatching(cause)]]);
  expect(warningsIn(run)[0]).toMatch(/snapshot could not.*report\.html could not.*`report-dir` could not/);
  expect(await repo.recorded()).toHaveLength(2);
});

test('Enterprise Server has no uploads, and `artifact` is an error there', async () => {
  const { repo, event } = await pullRequest();
  const enterprise = { env: { GITHUB_SERVER_URL: repo.apiUrl } };
  const run = await repo.run(event, GOOD, {}, enterprise);
  expect([run.status, warningsIn(run), uploadsOf(repo, event)]).toEqual(['pass', [], []]);
  expect((await repo.run(event, {}, { artifact: 'predictions' }, enterprise)).report.message).toMatch(
    /Enterprise Server.*download-artifact@v3/,
  );
});
