// Draws a history from a seed, plays it, and shrinks one that breaks a promise. A history is plain data.
import { randomLcg } from 'd3-random';
import { followAdvice, REMEDIES } from './advice.js';
import { MINUTE, SECOND } from './clock.js';
import { EVENTS, SETUPS } from './events.js';
import { EXEMPTIONS, Violation } from './oracle.js';
import { EDITS } from './project.js';
import { FATES, World } from './world.js';

const times = (count, item) => Array(count).fill(item);
const PAUSES = { long: 15 * MINUTE, short: MINUTE, none: SECOND };
const COMMON_EDITS = [...times(5, 'nothing'), ...times(6, 'improve'), ...times(5, 'worsen'), ...times(5, 'slip')];
const EVENT_NAMES = Object.entries(EVENTS).flatMap(([name, { weight }]) => times(2 * weight, name));

export function draw(seed) {
  const random = randomLcg(Math.imul(seed, 0x9e3779b1) >>> 0);
  const oneOf = (items) => items[Math.floor(random() * items.length)];
  const setup = Object.fromEntries(Object.entries(SETUPS).map(([name, choices]) => [name, oneOf(choices)]));
  // Each history has its habits. Faults hide in repeats, which an even draw seldom gives.
  const events = [...EVENT_NAMES, ...[1, 2, 3].flatMap(() => times(35, oneOf(EVENT_NAMES)))];
  const edits = [
    ...Object.keys(EDITS),
    ...COMMON_EDITS,
    ...times(30, oneOf(COMMON_EDITS)),
    ...times(10, oneOf(Object.keys(EDITS))),
  ];
  const fates = [...Object.keys(FATES), ...times(oneOf([3, 20]), 'usual')];
  const steps = times(oneOf([5, 7, 9]), null).map(() => ({
    event: oneOf(events),
    edit: oneOf(edits),
    fate: oneOf(fates),
    pause: oneOf(['long', 'long', 'short', 'none']),
    pick: oneOf([0, 0, 0, 1, 2, 3]),
  }));
  return { setup, steps };
}

/** One push that reaches the gate must leave a repository in which a harmless change passes. */
async function heal(world) {
  world.git.refusal = undefined;
  world.tell('healing');
  const edit = world.tip('main').state.settings.floor ? 'perfect' : 'nothing';
  world.push('main', world.edited(world.edited(world.tip('main'), edit), 'refresh-file'));
  await world.clock.pass();
  const { state } = world.tip('main');
  // Labels in a file were not cut at the threshold, so a model that is can stay below them.
  if (state.file?.holds === 'labels' && state.settings.threshold) return;
  const runs = [
    world.open('main'),
    world.open('main', 'add-rows'),
    world.push('main', world.edited(world.tip('main'))),
  ];
  await world.clock.pass();
  const stuck = runs.find(({ decision }) => !['pass', 'skipped'].includes(decision.status));
  if (stuck) throw new Violation('jam', `run ${stuck.id} does not pass after a push to main`);
}

/** Gives the world as it ended, with `failure` set if a promise was broken. */
export async function play(product, { setup = {}, steps }, { count = () => undefined, gate } = {}) {
  const world = new World(product, setup, count, gate);
  try {
    if (!setup.unrecorded) world.push('main', world.edited(world.tip('main')));
    await world.clock.pass();
    for (const step of steps) {
      if (await EVENTS[step.event].act(world, step)) count('event', step.event);
      await world.clock.pass(PAUSES[step.pause ?? 'long']);
    }
    await followAdvice(world, steps[0]?.pick ?? 0);
    await heal(world);
  } catch (error) {
    world.failure = error;
  }
  return world;
}

function* simpler({ setup, steps }) {
  const without = (object, key) => Object.fromEntries(Object.entries(object).filter(([name]) => name !== key));
  for (const at of steps.keys()) yield { setup, steps: steps.toSpliced(at, 1) };
  for (const key of Object.keys(setup)) yield { setup: without(setup, key), steps };
  for (const [at, step] of steps.entries())
    for (const key of Object.keys(without(step, 'event'))) yield { setup, steps: steps.with(at, without(step, key)) };
}

/** The smallest history that still fails in the same way, as data and as a story. */
export async function explain(product, history, { failure, story }) {
  for (const smaller of simpler(history)) {
    const world = await play(product, smaller);
    if (world.failure && world.failure.promise === failure.promise) return explain(product, smaller, world);
  }
  return [JSON.stringify(history), ...story, failure instanceof Violation ? failure.message : failure.stack].join('\n');
}

/** What a long enough simulation must meet, or it has stopped testing something. */
const EXPECTED = {
  event: Object.keys(EVENTS),
  verdict: ['pass', 'fail', 'accepted', 'no-baseline', 'skipped'],
  baseline: ['stored', 'uploaded', 'ancestor', 'neighbours', 'missing', 'none', 'file'],
  'failed gate': ['main', 'test-set', 'floor', 'baseline', 'settings', 'drift'],
  remedy: Object.keys(REMEDIES),
  'had to be': ['green', 'red', 'red for drift'],
  exemption: Object.keys(EXEMPTIONS),
};

/** Stops after `mostFailures`. */
export async function simulate(product, { first = 1, histories, mostFailures = 1 }) {
  const counts = Object.fromEntries(
    Object.entries(EXPECTED).map(([group, names]) => [group, Object.fromEntries(names.map((name) => [name, 0]))]),
  );
  const count = (group, name) => ((counts[group] ??= {})[name] = (counts[group][name] ?? 0) + 1);
  const failures = [];
  for (let seed = first; seed < first + histories && failures.length < mostFailures; seed++) {
    const history = draw(seed);
    const world = await play(product, history, { count });
    if (world.failure) failures.push(`Seed ${seed}, shrunk to ${await explain(product, history, world)}`);
  }
  const unseen = Object.entries(counts).flatMap(([group, names]) =>
    Object.keys(names).flatMap((name) => (names[name] ? [] : `${group}: ${name}`)),
  );
  return { counts, failures, unseen };
}
