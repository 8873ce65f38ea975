import { describe, expect, test } from '@jest/globals';
import { reply } from '../support/layer.js';
import { STORE } from '../support/github.js';
import { BAD, emptyRepository, GOOD, recordedRepository, short } from '../support/repository.js';

const SHORTER = GOOD.replace(/\n1081,.*/, '');
const commitsOf = async (repo) => (await repo.recorded()).map(({ commit }) => commit);

describe('push', () => {
  test('to main records even a drop, so that later runs do not inherit it', async () => {
    const repo = await recordedRepository();
    const dropped = await repo.push();
    expect(await repo.run(dropped, BAD)).toMatchObject({ exit: 1, status: 'fail' });
    expect((await repo.run({ ...dropped, run: 900 }, BAD)).status).toBe('fail');
    const { report } = await repo.run(await repo.push(), BAD);
    expect(report).toMatchObject({ status: 'pass', history: [{ value: 82 / 89 }, { value: 46 / 83 }] });
    const stored = await repo.stored();
    expect(stored['README.md'].toString()).toMatch(/`model` \| F1 for `nine` \| 0\.554 \|.*█▁▁.*model\.svg/);
    expect(stored['model.svg'].toString()).toMatch(/^<svg.*F1 for nine: 0\.554/);
    expect(Object.keys(stored).filter((file) => file.startsWith('keys/'))).toHaveLength(1);
  });

  test('records no bad input, but a changed test set, which then fails nothing else', async () => {
    const repo = await recordedRepository();
    expect((await repo.run(await repo.push(), 'nonsense')).status).toBe('error');
    expect(await commitsOf(repo)).toHaveLength(1);
    expect((await repo.run(await repo.push(), SHORTER)).status).toBe('fail');
    expect((await repo.run(await repo.pullEvent(await repo.openPull()), SHORTER)).status).toBe('pass');
    expect((await repo.run(await repo.push(), SHORTER)).status).toBe('pass');
  });

  test('heals a change of the test set whose own run was cancelled', async () => {
    const repo = await recordedRepository();
    repo.setRun(await repo.push(), 'cancelled');
    await repo.run(await repo.push(), SHORTER);
    expect((await repo.run(await repo.pullEvent(await repo.openPull()), SHORTER)).status).toBe('pass');
  });

  test('to another branch records only if it is protected, or told to', async () => {
    const repo = await recordedRepository();
    expect((await repo.run(await repo.push({ branch: 'idea' }), BAD)).status).toBe('fail');
    await repo.run(await repo.push(), GOOD, { record: false });
    const [release, forced] = [await repo.push({ branch: 'release' }), await repo.push({ branch: 'idea' })];
    await repo.run(release, GOOD, {}, { env: { GITHUB_REF_PROTECTED: 'true' } });
    await repo.run(forced, BAD, { record: true });
    expect((await commitsOf(repo)).slice(1)).toEqual([release.sha, forced.sha]);
  });

  test('that is forced compares with the old tip, and pull requests on it with the new one', async () => {
    const repo = await emptyRepository();
    const root = await repo.push();
    await repo.run(root, BAD);
    await repo.run(await repo.push(), GOOD);
    const forced = await repo.push({ onto: root.sha });
    expect((await repo.run(forced, BAD, { record: false })).status).toBe('fail');
    const { report } = await repo.run(await repo.pullEvent(await repo.openPull()), BAD);
    expect(report).toMatchObject({ status: 'pass', basis: { commit: forced.sha } });
    const gone = { ...forced, payload: { ...forced.payload, before: 'f'.repeat(40) } };
    expect((await repo.run(gone, BAD)).report.origin).toContain(short(root.sha));
  });
});

