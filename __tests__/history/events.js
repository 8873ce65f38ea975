// Everything that can happen in a history. `act` returns something falsy if the world has nothing to do it to.
import { followAdvice } from './advice.js';
import { MINUTE } from './clock.js';
import { lineOf } from './git.js';

const TAG_SCHEMES = {
  semver: (n) => `v1.${n}.0`,
  dates: (n) => `v2026-${String(n + 1).padStart(2, '0')}-15`,
  suffixed: (n) => `v1.${n}.0-prod`,
  'prefix-added': (n) => (n === 0 ? '1.0.0' : `v1.${n}.0`),
  words: (n) => `release-${'abcdefghijklmnopqrstuvwxyz'[n]}`,
};

/** What a repository may be like. Leaving a choice out gives the plainest one. */
export const SETUPS = {
  tolerance: [0, 0.02],
  floor: [undefined, undefined, undefined, undefined, 0.7],
  hasConfig: [false, true],
  hasPaths: [false, true],
  // The prediction job runs only if `command: plan` names the model.
  plans: [false, true, true],
  byHand: [false, true],
  tracked: [undefined, undefined, undefined, undefined, 'scores', 'labels'],
  runsOn: [undefined, ['develop'], ['develop'], ['**']],
  protects: [undefined, undefined, 'develop', 'all'],
  cancelsInProgress: [false, false, true],
  noUploads: [false, false, false, false, false, false, true],
  blind: [false, false, false, false, false, false, true],
  tags: Object.keys(TAG_SCHEMES),
  unrecorded: [false, false, false, false, false, true],
};

/** `pick` counts back from the newest. */
const among = (items, pick = 0) => items.at(-1 - (pick % items.length));
const openPulls = (world) => world.pulls.filter(({ state }) => state === 'open');

const onPull =
  (act, fits = () => true) =>
  (world, step) => {
    const pull = among(
      openPulls(world).filter((open) => fits(open, world)),
      step.pick,
    );
    if (pull) act(world, pull, step);
    return pull;
  };

function pushTo(world, branch, { edit, ...options }, onto = world.tip(branch) ?? world.tip('main')) {
  world.push(branch, world.edited(onto, edit), options);
  return true;
}

function develop(world) {
  if (!world.tip('develop')) world.push('develop', world.tip('main'));
  return 'develop';
}

async function inTurn(world, event, edits) {
  for (const edit of edits) await EVENTS[event].act(world, { edit });
  return true;
}

const labelled = (name) => onPull((world, pull) => world.label(pull, name));
const mergedBy = (method) => onPull((world, pull, { fate }) => world.merge(pull, method, fate));
const isQueueable = (pull, { queue }) => pull.baseBranch === 'main' && !queue.some((entry) => entry.pull === pull);

export const EVENTS = {
  push: { weight: 6, act: (world, step) => pushTo(world, 'main', step) },
  'push-several': {
    weight: 1,
    act: (world, step) => pushTo(world, 'main', { fate: step.fate }, world.edited(world.tip('main'), step.edit)),
  },
  'push-skip-ci': { weight: 1, act: (world, step) => pushTo(world, 'main', { ...step, skipCi: true }) },
  'force-push': {
    weight: 1,
    act: (world, step) => world.tip('main').parents[0] && pushTo(world, 'main', step, world.tip('main').parents[0]),
  },
  'push-develop': { weight: 2, act: (world, step) => pushTo(world, develop(world), step) },
  'push-pull': { weight: 3, act: onPull((world, pull, step) => pushTo(world, pull.branch, step)) },
  open: { weight: 6, act: (world, { edit, fate }) => world.open('main', edit, fate) },
  'open-behind': {
    weight: 1,
    act: (world, { edit, fate }) => world.open('main', edit, fate, lineOf(world.tip('main')).at(-1)),
  },
  'open-into-develop': { weight: 2, act: (world, { edit, fate }) => world.open(develop(world), edit, fate) },
  stack: { weight: 3, act: onPull((world, pull, { edit, fate }) => world.open(pull.branch, edit, fate)) },
  'update-branch': { weight: 1, act: onPull((world, pull, { fate }) => world.update(pull, fate)) },
  merge: { weight: 2, act: mergedBy('merge') },
  squash: { weight: 2, act: mergedBy('squash') },
  rebase: { weight: 2, act: mergedBy('rebase') },
  'open-and-merge': {
    weight: 3,
    async act(world, { edit, fate }) {
      const run = world.open('main', edit);
      await world.clock.pass(5 * MINUTE);
      return run.state === 'succeeded' && world.merge(run.pull, 'squash', fate);
    },
  },
  'merge-three-slips': { weight: 1, act: (world) => inTurn(world, 'open-and-merge', ['slip', 'slip', 'slip']) },
  'push-and-tag': {
    weight: 2,
    act: (world, step) => pushTo(world, 'main', { edit: step.edit }) && EVENTS.tag.act(world, step),
  },
  'open-between-pushes': {
    weight: 2,
    act: (world, { edit, fate, pick = 0 }) =>
      pushTo(world, 'main', { edit: 'improve', fate: 'cancelled' }) &&
      world.open('main', edit) &&
      pushTo(world, 'main', { edit: pick % 2 ? 'worsen' : 'nothing', fate }),
  },
  enqueue: { weight: 2, act: onPull((world, pull, { fate }) => world.enqueue(pull, fate), isQueueable) },
  'open-and-enqueue': {
    weight: 3,
    act: (world, { edit, fate }) => world.enqueue(world.open('main', edit, 'cancelled').pull, fate),
  },
  label: { weight: 4, act: labelled('accept-regression') },
  'label-this-model': { weight: 1, act: labelled('Accept-Regression:model') },
  'label-other-model': { weight: 1, act: labelled('accept-regression:other') },
  'label-test-set': { weight: 1, act: labelled('accept-test-set') },
  tag: {
    weight: 4,
    act(world, { fate }) {
      const { git, setup } = world;
      // Each release here is built on the last, so there is no doubt about which one it follows.
      if (
        setup.tracked ||
        ![...git.tags.values()].every((commit) => lineOf(world.tip('main')).slice(1).includes(commit))
      )
        return false;
      const tag = TAG_SCHEMES[setup.tags ?? 'semver'](git.tags.size);
      git.tags.set(tag, world.tip('main'));
      return world.release(tag, { fate });
    },
  },
  schedule: { weight: 1, act: (world, { fate }) => world.repeat('main', { fate }) },
  're-run': {
    weight: 2,
    act(world, { pick, fate }) {
      const run = among(
        world.runs.filter(({ state, event }) => state !== 'running' && event !== 'merge_group'),
        pick,
      );
      return run && world.attempt(run, fate);
    },
  },
  'lock-or-unlock-store': {
    weight: 0.5,
    act(world) {
      world.git.refusal = world.git.refusal
        ? undefined
        : new world.product.UserError('github', 'The token may not write.');
      world.tell(`the store is ${world.git.refusal ? 'locked' : 'unlocked'}`);
      return true;
    },
  },
  'follow-advice': { weight: 3, act: (world, { pick = 0 }) => followAdvice(world, pick) },
};
