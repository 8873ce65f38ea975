import { expect, test } from '@jest/globals';
import { BAD, GOOD, pullRequest } from '../support/repository.js';

/** A pull request whose training job is done, and a way to tell the small workflow of a label. */
async function trained(options = {}) {
  const { repo, pull, event } = await pullRequest(options);
  repo.setJob(event, 'train', 'succeeded', 'Epoch 1');
  const tell = async (
    action,
    name = 'accept-regression',
    inputs = {},
    permissions = { actions: 'write', contents: 'read' },
  ) => {
    if (action === 'labeled') repo.label(pull, name);
    else pull.labels = [];
    const payload = { action, label: { name }, pull_request: pull };
    const labelled = {
      ...repo.event('pull_request', event.sha, event.ref, payload),
      workflow: '.github/workflows/label.yml',
    };
    const before = repo.state.permissions;
    repo.state.permissions = permissions;
    const run = await repo.run(labelled, {}, { command: 'rerun', predictions: '', 'positive-class': '', ...inputs });
    repo.state.permissions = before;
    return run;
  };
  return { repo, pull, event, tell, reruns: () => repo.state.reruns.map(({ jobs }) => jobs) };
}

test('adding the label runs the gate job alone again, and so does taking it away', async () => {
  const { repo, event, tell, reruns } = await trained();
  repo.setJob(event, 'lint', 'failed', 'status: fail');
  await repo.run(event, BAD, { upload: false });
  expect((await tell('labeled')).exit).toBe(0);
  expect(reruns()).toEqual([['gate']]);
  expect((await repo.run(event, BAD)).status).toBe('accepted');
  await tell('unlabeled');
  expect(reruns()).toEqual([['gate'], ['gate']]);
  expect((await repo.run(event, BAD)).status).toBe('fail');
});

test('nothing runs for another label, a gate that passed, or an older head', async () => {
  const { repo, pull, event, tell, reruns } = await trained();
  await repo.run(event, BAD);
  repo.state.requests.length = 0;
  await tell('labeled', 'needs-review');
  expect(repo.state.requests).toEqual(['GET /contents/f1-gate.yml']);
  await repo.run(await repo.pushTo(pull), GOOD);
  expect(await tell('labeled')).toMatchObject({ exit: 0, log: expect.stringContaining('changes no verdict') });
  expect(reruns()).toEqual([]);
});

test('a matrix runs again at once if only gates failed, and otherwise one job after another', async () => {
  const { repo, event, tell, reruns } = await trained();
  const gates = ['gate (a)', 'gate (b)'];
  const runGates = () => Promise.all(gates.map((job) => repo.run(event, BAD, { comment: 'never' }, { job })));
  await repo.run(event, GOOD, {}, { job: 'gate (c)' });
  await runGates();
  await tell('labeled', 'Accept-Regression:model');
  expect(reruns().flat().sort()).toEqual(gates);
  expect(reruns()).toHaveLength(1);

  expect((await runGates()).map(({ status }) => status)).toEqual(['accepted', 'accepted']);
  repo.fail(/^GET \/actions\/runs\/\d+$/, (forward) => {
    repo.setJob(event, reruns().at(-1)[0], 'failed');
    return forward();
  });
  await tell('unlabeled');
  expect(reruns().slice(1).sort()).toEqual(gates.map((job) => [job]));
});

test('a run that is still going is waited for, up to wait-minutes', async () => {
  const { repo, event, tell, reruns } = await trained();
  repo.setJob(event, 'docs', 'running');
  await repo.run(event, BAD);
  expect(await tell('labeled', undefined, { 'wait-minutes': 0 })).toMatchObject({
    exit: 0,
    log: expect.stringMatching(`::warning::.*still running.*runs/${event.run}`),
  });
  expect(reruns()).toEqual([]);
  repo.fail(/^GET \/actions\/runs\/\d+$/, (forward) => repo.setJob(event, 'docs', 'succeeded') ?? forward(), 1);
  await tell('labeled');
  expect(reruns()).toEqual([['gate']]);
});

test('a re-run that someone else starts first is waited for, and not repeated', async () => {
  const { repo, event, tell, reruns } = await trained();
  await repo.run(event, BAD);
  repo.fail(
    /POST .*rerun/,
    (forward) => {
      repo.setJob(repo.rerun(event), 'gate', 'succeeded', 'f1-gate status: accepted');
      return forward();
    },
    1,
  );
  const { exit, log } = await tell('labeled');
  expect([exit, log.includes('::warning::'), reruns()]).toEqual([0, false, []]);
});

test.each([
  [{ fork: true }, { actions: 'read', contents: 'read' }, /fork.*by hand/],
  [{}, { actions: 'read', contents: 'read' }, /actions: write.*by hand/],
  [{}, { contents: 'read' }, /actions: write.*by hand/],
])('%j with %j gets a warning', async (options, permissions, advice) => {
  const { repo, event, tell, reruns } = await trained(options);
  await repo.run(event, BAD);
  const { exit, log } = await tell('labeled', undefined, {}, permissions);
  expect([exit, log.match(/::warning::.*/g), reruns()]).toEqual([0, [expect.stringMatching(advice)], []]);
});

test("on any other event it is an error, which leaves the gate's comment alone", async () => {
  const { repo, pull, event } = await trained();
  await repo.run(event, BAD);
  expect(await repo.run(event, {}, { command: 'rerun' })).toMatchObject({
    exit: 1,
    log: expect.stringContaining('types: [labeled, unlabeled]'),
  });
  expect(await repo.comments(pull)).toMatchObject([{ body: expect.stringContaining('fell from') }]);
});

test('the usual label works without access to the config file', async () => {
  const { repo, event, tell, reruns } = await trained();
  await repo.run(event, BAD);
  expect((await tell('labeled', undefined, {}, { actions: 'write' })).log).toMatch(/::warning::.*contents: read/);
  expect(reruns()).toEqual([['gate']]);
});