describe('without a snapshot at the commit', () => {
  test('the nearest recorded ancestor is used, and never a later snapshot', async () => {
    const repo = await emptyRepository();
    const early = await repo.pullEvent(await repo.openPull());
    await repo.run(await repo.push(), GOOD);
    const nearest = await repo.push();
    await repo.run(nearest, BAD);
    await repo.push();
    await repo.push();
    expect((await repo.run(await repo.push({ branch: 'idea' }), BAD)).report).toMatchObject({
      status: 'pass',
      origin: expect.stringMatching(`${short(nearest.sha)}.*nearest recorded ancestor.*2 commits back`),
    });
    expect((await repo.run(early, BAD)).report).toMatchObject({
      status: 'fail',
      basis: { how: 'missing' },
      comparison: null,
    });
  });

  test('it is found past the first page, among newer snapshots of other branches', async () => {
    const repo = await recordedRepository();
    const nearest = await repo.push();
    await repo.run(nearest, BAD);
    await repo.run(await repo.push({ branch: 'release' }), GOOD, { record: true });
    let tip = nearest.sha;
    for (let count = 0; count < 120; count++) tip = await repo.createCommit([tip]);
    await repo.setRef('heads/main', tip);
    expect((await repo.run(await repo.push(), BAD)).report.origin).toMatch(
      new RegExp(`${short(nearest.sha)}.*120 commits back`),
    );
  });

  test('5,000 commits back in a store of 2,000 takes at most 40 requests', async () => {
    const repo = await recordedRepository();
    const [template] = await repo.recorded();
    // One line of history, answered by the layer: 1,200 recorded commits, a gap, the base, and 800 recorded after it.
    const shaAt = (depth) => depth.toString(16).padStart(40, '0');
    const depths = Array.from({ length: 2000 }, (_, at) => (at < 1200 ? at + 1 : at + 5001));
    const index = {
      format: 2,
      failedTags: [],
      entries: depths.map((depth) => ({ ...template, commit: shaAt(depth) })),
    };
    await repo.push({ branch: STORE, files: { 'model.json': JSON.stringify(index) } });
    const base = (await repo.push()).sha;
    repo.fail(/^GET \/commits$/, (_, { url }) => {
      const start = url.searchParams.get('sha');
      const depth = start === base ? 6200 : parseInt(start, 16);
      const commitAt = (_, back) => ({
        sha: back === 0 ? start : shaAt(depth - back),
        parents: [{ sha: shaAt(depth - back - 1) }],
        commit: { committer: { date: template.date } },
      });
      return reply(200, Array.from({ length: 100 }, commitAt));
    });
    repo.fail(/^GET \/compare/, (_, { route }) => {
      const ahead = 6200 - parseInt(route.slice('/compare/'.length, -43), 16);
      return reply(200, { merge_base_commit: { sha: shaAt(6200 - Math.max(0, ahead)) }, ahead_by: Math.max(0, ahead) });
    });
    const tree = await repo.api('GET', `/git/trees/${(await repo.api('GET', `/git/commits/${base}`)).tree.sha}`);
    repo.fail(/^GET \/git\/trees\/0{30}/, () => reply(200, tree));
    const event = await repo.pullEvent(await repo.openPull());
    repo.state.requests.length = 0;
    expect((await repo.run(event, BAD)).report).toMatchObject({
      status: 'fail',
      origin: expect.stringContaining('5,000 commits back'),
    });
    expect(repo.state.requests.length).toBeLessThanOrEqual(40);
  });
});

test('baseline-ref names any commit, tag or branch, and never falls back to the oldest', async () => {
  const repo = await emptyRepository();
  const unrecorded = await repo.tip();
  await repo.run(await repo.push(), GOOD);
  await repo.tag('production');
  await repo.run(await repo.push(), BAD);
  const event = await repo.pullEvent(await repo.openPull());
  const statuses = [];
  for (const ref of ['production', 'main', unrecorded, 'nowhere'])
    statuses.push((await repo.run(event, BAD, { 'baseline-ref': ref })).status);
  expect(statuses).toEqual(['fail', 'pass', 'error', 'error']);
});

