import { expect, test } from '@jest/globals';
import { BAD, emptyRepository, GOOD, pullRequest, recordedRepository, withErrors } from '../support/repository.js';

test('the label is read live, accepts a drop but no floor, and holds on the push that merges it', async () => {
  const { repo, pull, event } = await pullRequest();
  repo.label(pull, 'needs-review');
  expect((await repo.run(event, BAD, { accept: true })).status).toBe('fail');
  repo.label(pull);
  expect(await repo.run(event, BAD)).toMatchObject({ exit: 0, status: 'accepted' });
  expect(await repo.comments(pull)).toMatchObject([{ body: expect.stringContaining('Accepted: F1 for `nine` fell') }]);
  expect(await repo.run(event, BAD, { rules: 'recall >= 0.1\nrecall >= 0.8' })).toMatchObject({
    exit: 1,
    status: 'fail',
  });

  const merged = await repo.merge(pull);
  expect(await repo.run(merged, BAD)).toMatchObject({ exit: 0, status: 'accepted' });
});

test('it lapses with a newer head, until it is added again', async () => {
  const { repo, pull } = await pullRequest();
  repo.label(pull);
  await repo.pushTo(pull);
  repo.state.runs.length = 0;
  const event = await repo.pullEvent(pull, 'reopened');
  repo.state.permissions = { contents: 'read', 'pull-requests': 'write' };
  expect(await repo.run(event, BAD)).toMatchObject({ status: 'fail', summary: expect.stringContaining('has lapsed') });
  repo.label(pull);
  expect((await repo.run(event, BAD)).status).toBe('accepted');
});

test('it lapses even if the new head was committed before the label', async () => {
  const { repo, pull } = await pullRequest();
  const date = repo.now();
  repo.label(pull);
  const pushed = await repo.pushTo(pull, { date });
  expect((await repo.run(await repo.pullEvent(pull, 'reopened'), BAD)).status).toBe('fail');
  repo.state.permissions = { contents: 'read', 'pull-requests': 'write' };
  expect((await repo.run(pushed, BAD)).status).toBe('fail');
});

test('in a merge queue it covers its own entry, and those behind are compared with that', async () => {
  const [good, bad, worse] = [40, 100, 380].map((errors) => withErrors(errors));
  const repo = await emptyRepository();
  await repo.run(await repo.push(), good);
  const pull = await repo.openPull();
  repo.label(pull);
  const accepted = await repo.enqueue(pull);
  expect((await repo.run(accepted, bad)).status).toBe('accepted');
  const behind = async (model) => (await repo.run(await repo.enqueue(await repo.openPull(), accepted), model)).status;
  expect([await behind(bad), await behind(worse)]).toEqual(['pass', 'fail']);
  expect((await repo.run(await repo.pullEvent(await repo.openPull()), bad)).status).toBe('fail');
});

test('with a name after it, it accepts that model alone', async () => {
  const { repo, pull, event } = await pullRequest();
  repo.label(pull, 'accept-regression:other');
  expect((await repo.run(event, BAD)).status).toBe('fail');
  repo.label(pull, 'Accept-Regression:Model');
  expect((await repo.run(event, BAD)).status).toBe('accepted');
});

test('accept-test-set accepts a changed test set, and no drop', async () => {
  const { repo, pull, event } = await pullRequest();
  const shorter = (model) => model.replace(/\n1081,.*/, '');
  expect((await repo.run(event, shorter(GOOD))).summary).toContain('`accept-test-set`');
  repo.label(pull, 'accept-test-set');
  expect((await repo.run(event, shorter(GOOD))).status).toBe('accepted');
  expect((await repo.run(event, shorter(BAD))).status).toBe('fail');
});

test("it covers a push to the pull request's head, and the push after a merge whose run was cancelled", async () => {
  const repo = await recordedRepository();
  const pull = await repo.openPull();
  const pushed = await repo.push({ branch: pull.head.ref });
  pull.head.sha = pushed.sha;
  repo.label(pull);
  expect((await repo.run(pushed, BAD)).status).toBe('accepted');
  repo.setRun(await repo.merge(pull), 'cancelled');
  expect((await repo.run(await repo.push(), BAD)).status).toBe('accepted');
});

test('a label that cannot be read accepts nothing', async () => {
  const { repo, pull, event } = await pullRequest();
  repo.label(pull);
  repo.state.permissions = { contents: 'read' };
  expect(await repo.run(event, BAD)).toMatchObject({
    exit: 1,
    status: 'fail',
    log: expect.stringContaining('pull-requests: read'),
  });
});

test('a force push after the label lapses it, even back to an older commit', async () => {
  const { repo, pull, event } = await pullRequest();
  repo.label(pull);
  pull.events.push({ event: 'head_ref_force_pushed', created_at: repo.now() });
  expect((await repo.run(event, BAD)).status).toBe('fail');
});

test('a label on a pull request into another branch does not cover main', async () => {
  const { repo, pull } = await pullRequest();
  repo.label(pull);
  const merged = await repo.merge(pull);
  pull.base.ref = 'experiments';
  expect((await repo.run(merged, BAD)).status).toBe('fail');
});

test("a merge queue compares with the group's base, wherever main is by then, and ignores `accept`", async () => {
  const { repo, pull } = await pullRequest();
  const queued = await repo.enqueue(pull);
  await repo.run(await repo.push(), BAD);
  expect((await repo.run(queued, BAD, { accept: true })).status).toBe('fail');
  expect((await repo.run(queued, GOOD)).status).toBe('pass');
});
