// A change is compared with the commit that it was built on, wherever that commit's result is.
import { describe, expect, test } from '@jest/globals';
import { ALL_PERMISSIONS } from '../support/layer.js';
import { emptyRepository, failedGates, remediesOf, withErrors } from '../support/repository.js';

const [WEAK, MIDDLING, STRONG] = [150, 110, 40].map((errors) => withErrors(errors));
const against = (status, baseline, how) => ({ status, report: { comparison: { baseline }, basis: { how } } });
const pullOn = async (repo, options = {}) => repo.pullEvent(await repo.openPull(options));

async function weakMain() {
  const repo = await emptyRepository();
  await repo.run(await repo.push(), WEAK);
  repo.inputs['wait-minutes'] = 0;
  return repo;
}

/** Main has a new commit whose run is in this state, and a pull request is built on it. */
async function baseIn(state) {
  const repo = await weakMain();
  const base = await repo.push();
  repo.setRun(base, state);
  const pull = await repo.openPull();
  return { repo, base, pull, event: await repo.pullEvent(pull) };
}

describe('a base without a result', () => {
  test.each(['queued', 'running', 'cancelled', 'failed'])('passes nothing while its run is %s', async (state) => {
    const { repo, base, event } = await baseIn(state);
    const early = await repo.run(event, MIDDLING);
    expect([early.exit, failedGates(early)]).toEqual([1, ['baseline']]);
    expect(early.summary).toContain(`/actions/runs/${base.run}`);
    expect(early.summary).not.toContain('✅');

    await repo.run(repo.rerun(base), STRONG);
    expect(await repo.run(repo.rerun(event), MIDDLING)).toMatchObject(against('fail', 0.9, 'stored'));
    expect((await repo.run(repo.rerun(event), STRONG)).status).toBe('pass');
  });

  test('is accepted by the label', async () => {
    const { repo, pull, event } = await baseIn('cancelled');
    repo.label(pull);
    expect(await repo.run(event, MIDDLING)).toMatchObject({ exit: 0, status: 'accepted' });
  });

  test('is stood in for by its neighbours, both of which must hold', async () => {
    const { repo, event } = await baseIn('cancelled');
    await repo.run(await repo.push(), STRONG);
    const between = await repo.run(event, MIDDLING);
    expect([between.status, remediesOf(between)]).toEqual(['fail', expect.arrayContaining(['update-branch'])]);
    expect(await repo.run(event, STRONG)).toMatchObject(against('pass', 0.625, 'neighbours'));
  });

  test('has its ancestor for a baseline if the workflow chose not to run, which takes actions: read to know', async () => {
    const repo = await weakMain();
    await repo.push();
    const event = await pullOn(repo);
    expect(await repo.run(event, MIDDLING)).toMatchObject(against('pass', 0.625, 'ancestor'));
    repo.state.permissions = { ...ALL_PERMISSIONS, actions: 'none' };
    const blind = await repo.run(event, MIDDLING);
    expect([failedGates(blind), remediesOf(blind)]).toEqual([
      ['baseline'],
      expect.arrayContaining(['grant-actions-read']),
    ]);
  });

  test("takes no result from a fork's run or another workflow's", async () => {
    const { repo, base, event } = await baseIn('cancelled');
    const copy = (fields = {}) => ({ ...repo.event('push', base.sha, base.ref, base.payload), ...fields });
    const [fork, other] = [copy(), copy({ workflow: '.github/workflows/other.yml' })];
    repo.setRun(fork, 'queued', { head_repository: { id: 2 } });
    for (const run of [fork, other]) await repo.run(run, WEAK, { record: false });
    expect(failedGates(await repo.run(event, MIDDLING))).toEqual(['baseline']);
  });
});

