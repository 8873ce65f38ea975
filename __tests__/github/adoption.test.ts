// Two made-up teams adopt the action with the inputs of the example workflows.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { randomLcg, randomNormal } from 'd3-random';
import { parse } from 'yaml';
import { csv } from '../support/evaluate.js';
import { ROOT } from '../support/folders.js';
import { emptyRepository } from '../support/repository.js';

const EXAMPLES = path.join(ROOT, 'examples', 'workflows');
const jobsOf = (file) => Object.values(parse(readFileSync(path.join(EXAMPLES, file), 'utf8')).jobs);
const gateStep = (job) => job.steps.find(({ uses }) => uses?.includes('f1-gate'));
const gateJob = (file) => jobsOf(file).find(gateStep);

/** Runs an example's gate job, with its permissions, on an artifact of predictions. */
function runExample(repo, file, event, predictions, { inputs = {}, permissions = gateJob(file).permissions } = {}) {
  if (predictions) repo.upload(event, 'predictions', { 'predictions.csv': predictions });
  repo.state.permissions = permissions;
  // Only a run that was started by hand has inputs.
  const given = Object.entries(gateStep(gateJob(file)).with).filter(([, value]) => !/\binputs\./.test(`${value}`));
  return repo.run(event, {}, { ...Object.fromEntries(given), ...inputs });
}

describe.each(readdirSync(EXAMPLES))('the example %s', (file) => {
  test('uses real inputs, and its gate runs even if the job before it dies', () => {
    const job = gateJob(file);
    const { inputs } = parse(readFileSync(path.join(ROOT, 'action.yml'), 'utf8'));
    expect(Object.keys(inputs)).toEqual(expect.arrayContaining(Object.keys(gateStep(job).with)));
    if (job.needs) expect(job.if).toBe('${{ !cancelled() }}');
    if (gateStep(job).with.artifact?.includes('*'))
      expect(job.steps[0]).toMatchObject({ if: expect.stringContaining("!= 'success'"), run: 'exit 1' });
  });
});

test('a fraud model with scores, slices and noisy training', async () => {
  const model = (seed, southernDamage = 0) => {
    const [data, training] = [1, seed].map((source) => randomNormal.source(randomLcg(source))());
    const rows = Array.from({ length: 12_000 }, (_, at) => {
      const [isFraud, region] = [at % 20 === 0, ['north', 'south', 'east'][at % 3]];
      const logit = (isFraud ? 1.5 - (region === 'south' ? southernDamage : 0) : -3) + data() + 0.1 * training();
      return [`tx${at}`, region, isFraud ? 'fraud' : 'ok', (1 / (1 + Math.exp(-logit))).toFixed(4)].join();
    });
    return csv('id,region,y_true,prob_fraud', rows);
  };
  const repo = await emptyRepository();
  repo.inputs = {};
  const inputs = { tolerance: 0.05, rules: 'f1 drop <= 0.08 by region' };
  const gate = (event, predictions) => runExample(repo, 'pull-request.yml', event, predictions, { inputs });
  const release = async (tag, predictions, more = {}) =>
    runExample(repo, 'release.yml', await repo.tag(tag), predictions, { inputs: { ...inputs, ...more } });

  expect(await gate(await repo.push(), model(2))).toMatchObject({
    status: 'no-baseline',
    summary: expect.stringContaining('this run is recorded'),
  });
  expect((await release('v1.0.0', model(3))).status).toBe('no-baseline');
  expect((await gate(await repo.push(), model(4))).status).toBe('pass');

  const pull = await repo.openPull();
  const event = await repo.pullEvent(pull);
  expect((await gate(event)).status).toBe('error');
  expect((await gate(event, model(5, 0.9))).status).toBe('fail');
  expect((await repo.comments(pull))[0].body.split('<details>')[0]).toMatch(
    /❌ The rule .*by region.*`region` is `south` fell from 0\.954 to 0\.801/s,
  );
  repo.label(pull);
  expect((await gate(event)).status).toBe('accepted');
  expect((await gate(await repo.merge(pull), model(6, 0.9))).status).toBe('accepted');

  expect(await release('v1.1.0', model(7, 0.9))).toMatchObject({
    status: 'fail',
    summary: expect.stringContaining('at `v1.0.0`'),
  });
  expect((await release('v1.1.1', model(7, 0.9), { accept: true })).status).toBe('accepted');
});

test('an intent classifier in a public repository, with 150 classes, forks and a growing test set', async () => {
  const model = (rows, lost = -1) =>
    csv(
      'id,label,prediction',
      Array.from({ length: rows }, (_, at) => {
        const intent = at < 3000 ? at % 150 : 150;
        return `u${at},intent_${intent},intent_${at % 13 === 0 || intent === lost ? (intent + 1) % 150 : intent}`;
      }),
    );
  const repo = await emptyRepository({ isPrivate: false });
  repo.inputs = {};
  const inputs = { 'positive-class': '', metric: 'macro-f1', rules: 'f1(*) drop <= 0.1' };
  const onMain = (event, predictions) => runExample(repo, 'forks.yml', event, predictions, { inputs });
  const fromFork = async (pull, event, predictions) => {
    const permissions = { actions: 'read', contents: 'read', 'pull-requests': 'read' };
    const { report, status, log } = await runExample(repo, 'forks.yml', event, predictions, { inputs, permissions });
    expect(log).not.toContain('could not');
    repo.upload(event, 'f1-gate-report', { 'report.json': JSON.stringify(report) });
    const finished = {
      id: event.run,
      event: 'pull_request',
      conclusion: status === 'fail' ? 'failure' : 'success',
      head_sha: pull.head.sha,
      head_branch: pull.head.ref,
      head_repository: pull.head.repo,
    };
    await runExample(
      repo,
      'forks-comment.yml',
      repo.event('workflow_run', await repo.tip(), 'refs/heads/main', { workflow_run: finished }),
    );
    return (await repo.comments(pull)).map(({ body }) => body);
  };

  await onMain(await repo.push(), model(3000));
  await repo.tag('v1.0.0');
  const pull = await repo.openPull({ fork: true });
  expect(await fromFork(pull, await repo.pullEvent(pull), model(3020))).toEqual([
    expect.stringMatching(/✅ .*unchanged.*20 added/s),
  ]);
  const broken = await repo.pushTo(pull);
  expect(await fromFork(pull, broken, model(3020, 42))).toEqual([
    expect.stringMatching(/❌ Macro F1 fell.*`intent_42` is predicted as `intent_43`.*Rows are not named/s),
  ]);
  repo.label(pull);
  expect(await fromFork(pull, broken)).toEqual([expect.stringContaining('Accepted')]);
  expect((await onMain(await repo.merge(pull), model(3020, 42))).status).toBe('accepted');
  const released = await runExample(repo, 'release.yml', await repo.tag('v1.1.0'), model(3020), { inputs });
  expect(released.report).toMatchObject({ status: 'pass', comparison: { basis: 'shared-rows', added: 20 } });
});
