import { expect, test } from '@jest/globals';
import { fixture } from '../support/folders.js';
import { STORE } from '../support/github.js';
import { ALL_PERMISSIONS, BREAK_OFF, DROP, reply } from '../support/layer.js';
import { BAD, emptyRepository, GOOD, pullRequest, recordedRepository } from '../support/repository.js';

const BLOCK = 'permissions: { actions: read, contents: write, pull-requests: write }';
const errorWith = (message) => ({ exit: 1, status: 'error', log: expect.stringMatching(message) });

test.each([
  ['actions', 'none', 'actions: read'],
  ['contents', 'none', 'contents: read'],
  ['contents', 'read', 'contents: write'],
])('with %s: %s, the step fails and prints the permissions', async (scope, level, needed) => {
  const repo = await recordedRepository();
  const event = await repo.push();
  repo.upload(event, 'predictions', { 'predictions.csv': GOOD });
  repo.state.permissions = { ...ALL_PERMISSIONS, [scope]: level };
  const run = await repo.run(event, {}, { artifact: 'predictions' });
  expect(run).toMatchObject(errorWith(`This needs \`${needed}\``));
  expect(run.summary).toContain(BLOCK);
});

test('5xx and dropped connections are retried wherever they strike', async () => {
  const repo = await recordedRepository();
  const event = await repo.push();
  repo.upload(event, 'predictions', { 'predictions.csv': BAD });
  [/download/, /artifacts$/, /GET \/git\/ref/, /GET \/git\/blobs/, /POST \/git\/trees/, /PATCH/].forEach((on, at) =>
    repo.fail(on, () => (at % 2 ? reply(503) : DROP), 1),
  );
  expect((await repo.run(event, {}, { artifact: 'predictions' })).status).toBe('fail');
  expect(await repo.recorded()).toHaveLength(2);
});

test('a reply that breaks off is not taken for an empty one', async () => {
  const repo = await recordedRepository();
  await repo.tag('v1.0.0');
  await repo.push();
  const event = await repo.tag('v1.1.0');
  repo.upload(event, 'predictions', { 'predictions.csv': BAD });
  for (const on of [/matching-refs/, /download/, /GET \/git\/blobs/]) repo.fail(on, () => BREAK_OFF, 1);
  expect((await repo.run(event, {}, { artifact: 'predictions' })).status).toBe('fail');
});

test('a store that fails while the predictions are being read is an error like any other', async () => {
  const { repo, event } = await pullRequest();
  repo.fail(/GET \/git\/ref/, () => reply(403), 2);
  const large = `y_true,y_pred\n${'nine,nine\none,one\n'.repeat(300_000)}`;
  expect(await repo.run(event, large)).toMatchObject(errorWith(/This needs `contents: read`/));
  const bothBad = await repo.run(event, 'y_true,y_pred\nnine\n');
  expect(bothBad).toMatchObject(errorWith(/line 2: found 1 cell/));
  expect(bothBad.log).not.toMatch(/^\s+at /m);
});

