import { expect, test } from '@jest/globals';
import { BAD, GOOD, pullRequest } from '../support/repository.js';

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
  expect((await repo.run(await repo.push(), BAD, { record: false })).status).toBe('fail');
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

test('in a merge queue it covers the entry and those behind it, but none ahead, and nothing is recorded', async () => {
  const { repo, pull } = await pullRequest();
  const [early, late] = [await repo.openPull(), await repo.openPull()];
  repo.label(pull);
  const ahead = await repo.enqueue(early);
  const accepted = await repo.enqueue(pull, ahead);
  const behind = await repo.enqueue(late, accepted);
  const statuses = [];
  for (const event of [ahead, accepted, behind]) statuses.push((await repo.run(event, BAD, { record: true })).status);
  expect(statuses).toEqual(['fail', 'accepted', 'accepted']);
  expect(await repo.recorded()).toHaveLength(1);
});

test('it covers an entry behind one that has just merged, but not one queued afterwards', async () => {
  const { repo, pull } = await pullRequest();
  repo.label(pull);
  const merged = await repo.merge(pull);
  const behind = await repo.enqueue(await repo.openPull(), merged);
  expect((await repo.run(behind, BAD)).status).toBe('fail');
  pull.merged_at = repo.now();
  expect((await repo.run(behind, BAD)).status).toBe('accepted');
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
  pull.base.ref = 'experiments';
  expect((await repo.run(await repo.merge(pull), BAD)).status).toBe('fail');
});

test("a merge queue compares with the group's base, wherever main is by then, and ignores `accept`", async () => {
  const { repo, pull } = await pullRequest();
  const queued = await repo.enqueue(pull);
  await repo.run(await repo.push(), BAD);
  expect((await repo.run(queued, BAD, { accept: true })).status).toBe('fail');
  expect((await repo.run(queued, GOOD)).status).toBe('pass');
});
