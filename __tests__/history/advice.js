// Does what a red run says, and checks that it helps.
import { Violation } from './oracle.js';

/** A queue entry cannot be re-run, so it is queued again. */
function again(world, run) {
  return run.event === 'merge_group' ? world.enqueue(run.pull) : world.attempt(run);
}

function pushOnto(world, run, edit) {
  const branch = run.pull?.branch ?? run.branch;
  const pushed = world.push(branch, world.edited(world.tip(branch), edit));
  return run.event === 'merge_group' ? world.enqueue(run.pull) : (run.pull?.run ?? pushed);
}

function label(world, run, remedy) {
  const { tested } = run;
  const pull = run.pull ?? world.pulls.findLast(({ landed, head }) => landed?.includes(tested) || head === tested);
  const pulls = pull
    ? [pull]
    : world.pulls.filter(({ landed }) => landed && world.git.ancestors(tested).includes(landed.at(-1)));
  if (pulls.length === 0) throw new Violation('advice', `run ${run.id} asks for a label, but has no pull request`);
  for (const each of pulls) world.label(each, remedy.label);
  return again(world, run);
}

/** Each returns the run that should now be rid of the failure. */
export const REMEDIES = {
  'add-label': label,
  'renew-label': label,
  're-run': again,
  async 're-run-base'(world, run) {
    world.attempt(world.runs.find(({ id }) => id === run.decision.basis.run));
    await world.clock.pass();
    return again(world, run);
  },
  async 'update-branch'(world, run) {
    const { pull } = run;
    const stack = [pull];
    for (const upper of stack)
      stack.push(...world.pulls.filter(({ state, branch }) => state === 'open' && branch === upper.baseBranch));
    for (const each of stack.reverse()) {
      world.update(each);
      await world.clock.pass();
    }
    return run.event === 'merge_group' ? world.enqueue(pull) : pull.run;
  },
  async 'add-push-trigger'(world, run) {
    const branch = run.pull.baseBranch;
    world.setup.runsOn = [...(world.setup.runsOn ?? []), branch];
    world.push(branch, world.edited(world.tip(branch)));
    await world.clock.pass();
    return run.event === 'merge_group' ? world.enqueue(run.pull) : world.update(run.pull);
  },
  async 'record-base'(world, run) {
    const branch = run.pull.baseBranch;
    world.push(branch, world.edited(world.tip(branch)));
    await world.clock.pass();
    return run.event === 'merge_group' ? world.enqueue(run.pull) : world.update(run.pull);
  },
  'set-paths': (world, run) => pushOnto(world, run, 'add-paths'),
  'grant-actions-read'(world, run) {
    world.setup.blind = false;
    return again(world, run);
  },
  'set-accept': (world, run) => world.attempt(Object.assign(run, { accept: true })),
  'dispatch-accept': (world, { trigger, branch }) =>
    world[trigger.kind === 'release' ? 'release' : 'repeat'](branch, { accept: true }),
  'meet-floor'(world, run) {
    if (run.trigger.kind !== 'release') return pushOnto(world, run, 'perfect');
    world.push('main', world.edited(world.tip('main'), 'perfect'));
    world.git.tags.set(run.trigger.tag, world.tip('main'));
    return world.release(run.trigger.tag);
  },
  'none-needed': (world, run) => pushOnto(world, run),
};

/** Whether anyone still waits for this run to turn green. */
function matters(world, run) {
  const { pull, trigger, branch, tested } = run;
  if (pull)
    return (
      pull.state === 'open' &&
      pull.baseBranch === run.baseBranch &&
      world.runs.findLast((other) => other.pull === pull) === run &&
      (run.event === 'merge_group' || run.head === pull.head)
    );
  if (trigger.kind === 'release') return [...world.git.tags.keys()].at(-1) === branch && world.tip('main') === tested;
  return (
    world.tip(branch) === tested && !world.pulls.some((merged) => merged.branch === branch && merged.state !== 'open')
  );
}

const complaintOf = ({ gates, basis }) =>
  `${gates.filter(({ passed }) => !passed).map(({ kind }) => kind)} ${basis.how} ${basis.base} ${basis.cause}`;

export async function followAdvice(world, pick) {
  await world.clock.pass();
  const reds = world.runs.filter((run) => run.decision?.status === 'fail' && matters(world, run));
  let run = reds.at(-1 - (pick % reds.length));
  if (!run || world.git.refusal) return false;
  const tried = new Set();
  // One run can fail for several reasons, and a remedy is about one of them.
  while (run.decision.status === 'fail') {
    const { remedies } = run.decision;
    const remedy = remedies[pick % remedies.length];
    const attempt = `${remedy.action} ${complaintOf(run.decision)}`;
    if (tried.has(attempt) || tried.size > 6)
      throw new Violation('advice', `${remedy.action} did not help run ${run.id}`);
    tried.add(attempt);
    world.tell(`following the advice of run ${run.id}: ${remedy.action}`);
    world.count('remedy', remedy.action);
    run = await REMEDIES[remedy.action](world, run, remedy);
    await world.clock.pass();
  }
  return true;
}
