// Histories that once went wrong, shrunk. Each is checked as a random one is, and the verdicts of its runs are pinned.
import { expect, test } from '@jest/globals';
import { loadProduct } from './job.js';
import { play } from './play.js';

const ADVICE = { event: 'follow-advice' };
const queued = (edit) => ({ event: 'open-and-enqueue', edit, pause: 'none' });

const BY_PATHS = { hasPaths: true, plans: true };

const STORIES = {
  'a force push that leaves no recorded ancestor is not skipped': {
    setup: BY_PATHS,
    steps: [{ event: 'force-push' }, { event: 'open', edit: 'worsen' }],
    verdicts: ['pass', 'fail'],
  },
  'a push that reverts one still under way is not skipped': {
    setup: BY_PATHS,
    steps: [
      { event: 'push', edit: 'loosen', pause: 'none' },
      { event: 'push', edit: 'tighten' },
      { event: 'open', edit: 'improve' },
    ],
    verdicts: ['pass', 'pass', 'pass'],
  },
  'with paths, a commit that changed the model unseen is not looked through': {
    setup: BY_PATHS,
    steps: [
      { event: 'push-skip-ci', edit: 'improve' },
      { event: 'open', edit: 'slip' },
      { event: 'push' },
      { event: 'push' },
    ],
    verdicts: ['fail', 'pass', 'skipped'],
  },
  'with paths, unrelated commits are looked through without seeing their runs': {
    setup: { ...BY_PATHS, blind: true },
    steps: [
      { event: 'push', fate: 'crashed' },
      { event: 'open', edit: 'improve' },
    ],
    verdicts: ['pass'],
  },
  'a stack on a skipped change that is behind is told to update, since a re-run would skip again': {
    setup: BY_PATHS,
    steps: [{ event: 'open-behind' }, { event: 'stack', edit: 'improve' }, ADVICE],
    verdicts: ['skipped', 'fail', 'skipped', 'pass'],
  },
  'a stack looks through a skipped change to the one below': {
    setup: BY_PATHS,
    steps: [{ event: 'open', edit: 'improve' }, { event: 'stack' }, { event: 'stack', edit: 'improve' }],
    verdicts: ['pass', 'skipped', 'pass'],
  },
  'and through two, and is held to what it finds': {
    setup: BY_PATHS,
    steps: [
      { event: 'open', edit: 'improve' },
      { event: 'stack' },
      { event: 'stack' },
      { event: 'stack', edit: 'slip' },
      ADVICE,
    ],
    verdicts: ['pass', 'skipped', 'skipped', 'fail', 'accepted'],
  },
  'and to a branch that records nothing': {
    setup: { ...BY_PATHS, runsOn: ['develop'] },
    steps: [
      { event: 'push-develop', edit: 'improve' },
      { event: 'open-into-develop' },
      { event: 'stack', edit: 'improve' },
    ],
    verdicts: ['pass', 'pass', 'skipped', 'pass'],
  },
  'the run to repeat is the one below a skipped change': {
    setup: BY_PATHS,
    steps: [
      { event: 'open', edit: 'improve', fate: 'cancelled' },
      { event: 'stack' },
      { event: 'stack', edit: 'improve' },
      ADVICE,
    ],
    verdicts: ['skipped', 'fail', 'pass', 'pass'],
  },
  'a stack on a skipped change whose own base was squashed is told to update': {
    setup: BY_PATHS,
    steps: [
      { event: 'open', edit: 'improve' },
      { event: 'stack' },
      { event: 'squash', pick: 1 },
      { event: 'stack', edit: 'improve' },
      ADVICE,
    ],
    verdicts: ['pass', 'skipped', 'pass', 'fail', 'skipped', 'pass'],
  },
  "older settings are not taken for the base's, so the label for the test set does not accept a new threshold": {
    setup: { floor: 0.7, tracked: 'scores' },
    steps: [
      { event: 'push', edit: 'worsen-and-raise-threshold', fate: 'cancelled' },
      { event: 'open', edit: 'remove-row' },
      { event: 'push-pull', edit: 'perfect' },
      { event: 'label-test-set' },
      { event: 're-run' },
    ],
    verdicts: ['fail', 'fail', 'fail'],
  },
  'nor where they differ from those of the change too': {
    setup: { tracked: 'scores' },
    steps: [
      { event: 'push', edit: 'loosen', fate: 'cancelled' },
      { event: 'open', edit: 'add-floor' },
    ],
    verdicts: ['fail'],
  },
  'but they are, if the base left them alone': {
    setup: { tracked: 'scores' },
    steps: [
      { event: 'push', edit: 'improve', fate: 'cancelled' },
      { event: 'open', edit: 'loosen' },
    ],
    verdicts: ['pass'],
  },
  "the run to repeat is the base's push, and not a tag on it": {
    setup: { floor: 0.7, noUploads: true },
    steps: [
      { event: 'push', edit: 'worsen' },
      { event: 'push', edit: 'worsen', fate: 'cancelled' },
      { event: 'tag' },
      { event: 'open-and-merge' },
    ],
    verdicts: ['fail', 'fail', 'fail', 'fail', 'fail', 'pass'],
  },
  'an edit of the config file cannot lower its own bar': {
    setup: { hasConfig: true },
    steps: [{ event: 'open', edit: 'worsen-and-loosen' }],
    verdicts: ['fail'],
  },
  'a failed push is not called the baseline while a file is': {
    setup: { tracked: 'labels' },
    steps: [{ event: 'push', edit: 'worsen' }, ADVICE],
    verdicts: ['fail', 'accepted'],
  },
  "without uploads, a stack is not told to re-run its base's run": {
    setup: { noUploads: true },
    steps: [{ event: 'open' }, { event: 'stack' }, { ...ADVICE, pick: 1 }],
    verdicts: ['pass', 'fail', 'accepted'],
  },
  'nor is it stuck, since setting paths helps': {
    setup: { noUploads: true },
    steps: [{ event: 'open' }, { event: 'stack' }, ADVICE],
    verdicts: ['pass', 'fail', 'pass'],
  },
  'nor is a change on a push that failed, and would fail again unrecorded': {
    setup: { runsOn: ['develop'], protects: 'develop', noUploads: true },
    steps: [{ event: 'push-develop', edit: 'worsen' }, { event: 'open-into-develop' }, ADVICE],
    verdicts: ['pass', 'fail', 'fail', 'accepted'],
  },
  'a branch that starts at an accepted drop is not blamed for it': {
    setup: { runsOn: ['develop'] },
    steps: [{ event: 'open', edit: 'worsen' }, { event: 'label' }, { event: 'squash' }, { event: 'push-develop' }],
    verdicts: ['fail', 'accepted', 'pass', 'pass'],
  },
  'nor where that drop came with a new baseline file': {
    setup: { runsOn: ['develop'], tracked: 'labels' },
    steps: [
      { event: 'open', edit: 'worsen-and-refresh-file' },
      { event: 'label' },
      { event: 'squash' },
      { event: 'push-develop' },
    ],
    verdicts: ['fail', 'accepted', 'pass', 'pass'],
  },
  'a second push does not pass by the tolerance that the first one failed to raise': {
    setup: { runsOn: ['develop'], protects: 'develop' },
    steps: [{ event: 'push-develop', edit: 'worsen-and-loosen' }, { event: 'push-develop' }],
    verdicts: ['pass', 'fail', 'fail'],
  },
  'a queue entry does not pass by the tolerance that the one ahead failed to raise': {
    steps: [queued('worsen-and-loosen'), queued('nothing')],
    verdicts: ['fail', 'fail', 'pass'],
  },
  'nor by the baseline file that the one ahead overwrote': {
    setup: { tracked: 'labels' },
    steps: [queued('worsen-and-refresh-file'), queued('nothing')],
    verdicts: ['fail', 'fail', 'pass'],
  },
  'a baseline file is known to have moved where the workflow quotes its keys': {
    setup: { tracked: 'scores', runsOn: ['**'] },
    steps: [{ event: 'open-behind', edit: 'worsen-and-move-file' }],
    verdicts: ['fail', 'fail'],
  },
};

test.each(Object.entries(STORIES))('%s', async (_, { verdicts, ...history }) => {
  const statuses = [];
  const count = (group, name) => group === 'verdict' && statuses.push(name);
  const { failure, story } = await play(await loadProduct('../../src'), history, { count });
  if (failure) throw new Error([...story, failure.stack].join('\n'));
  // The first run records a baseline.
  expect(statuses.slice(1, 1 + verdicts.length)).toEqual(verdicts);
});