test('a rate limit is waited out for as long as it asks, unless that is too long', async () => {
  const { repo, event } = await pullRequest();
  let opensAt;
  repo.fail(
    /GET \/git\/ref/,
    (forward) => (Date.now() >= (opensAt ??= Date.now() + 1900) ? forward() : reply(429, {}, { 'retry-after': '2' })),
    2,
  );
  expect((await repo.run(event, BAD)).status).toBe('fail');
  expect(repo.state.requests.filter((request) => request.startsWith('GET /git/ref'))).toHaveLength(3);
  repo.fail(/GET \/git\/ref/, () =>
    reply(403, {}, { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': String(Math.round(Date.now() / 1000) + 3000) }),
  );
  expect(await repo.run(event, BAD)).toMatchObject(errorWith(/rate limit is used up/));
});

test.each([
  [/GET \/git\/ref/, 500],
  [/GET \/git\/ref/, 403],
  [/GET \/git\/trees/, 404],
  [/GET \/git\/blobs/, 404],
])('a store that cannot be read is an error, not a first run: %s %i', async (on, status) => {
  const { repo, event } = await pullRequest();
  repo.fail(on, () => reply(status));
  expect(await repo.run(event, BAD)).toMatchObject(errorWith(`with ${status}`));
});

test('a reply lost after the write took effect records once', async () => {
  const repo = await emptyRepository();
  for (const on of [/POST \/git\/refs/, /PATCH/]) {
    repo.fail(on, async (forward) => (await forward()) && DROP, 1);
    expect((await repo.run(await repo.push(), GOOD)).exit).toBe(0);
  }
  expect(await repo.recorded()).toHaveLength(2);
  expect(await repo.api('GET', `/commits?sha=${STORE}`)).toHaveLength(2);
});

test('20 matrix jobs record at once without forcing or losing anything', async () => {
  const repo = await emptyRepository();
  const event = await repo.push();
  const names = Array.from({ length: 20 }, (_, at) => `model-${at}`);
  const runs = await Promise.all(names.map((name) => repo.run(event, GOOD, { name })));
  expect(runs.map(({ exit }) => exit)).toEqual(names.map(() => 0));
  const stored = await repo.stored();
  expect(names.filter((name) => stored[`${name}.json`] && stored['README.md'].includes(`\`${name}\``))).toEqual(names);
  expect(repo.state.bodies.filter((body) => body?.force)).toEqual([]);
});

test('two jobs of one run may not record different results under one name', async () => {
  const repo = await recordedRepository();
  const event = await repo.push();
  expect([(await repo.run(event, GOOD)).exit, (await repo.run(event, GOOD)).exit]).toEqual([0, 0]);
  expect(await repo.run(event, BAD, { tolerance: 1 })).toMatchObject(
    errorWith(/different result under the name `model`/),
  );
  expect((await repo.run(event, BAD, { tolerance: 1 }, { env: { GITHUB_RUN_ATTEMPT: '2' } })).exit).toBe(0);
});

test('an old run that finishes last does not become the latest', async () => {
  const repo = await recordedRepository();
  const [older, newer] = [await repo.push(), await repo.push()];
  await repo.run(newer, GOOD);
  await repo.run(older, BAD);
  await repo.run({ ...newer, run: 1 }, BAD);
  expect((await repo.stored())['model.svg'].toString()).toContain('0.921');
  expect((await repo.run(await repo.pullEvent(await repo.openPull()), BAD)).status).toBe('fail');
});

test('a job killed in the middle of a write leaves the store as it was', async () => {
  const repo = await recordedRepository();
  const before = await repo.tip(STORE);
  let job;
  repo.fail(/POST \/git\/commits/, async (forward) => (await forward()) && job.kill('SIGKILL') && DROP, 1);
  await repo.run(await repo.push(), BAD, {}, { onStart: (child) => (job = child) });
  expect(await repo.tip(STORE)).toBe(before);
  expect((await repo.run(await repo.push(), BAD)).status).toBe('fail');
  expect(await repo.recorded()).toHaveLength(2);
});

test('a branch that is not ours is never written, and a protected one is named', async () => {
  const repo = await recordedRepository();
  const event = await repo.push();
  expect(
    await repo.run(
      event,
      { 'predictions.csv': GOOD, 'old.csv': GOOD },
      { 'store-branch': 'main', baseline: 'old.csv' },
    ),
  ).toMatchObject(errorWith(/did not create it/));
  expect(await repo.tip()).toBe(event.sha);
  repo.fail(/PATCH/, () => reply(422, { message: 'Protected branch update failed' }));
  expect(await repo.run(event, GOOD)).toMatchObject({
    ...errorWith(/could not be recorded.*protection rules/),
    summary: expect.stringContaining('unchanged at 0.921'),
  });
});

/** Makes `bytes` the snapshot of the one recorded commit. */
async function replaceSnapshot(repo, bytes, format = 2) {
  const [entry] = await repo.recorded();
  const { sha } = await repo.api('POST', '/git/blobs', { content: bytes.toString('base64'), encoding: 'base64' });
  const index = { format, failedTags: [], entries: [{ ...entry, main: { blob: sha, checksum: '' }, keys: null }] };
  await repo.push({ branch: STORE, files: { 'model.json': JSON.stringify(index) } });
}

test('what is damaged or from a newer version is an error', async () => {
  const { repo, event } = await pullRequest();
  const good = fixture('v1-sealed.snapshot');
  await replaceSnapshot(repo, good.subarray(0, -1));
  expect(await repo.run(event, GOOD)).toMatchObject(errorWith(/damaged snapshot.*baseline-ref/));
  await replaceSnapshot(repo, Buffer.from(good).fill(3, 7, 8));
  expect(await repo.run(event, GOOD)).toMatchObject(errorWith(/format 3, from a newer/));
  await replaceSnapshot(repo, good, 3);
  expect(await repo.run(event, GOOD)).toMatchObject(errorWith(/written by a newer/));
  await repo.push({ branch: STORE, files: { 'model.json': '{"format":1' } });
  expect(await repo.run(event, GOOD)).toMatchObject(errorWith(/`model.json` .* is damaged/));
});

test('a branch of format 1 still opens, and is added to', async () => {
  const repo = await emptyRepository();
  const tree = [];
  const files = JSON.parse(fixture('v1-branch.json').toString());
  // Commits get new hashes here.
  const index = JSON.parse(atob(files['model.json']));
  index.entries[0].commit = await repo.tip();
  files['model.json'] = btoa(JSON.stringify(index));
  for (const [path, content] of Object.entries(files)) {
    tree.push({
      path,
      mode: '100644',
      type: 'blob',
      sha: (await repo.api('POST', '/git/blobs', { content, encoding: 'base64' })).sha,
    });
  }
  const root = await repo.api('POST', '/git/commits', {
    message: 'Format 1',
    parents: [],
    tree: (await repo.api('POST', '/git/trees', { tree })).sha,
  });
  await repo.setRef(`heads/${STORE}`, root.sha);
  expect((await repo.run(await repo.push(), BAD)).report.comparison).toMatchObject({ basis: 'same-rows', broken: 30 });
  expect(await repo.recorded()).toHaveLength(2);
});

test('an Enterprise address keeps its path', async () => {
  const { repo, pull, event } = await pullRequest();
  repo.state.requests.length = 0;
  await repo.run(
    event,
    BAD,
    {},
    { apiUrl: `${repo.apiUrl}/api/v3`, env: { GITHUB_SERVER_URL: 'http://enterprise.localhost' } },
  );
  expect(repo.state.requests.filter((request) => !request.includes(' /api/v3'))).toEqual([]);
  expect(await repo.comments(pull)).toMatchObject([
    { body: expect.stringMatching(/0\.554.*enterprise\.localhost\/acme/s) },
  ]);
});
