// A repository of three models, set up from the monorepo example alone.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { cli } from '../support/cli.js';
import { cloneOf } from '../support/clone.js';
import { ROOT } from '../support/folders.js';
import { STORE } from '../support/github.js';
import { ALL_PERMISSIONS } from '../support/layer.js';
import { emptyRepository, failedGates, withErrors } from '../support/repository.js';
import { TEXT_REPORT } from '../support/summaries.js';
import { playWorkflow } from '../support/workflow.js';

const example = (name) => readFileSync(path.join(ROOT, 'examples', name), 'utf8');
const WORKFLOW = parse(example('workflows/monorepo.yml'));
const READ_ONLY = { actions: 'read', contents: 'read', 'pull-requests': 'read' };
const AS_A_FORK = { jobs: { ...WORKFLOW.jobs, gate: { ...WORKFLOW.jobs.gate, permissions: READ_ONLY } } };
const OUTPUTS = { fraud: 'fraud.csv', intent: 'intent.txt', vision: 'vision.json' };
const script = (model) => `models/${model}/evaluate.py`;
const fraud = (errors) => withErrors(errors).replaceAll('nine', 'fraud');
const vision = (latency) => JSON.stringify({ accuracy: 0.93, latency_ms: latency });
const statusesOf = ({ results }) => Object.fromEntries(results.map(({ name, status }) => [name, status]));

// Each model's script holds what it writes, or nothing if it crashes.
const PROJECT = {
  'f1-gate.yml': example('monorepo/f1-gate.yml'),
  'README.md': 'Models.',
  'requirements.txt': 'scikit-learn',
  [script('fraud')]: fraud(40),
  [script('intent')]: TEXT_REPORT,
  [script('vision')]: vision(40),
};

async function play(repo, event, workflow = WORKFLOW) {
  const files = await repo.filesAt(event.sha);
  const trained = [];
  const { gate } = await playWorkflow(repo, event, workflow, (command) => {
    const [, model] = /^python "models\/(\w+)\/evaluate.py"$/.exec(command);
    const written = String(files[script(model)]);
    trained.push(model);
    return written === '' ? null : { [OUTPUTS[model]]: written };
  });
  repo.state.permissions = ALL_PERMISSIONS;
  const { report } = gate.action;
  return {
    trained,
    folder: gate.action.outputs['report-dir'],
    check: gate.result,
    statuses: statusesOf(report),
    report,
  };
}

async function monorepo() {
  const repo = await emptyRepository();
  repo.inputs = {};
  expect(await play(repo, await repo.push({ files: PROJECT }))).toMatchObject({
    trained: ['fraud', 'intent', 'vision'],
    check: 'success',
    statuses: { fraud: 'no-baseline', intent: 'no-baseline', vision: 'no-baseline' },
  });
  const propose = async (files) => {
    const pull = await repo.openPull({ files });
    return { ...(await play(repo, await repo.pullEvent(pull))), comments: await repo.comments(pull) };
  };
  return { repo, propose };
}

const SKIPPED = { fraud: 'skipped', intent: 'skipped', vision: 'skipped' };

test('a change to the README trains nothing and is green, before and after it is merged', async () => {
  const { repo, propose } = await monorepo();
  const files = { 'README.md': 'Three models.' };
  const idle = { trained: [], check: 'success', statuses: SKIPPED };
  expect(await propose(files)).toMatchObject({ ...idle, comments: [] });
  expect(await play(repo, await repo.push({ files }))).toMatchObject(idle);
});

test('a change to one model trains and judges only that one', async () => {
  const { repo, propose } = await monorepo();
  await play(repo, await repo.push({ files: { 'README.md': 'Three models.' } }));
  const worseReport = TEXT_REPORT.replace('0.60      0.75      0.67', '0.50      0.50      0.50')
    .replace('0.86      0.75      0.80', '0.75      0.75      0.75')
    .replace('0.75        12', '0.67        12')
    .replace('0.73      0.75      0.73', '0.62      0.62      0.62')
    .replace('0.77      0.75      0.76', '0.67      0.67      0.67');
  for (const [model, written, status, check] of [
    ['fraud', fraud(30), 'pass', 'success'],
    ['fraud', fraud(60), 'fail', 'failure'],
    ['intent', worseReport, 'fail', 'failure'],
    ['vision', vision(48), 'pass', 'success'],
    ['vision', '', 'error', 'failure'],
  ]) {
    expect(await propose({ [script(model)]: written })).toMatchObject({
      trained: [model],
      check,
      statuses: { ...SKIPPED, [model]: status },
      comments: [{ body: expect.stringContaining(model) }],
    });
  }
});

test('a change to what they share trains all three', async () => {
  const { propose } = await monorepo();
  expect(await propose({ 'requirements.txt': 'scikit-learn\nnumpy' })).toMatchObject({
    trained: ['fraud', 'intent', 'vision'],
    check: 'success',
    statuses: { fraud: 'pass', intent: 'pass', vision: 'pass' },
  });
});

test('a fork gets one comment on rows, a report and figures from the poster', async () => {
  const { repo } = await monorepo();
  const files = { 'requirements.txt': 'numpy', [script('vision')]: vision(60) };
  const pull = await repo.openPull({ fork: true, files });
  const event = await repo.pullEvent(pull);
  const { folder } = await play(repo, event, AS_A_FORK);
  expect(await repo.comments(pull)).toEqual([]);

  const written = readdirSync(folder).map((name) => [name, readFileSync(path.join(folder, name))]);
  repo.upload(event, 'report', Object.fromEntries(written));
  const { sha, ref, repo: fork } = pull.head;
  const finished = { id: event.run, event: 'pull_request', head_sha: sha, head_branch: ref, head_repository: fork };
  const second = repo.event('workflow_run', await repo.tip(), 'refs/heads/main', { workflow_run: finished });
  for (let attempt = 0; attempt < 2; attempt++)
    expect(await repo.run(second, {}, { artifact: 'report' })).toMatchObject({ exit: 0, status: 'fail' });
  const comments = await repo.comments(pull);
  expect(comments).toMatchObject([{ body: expect.stringMatching(/latency_ms.*40.*60/) }]);
  for (const model of Object.keys(OUTPUTS)) expect(comments[0].body).toMatch(new RegExp(`^\\|.*${model}`, 'm'));
});

test('a rise in latency fails, and a laptop shows the same failure before the push', async () => {
  const { repo, propose } = await monorepo();
  await play(repo, await repo.push({ files: { [script('vision')]: vision(30) } }));
  await play(repo, await repo.push({ files: { 'README.md': 'Three models.' } }));

  const clone = await cloneOf(repo, ['main', STORE]);
  for (const name of [script('vision'), OUTPUTS.vision]) writeFileSync(path.join(clone, name), vision(40));
  const { exit, stdout } = cli('check --against origin/main --format json', clone);
  const here = JSON.parse(stdout);
  expect([exit, statusesOf(here)]).toEqual([1, { ...SKIPPED, vision: 'fail' }]);
  expect(failedGates({ report: here.results[2] })).toEqual(['rise']);

  const inCi = await propose({ [script('vision')]: vision(40) });
  expect(inCi).toMatchObject({ trained: ['vision'], check: 'failure', statuses: statusesOf(here) });
  expect(inCi.report.results[2].gates).toEqual(here.results[2].gates);
  expect(inCi.comments).toMatchObject([{ body: expect.stringMatching(/latency_ms.*30.*40/) }]);
});
