import { expect, test } from '@jest/globals';
import { csv } from '../support/evaluate.js';
import { DROP, OWNER_TOKEN, reply } from '../support/layer.js';
import { BAD, emptyRepository, GOOD, pullRequest } from '../support/repository.js';

const CREATE = /^POST \/issues\/\d+\/comments/;
const failing = [{ body: expect.stringContaining('❌') }];

test.each([
  ['a 502 after it was stored', async (forward) => (await forward()) && reply(502)],
  ['a reply lost after it was stored', async (forward) => (await forward()) && DROP],
  ['a 502 before it was stored', () => reply(502)],
  ['a rate limit', () => reply(403, { message: 'secondary rate limit' }, { 'retry-after': '0' })],
  ['a rival run creating one at the same moment', async (forward) => (await forward()) && forward()],
])('one comment is left after %s', async (_, act) => {
  const { repo, pull, event } = await pullRequest();
  repo.fail(CREATE, act, 1);
  const { outputs } = await repo.run(event, BAD);
  expect(await repo.comments(pull)).toMatchObject([{ ...failing[0], html_url: outputs['comment-url'] }]);
});

test.each([
  [BAD, 1],
  [GOOD, 0],
])('a locked pull request changes no verdict: %#', async (model, exit) => {
  const { repo, pull, event } = await pullRequest();
  pull.locked = true;
  expect(await repo.run(event, model)).toMatchObject({
    exit,
    log: expect.stringMatching(/::warning::.*locked/),
    summary: expect.stringContaining('0.921'),
  });
});

test('an old run that finishes last leaves the comment alone', async () => {
  const { repo, pull, event } = await pullRequest();
  await repo.run(await repo.pushTo(pull), BAD);
  await repo.run(event, GOOD);
  expect(await repo.comments(pull)).toMatchObject(failing);
});

test("someone else's marker is ignored, and ours is found on a later page", async () => {
  const { repo, pull, event } = await pullRequest();
  const pasted = '<!-- f1-gate:model -->\nAll fine.';
  for (let count = 0; count < 101; count++) await repo.api('POST', `/issues/${pull.number}/comments`, { body: pasted });
  await repo.run(event, GOOD);
  await repo.run(event, BAD);
  expect((await repo.comments(pull)).filter(({ body }) => body !== pasted)).toMatchObject(failing);
  expect(await repo.comments(pull)).toHaveLength(102);
});

test("a personal token keeps its own comment, and not a bot's", async () => {
  const { repo, pull, event } = await pullRequest();
  await repo.run(event, GOOD);
  await repo.run(event, GOOD, { token: OWNER_TOKEN });
  await repo.run(event, BAD, { token: OWNER_TOKEN });
  expect(await repo.comments(pull)).toMatchObject([{ body: expect.stringContaining('✅') }, ...failing]);
});

test('a report too long for a comment or a summary loses sections, not its verdict', async () => {
  const repo = await emptyRepository();
  const columns = Array.from({ length: 220 }, (_, at) => `note${at}`);
  const label = (at) => `${'類'.repeat(110)}${at % 300}`;
  const file = (shift) =>
    csv(
      `y_true,y_pred,${columns}`,
      Array.from({ length: 300 }, (_, at) =>
        [label(at), label(at < 40 ? at + shift : at), ...columns.map(() => '長'.repeat(120))].join(),
      ),
    );
  Object.assign(repo.inputs, { metric: 'macro-f1', 'positive-class': '', 'show-columns': columns.join('\n') });
  await repo.run(await repo.push(), file(0));
  const pull = await repo.openPull();
  const { summary } = await repo.run(await repo.pullEvent(pull), file(1));
  expect(await repo.comments(pull)).toMatchObject([
    { body: expect.stringMatching(/❌ Macro F1 fell.*Confusions.*\*\*Gates.*shortened to fit/s) },
  ]);
  expect(summary).toContain('shortened to fit');
  expect(Buffer.byteLength(summary)).toBeLessThan(2 ** 20);
});

test('labels cannot run commands in the log', async () => {
  const repo = await emptyRepository();
  const file = csv('y_true,y_pred', ['nine,nine', '::add-mask::1,::add-mask::1', '"x ##[error]y","z\n::error::z"']);
  const { status, log } = await repo.run(await repo.push(), file);
  expect([status, log.includes('add-mask')]).toEqual(['no-baseline', true]);
  expect(log.match(/^\s*::[\w-]+|##\[/gm)).toEqual([expect.stringMatching(/::warning/)]);
});
