import { setTimeout } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import { inWaves } from '../support/layer-network.js';
import { reply } from '../support/layer.js';
import { prepare, RUNS } from '../support/network-scenes.js';
import { BAD, emptyRepository, GOOD, pullRequest, withErrors } from '../support/repository.js';

/** Green, then red. */
const ROUND_TRIPS = { 'first comment': [6, 6], 'updated comment': [5, 5], push: [7, 9] };

describe.each([false, true])('with a config file and `paths`: %s', (hasConfig) => {
  test.each(RUNS)('$kind, red: $isRed, takes few round trips and asks for nothing twice', async (run) => {
    const repo = await emptyRepository();
    const setUp = await prepare(repo, { hasConfig });
    const most = ROUND_TRIPS[run.kind][Number(run.isRed)];
    let played = await inWaves(repo, await setUp(run));
    // A busy machine splits waves.
    if (played.waves.length > most) played = await inWaves(repo, await setUp(run), { quiet: 1000 });
    expect(played.outcome.status).toBe(run.isRed ? 'fail' : 'pass');
    expect(played.waves.length).toBeLessThanOrEqual(most);
    // The config file is read at two commits, and a new comment is followed by a look for a rival's.
    const reads = played.waves.flat().filter((line) => /^GET (?!.*(f1-gate\.yml|comments)$)/.test(line));
    expect(reads).toEqual([...new Set(reads)]);
  });
});

test('row keys are downloaded only if the test set was edited', async () => {
  const repo = await emptyRepository();
  await repo.run(await repo.push(), withErrors(10));
  const [{ keys }] = await repo.recorded();
  const downloadsFor = async (predictions) => {
    repo.state.requests.length = 0;
    const { report } = await repo.run(await repo.pullEvent(await repo.openPull()), predictions);
    expect(report.comparison.broken).toBe(2);
    return repo.state.requests.filter((request) => request.endsWith(keys.blob)).length;
  };
  expect(await downloadsFor(withErrors(12))).toBe(0);
  expect(await downloadsFor(withErrors(12).replace(/^row-200,.*\n/m, ''))).toBe(1);
});

test('a head that arrives during a slow upload keeps the comment', async () => {
  const { repo, pull, event } = await pullRequest();
  const slowly = async (forward, { json }) => {
    if (json.name.endsWith('.html')) await setTimeout(5500).then(() => repo.pushTo(pull));
    return forward();
  };
  repo.fail(/FinalizeArtifact/, slowly);
  expect((await repo.run(event, BAD)).log).toContain('newer head');
  expect(await repo.comments(pull)).toEqual([]);
});

test('the comment waits for no upload but the page', async () => {
  const { repo, pull, event } = await pullRequest();
  let open;
  const commented = new Promise((resolve) => (open = resolve));
  repo.fail(/^POST \/issues/, (forward) => forward().finally(open));
  repo.fail(/FinalizeArtifact/, (forward, { json }) =>
    json.name.endsWith('.html') ? forward() : commented.then(forward),
  );
  expect((await repo.run(event, GOOD)).log).not.toContain('::warning');
  expect(await repo.comments(pull)).toMatchObject([{ body: expect.stringContaining('/artifacts/') }]);
});

test('a request that was started early and is not needed may fail', async () => {
  const repo = await emptyRepository();
  repo.inputs = {};
  const config = 'predictions: predictions.csv\npositive-class: nine\nstore-branch: elsewhere\n';
  const event = await repo.push({ files: { 'f1-gate.yml': config } });
  repo.fail(/artifacts$|heads\/f1-gate-baselines/, () => reply(403));
  expect(await repo.run(event, GOOD)).toMatchObject({ exit: 0, status: 'no-baseline' });
  expect(repo.state.requests).toEqual(
    expect.arrayContaining([`GET /actions/runs/${event.run}/artifacts`, 'GET /git/ref/heads/f1-gate-baselines']),
  );
});
