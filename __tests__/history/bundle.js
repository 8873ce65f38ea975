// Runs a world's gate steps through the built action, which alone writes the store and uploads. The sources decide
// first, in virtual time, so that no one waits; the action must then come to the same verdict.
import { STATES } from '../support/layer-runs.js';
import { ALL_PERMISSIONS, freshState, startLayer } from '../support/layer.js';
import { runAction } from '../support/runner.js';
import { jobOf } from './job.js';
import { Violation } from './oracle.js';
import { optionsOf, predictionsOf, trackedFilesOf, WORKFLOW } from './project.js';
import { serve } from './rest.js';

const HOME = { id: 1, owner: { login: 'acme' } };

function runOf({ id, event, head, branch, createdAt, attempt, state }) {
  const names = { head_sha: head.sha, head_branch: branch, repository: HOME, head_repository: HOME };
  return { id, event, path: WORKFLOW, ...names, created_at: createdAt, run_attempt: attempt, ...STATES[state] };
}

function pullOf(world, { number, head, branch, baseBranch, state, labels, landed, linkedAt }) {
  return {
    number,
    head: { sha: head.sha, ref: branch, repo: HOME },
    base: { ref: baseBranch, sha: world.tip(baseBranch).sha, repo: HOME },
    state: state === 'open' ? 'open' : 'closed',
    merged_at: landed ? world.clock.date(linkedAt) : null,
    mergedAs: world.clock.now >= linkedAt ? landed.at(-1).sha : undefined,
    labels: [...labels.keys()].map((name) => ({ name })),
    events: [...labels].map(([name, { at }]) => ({ event: 'labeled', label: { name }, created_at: at })),
  };
}

function payloadOf({ trigger, ref }) {
  const { kind, pull, base, baseRef, before = '0'.repeat(40) } = trigger;
  if (kind === 'merge-queue') return { merge_group: { base_sha: base, base_ref: baseRef, head_ref: ref } };
  if (kind !== 'pull-request') return { before };
  const target = { sha: pull.base, ref: pull.baseRef.replace('refs/heads/', ''), repo: HOME };
  return {
    action: pull.pushedAt ? 'synchronize' : 'opened',
    pull_request: {
      number: pull.number,
      updated_at: pull.pushedAt,
      head: { sha: pull.head, repo: HOME },
      base: target,
    },
  };
}

async function runBundle(world, run, state) {
  const { product, setup, git, clock } = world;
  const { tested, trigger } = run;
  Object.assign(state, {
    now: () => clock.date(),
    about: { private: true, default_branch: 'main' },
    permissions: {
      ...ALL_PERMISSIONS,
      ...(setup.blind && { actions: 'none' }),
      ...(git.refusal && { contents: 'read' }),
    },
    runs: world.runs.map(runOf),
    pulls: new Map(world.pulls.map((pull) => [pull.number, pullOf(world, pull)])),
  });
  const options = {
    ...(!tested.state.hasConfig && optionsOf(tested.state)),
    upload: !setup.noUploads,
    accept: run.accept,
    waitMinutes: 0,
    comment: 'never',
  };
  const rest = await serve(git);
  const layer = await startLayer(rest.url, state);
  return runAction({
    apiUrl: layer.url,
    repository: 'acme/models',
    event: { name: run.event, sha: tested.sha, ref: run.ref, run: run.id, workflow: WORKFLOW, payload: payloadOf(run) },
    inputs: Object.fromEntries(
      Object.entries(options).map(([key, value]) => [
        product.flagName(key),
        Array.isArray(value) ? value.join('\n') : value,
      ]),
    ),
    files: { ...trackedFilesOf(tested.state), 'predictions.csv': predictionsOf(tested.state) },
    env: { GITHUB_RUN_ATTEMPT: String(run.attempt), GITHUB_REF_PROTECTED: String(trigger.isProtected ?? false) },
  }).finally(() => [layer, rest].forEach((server) => server.close()));
}

/** A gate for one history. */
export function bundledGate() {
  const state = freshState();
  return async (world, run, judged) => {
    const decision = await world.product.decide(jobOf(world, run));
    const { report, exit, log } = await runBundle(world, run, state);
    const [wanted, got] = [decision, report].map((each) => `${each?.status} ${each?.basis.how} ${each?.basis.commit}`);
    if (got !== wanted)
      throw new Violation('same verdict', `the action gave ${got} for run ${run.id}, not ${wanted}\n${log}`);
    judged(decision);
    if (!world.setup.noUploads) run.upload = world.product.joinParts(decision.snapshot);
    return exit === 0;
  };
}