describe('waiting', () => {
  test('ends when the base has its result', async () => {
    const { repo, base, event } = await baseIn('running');
    let finishing;
    repo.fail(
      /workflows\/.*\/runs/,
      async (forward) => {
        const stillRunning = await forward();
        await (finishing = repo.run(base, STRONG));
        return stillRunning;
      },
      1,
    );
    expect(await repo.run(event, MIDDLING, { 'wait-minutes': 2 })).toMatchObject({
      status: 'fail',
      report: { comparison: { baseline: 0.9 } },
    });
    expect((await finishing).status).toBe('pass');
  });

  test('ends after wait-minutes, in few requests', async () => {
    const { repo, event } = await baseIn('running');
    const requestsFor = async (minutes) => {
      repo.state.requests.length = 0;
      expect(failedGates(await repo.run(event, MIDDLING, { 'wait-minutes': minutes, comment: 'never' }))).toEqual([
        'baseline',
      ]);
      return repo.state.requests.length;
    };
    const [without, waiting] = [await requestsFor(0), await requestsFor(0.05)];
    expect(waiting).toBeGreaterThan(without);
    expect(waiting).toBeLessThanOrEqual(without + 8);
  });

  test('does not hold up an error in the predictions, nor a push', async () => {
    const { repo, event } = await baseIn('running');
    repo.inputs['wait-minutes'] = 360;
    expect((await repo.run(event, 'nonsense')).status).toBe('error');
    expect((await repo.run(await repo.push(), MIDDLING)).status).toBe('pass');
  });
});

describe('a base that is not recorded gives its upload', () => {
  test('to a stacked pull request', async () => {
    const repo = await weakMain();
    const lower = await repo.openPull();
    await repo.run(await repo.pullEvent(lower), STRONG);
    const upper = await pullOn(repo, { base: lower.head.ref });
    expect(await repo.run(upper, MIDDLING)).toMatchObject(against('fail', 0.9, 'uploaded'));
    expect((await repo.run(upper, STRONG)).status).toBe('pass');
  });

  test('to a pull request into develop, from its newest attempt, until that expires', async () => {
    const repo = await weakMain();
    const develop = await repo.push({ branch: 'develop' });
    await repo.run(develop, WEAK);
    await repo.run(repo.rerun(develop), STRONG);
    await repo.run(develop, WEAK, { name: 'model.2' });
    const event = await pullOn(repo, { base: 'develop' });
    expect(await repo.run(event, MIDDLING)).toMatchObject(against('fail', 0.9, 'uploaded'));
    for (const artifact of repo.state.artifacts) artifact.expired = true;
    expect(failedGates(await repo.run(event, MIDDLING))).toEqual(['baseline']);
  });

  test('when the store could not be written', async () => {
    const repo = await weakMain();
    repo.state.permissions = { ...ALL_PERMISSIONS, contents: 'read' };
    expect((await repo.run(await repo.push(), STRONG)).status).toBe('error');
    expect(await repo.run(await pullOn(repo), MIDDLING)).toMatchObject(against('fail', 0.9, 'uploaded'));
  });
});

describe('a queue entry', () => {
  test('is compared with the improvement ahead of it', async () => {
    const repo = await weakMain();
    const ahead = await repo.enqueue(await repo.openPull());
    await repo.run(ahead, STRONG);
    const behind = await repo.enqueue(await repo.openPull(), ahead);
    expect(await repo.run(behind, MIDDLING)).toMatchObject(against('fail', 0.9, 'stored'));
  });

  test('behind a failed entry has the baseline of that entry', async () => {
    const repo = await weakMain();
    const ahead = await repo.enqueue(await repo.openPull());
    expect((await repo.run(ahead, withErrors(300))).status).toBe('fail');
    const behind = await repo.enqueue(await repo.openPull(), ahead);
    expect(await repo.run(behind, withErrors(300))).toMatchObject({
      status: 'fail',
      outputs: { 'baseline-f1': '0.625' },
    });
  });

  test('that cannot be recorded passes with a warning', async () => {
    const repo = await weakMain();
    repo.state.permissions = { ...ALL_PERMISSIONS, contents: 'read' };
    expect(await repo.run(await repo.enqueue(await repo.openPull()), STRONG)).toMatchObject({
      exit: 0,
      log: expect.stringMatching(/::warning::.*contents: write/),
    });
  });
});
