// Where GitHub behaves otherwise than one would expect.
import { expect, test } from '@jest/globals';
import { STORE } from '../support/github.js';
import { reply } from '../support/layer.js';
import { BAD, emptyRepository, failedGates, GOOD, pullRequest, recordedRepository } from '../support/repository.js';

test('under a ruleset on all branches, a bad model does not pass against its own first push', async () => {
  const repo = await recordedRepository();
  const push = async () =>
    (await repo.run(await repo.push({ branch: 'idea' }), BAD, {}, { env: { GITHUB_REF_PROTECTED: 'true' } })).status;
  expect([await push(), await push()]).toEqual(['fail', 'fail']);
});

test('a ruleset that forbids new branches is named, and "blocked" is not "locked"', async () => {
  const repo = await emptyRepository();
  repo.fail(/POST \/git\/refs/, () => reply(422, { message: 'Creation blocked: repository rule violations found' }));
  const { exit, log } = await repo.run(await repo.push(), GOOD);
  expect([exit, log]).toEqual([1, expect.stringMatching(`::error::.*${STORE}.*rule`)]);
  expect(log).not.toContain('Unlock');
});

test('a release with an empty GITHUB_REF has its tag from the event', async () => {
  const repo = await recordedRepository();
  await repo.tag('v1.0.0');
  await repo.push();
  const { sha } = await repo.tag('v1.1.0');
  const event = repo.event('release', sha, '', { release: { tag_name: 'v1.1.0' } });
  expect((await repo.run(event, BAD)).status).toBe('fail');
  await repo.run(repo.rerun(event), GOOD);
  expect((await repo.recorded()).at(-1).ref).toBe('refs/tags/v1.1.0');
});

test('a merged pull request that is linked to its commit late still accepts the push', async () => {
  const { repo, pull } = await pullRequest();
  repo.label(pull);
  repo.fail(/commits\/\w+\/pulls/, () => reply(200, []), 1);
  expect((await repo.run(await repo.merge(pull, { date: new Date().toISOString() }), BAD)).status).toBe('accepted');
});

test('a tree or a commit that is refused just after its parts were made is tried again', async () => {
  const repo = await recordedRepository();
  for (const on of [/POST \/git\/trees/, /POST \/git\/commits/]) repo.fail(on, () => reply(422), 1);
  expect((await repo.run(await repo.push(), GOOD)).exit).toBe(0);
  expect(await repo.recorded()).toHaveLength(2);
});

test('releases are not listed past the first 1,000', async () => {
  const repo = await recordedRepository();
  await repo.tag('v1.0.0');
  await repo.push();
  repo.fail(/GET \/releases/, (_, { url }) => {
    const page = Number(url.searchParams.get('page') ?? 1);
    const releases = Array.from({ length: 100 }, (_, at) => ({ tag_name: `nightly-${page}-${at}`, prerelease: true }));
    return page > 10
      ? reply(422)
      : reply(200, releases, { link: `<${url.origin}${url.pathname}?page=${page + 1}>; rel="next"` });
  });
  expect((await repo.run(await repo.tag('v1.1.0'), BAD)).status).toBe('fail');
});

test('the store tells Vercel not to build it', async () => {
  const stored = await (await recordedRepository()).stored();
  expect(JSON.parse(stored['vercel.json'].toString())).toMatchObject({ git: { deploymentEnabled: false } });
});

test('a rate limit on the list of runs is not taken for a missing permission', async () => {
  const repo = await recordedRepository();
  await repo.push();
  const reset = String(Math.round(Date.now() / 1000) + 3000);
  repo.fail(/workflows/, () => reply(403, {}, { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': reset }));
  const { report } = await repo.run(await repo.pullEvent(await repo.openPull()), GOOD);
  expect(report.message).toContain('rate limit is used up');
});

test('deleting a branch records nothing, even if told to', async () => {
  const repo = await recordedRepository();
  const before = await repo.tip(STORE);
  const event = repo.event('push', await repo.tip(), 'refs/heads/main', { deleted: true });
  expect(failedGates(await repo.run(event, BAD, { record: true }))).toEqual(['main']);
  expect(await repo.tip(STORE)).toBe(before);
});