describe('tags', () => {
  /** Pushes a model to main and tags that commit. */
  async function commitAndTag(repo, tag, model) {
    await repo.run(await repo.push(), model);
    return repo.tag(tag);
  }

  test('compare by version within a prefix, passing over pre-releases and failed tags', async () => {
    const repo = await emptyRepository();
    await commitAndTag(repo, 'fraud2-v1.9.0', BAD);
    await commitAndTag(repo, 'fraud2-v1.10.0', GOOD);
    await commitAndTag(repo, 'fraud2-v1.11.0-rc.1', BAD);
    for (const tag of ['spam-v1.10.5', 'fraud2-v2.0.0', 'fraud2-v1', 'fraud2-v1.10.1']) await repo.tag(tag);
    await repo.api('POST', '/releases', { tag_name: 'fraud2-v1.10.1', prerelease: true });
    const failing = await repo.tag('fraud2-v1.11.0');
    const against = (tag) => ({ origin: expect.stringContaining(`at \`${tag}\``) });
    expect((await repo.run(failing, BAD)).report).toMatchObject({ status: 'fail', ...against('fraud2-v1.10.0') });
    expect((await repo.run(await repo.tag('fraud2-v1.11.1'), 'nonsense')).status).toBe('error');

    const next = { ...(await repo.tag('fraud2-v1.12.0')), name: 'release' };
    expect((await repo.run(next, BAD)).report).toMatchObject({ status: 'fail', ...against('fraud2-v1.10.0') });
    expect((await repo.run(failing, BAD, { accept: true })).status).toBe('accepted');
    expect((await repo.run(next, BAD)).report).toMatchObject({ status: 'pass', ...against('fraud2-v1.11.0') });
  });

  test.each([
    ['1.0', '1.1'],
    ['release-2026-12-30', 'release-2027-01-02'],
    ['llama3.1-v1', 'llama3.1-v2'],
  ])('%s is a first release, and only a passing %s is recorded', async (first, second) => {
    const repo = await emptyRepository();
    expect((await repo.run(await repo.tag(first), GOOD)).status).toBe('no-baseline');
    await repo.push();
    const event = await repo.tag(second);
    expect([(await repo.run(event, BAD)).status, (await commitsOf(repo)).length]).toEqual(['fail', 1]);
    expect([(await repo.run(event, GOOD)).status, (await commitsOf(repo)).length]).toEqual(['pass', 2]);
  });

  test.each([
    ['v2026-01-15', 'v2026-02-15'],
    ['v1.0.0-prod', 'v1.1.0-prod'],
    ['1.0.0', 'v1.1.0'],
  ])('%s is what %s is compared with, though main has dropped since', async (first, second) => {
    const repo = await emptyRepository();
    await repo.run(await commitAndTag(repo, first, GOOD), GOOD);
    expect(await repo.run(await commitAndTag(repo, second, BAD), BAD)).toMatchObject({
      status: 'fail',
      summary: expect.stringContaining(`\`${first}\``),
    });
  });

  test('pass a change of the test set that main recorded, and a drop only when started by hand to accept it', async () => {
    const repo = await emptyRepository();
    await repo.run(await commitAndTag(repo, 'v1.0.0', GOOD), GOOD);
    expect((await repo.run(await commitAndTag(repo, 'v1.1.0', SHORTER), SHORTER)).exit).toBe(0);
    const dropped = await commitAndTag(repo, 'v1.2.0', BAD);
    expect((await repo.run(dropped, BAD)).status).toBe('fail');
    const byHand = repo.event('workflow_dispatch', dropped.sha, dropped.ref);
    expect((await repo.run(byHand, BAD, { accept: true })).status).toBe('accepted');
  });

  test('without a version are compared with the nearest ancestor that was released', async () => {
    const repo = await recordedRepository();
    expect((await repo.run(await repo.tag('aardvark'), GOOD)).status).toBe('no-baseline');
    expect((await repo.run(await commitAndTag(repo, 'badger', BAD), BAD)).status).toBe('fail');
  });
});

test.each(['schedule', 'workflow_dispatch'])(
  "%s compares with this commit's snapshot, and records unless it fails",
  async (name) => {
    const repo = await recordedRepository();
    await repo.run(await repo.push(), BAD);
    const again = async (model, ref = 'refs/heads/main') => {
      const { status } = await repo.run({ ...repo.event(name, await repo.tip(), ref), payload: {} }, model);
      return [status, (await repo.recorded()).at(-1).value];
    };
    expect(await again(GOOD, 'refs/heads/idea')).toEqual(['pass', 46 / 83]);
    expect(await again(GOOD)).toEqual(['pass', 82 / 89]);
    expect(await again(BAD)).toEqual(['fail', 82 / 89]);
  },
);

test.each(['pull_request_target', 'issue_comment'])('%s is an error', async (name) => {
  const repo = await recordedRepository();
  const event = { ...(await repo.pullEvent(await repo.openPull())), name };
  expect(await repo.run(event, GOOD)).toMatchObject({ exit: 1, report: { message: expect.stringContaining(name) } });
});
