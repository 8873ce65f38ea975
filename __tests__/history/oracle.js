// Says of each verdict whether it keeps the promises, from what the world knows to be true.
import { lineOf } from './git.js';
import { barOf, changeOf, exceeds, faultsOf } from './truth.js';

export class Violation extends Error {
  constructor(promise, message) {
    super(`Broken promise (${promise}): ${message}`);
    this.promise = promise;
  }
}

/** Releases and repeats look again at a commit. They bring nothing new. */
const isChange = ({ trigger }) => trigger.kind !== 'release' && trigger.kind !== 'repeat';
const resultsOf = (world, commit) => world.runs.filter((run) => run.head === commit && run.judged && isChange(run));
const isRecorded = (commit) => commit.recordedOn !== undefined;
const isOn = (commit, branch) => commit?.recordedOn?.has(`refs/heads/${branch}`);
const sameState = (a, b) => JSON.stringify(a.state) === JSON.stringify(b.state);
const settingsOf = ({ state }) => JSON.stringify([state.settings, state.file?.path, state.hasPaths]);
const editsWorkflow = (a, b) => settingsOf(a) !== settingsOf(b);
/** Everything that a result depends on. A baseline file is only what it is compared with. */
const sameModel = (a, b) =>
  !editsWorkflow(a, b) && ['level', 'added', 'removed', 'relabelled'].every((key) => a.state[key] === b.state[key]);

/** A pull request's run tests a merge, which is known to stand for its head if the base brought nothing new. */
function standsForHead(world, { pull, head, base }) {
  const held = world.git.ancestors(base).find((commit) => world.git.ancestors(head).includes(commit));
  const isOnlyKind = world.runs.every((run) => run.tested !== head);
  return (
    pull.state === 'open' &&
    isOnlyKind &&
    (held === base || (isRecorded(held) && isRecorded(base) && sameState(held, base)))
  );
}

/** Whether a run can get at what a commit's own model scored. Pushes and releases look only in the store. */
function hasResult(world, { pull, tested }, commit) {
  const nearest = pull && tested.state.hasPaths && lineOf(commit).find(isRecorded);
  if (nearest && sameModel(nearest, commit)) return true;
  const isReadable = (run) => run.upload && (run.event !== 'pull_request' || standsForHead(world, run));
  return isRecorded(commit) || (pull !== undefined && !world.setup.blind && resultsOf(world, commit).some(isReadable));
}

function followsUnfinishedRelease({ trigger }, base) {
  return trigger.kind === 'release' && ![...(base.recordedOn ?? [])].some((ref) => ref.startsWith('refs/tags/'));
}

/** The only cases in which a change that is worse than its base may be green without being accepted. */
export const EXEMPTIONS = {
  'nothing is recorded yet': ({ world, run, decision, isKnown }) =>
    decision.status === 'no-baseline' &&
    !isKnown &&
    ![...world.git.commits.values()].some((commit) => isOn(commit, 'main') || isOn(commit, run.baseBranch)),
  'the workflow did not run on the base': ({ world, run, base, isClear }) => {
    const ran = lineOf(base).find(
      (commit) => isRecorded(commit) || world.runs.some((other) => other.head === commit && isChange(other)),
    );
    // Settings that were edited unseen are not this change's doing.
    const isOwn = (fault) => fault !== 'settings' || editsWorkflow(run.tested, base);
    return (
      run.pull && !run.tested.state.hasPaths && ran && ran !== base && isClear(faultsAgainst(run, ran).filter(isOwn))
    );
  },
  'the base was better than its neighbours': ({ world, run, decision, base, isKnown }) => {
    const holdsAgainst = (commit) => !faultsOf(run.tested.state, barOf(commit.state)).includes('drop');
    const isLater = (commit) => commit.order > base.order && hasResult(world, run, commit) && commit !== run.tested;
    return (
      decision.basis.how === 'neighbours' &&
      !isKnown &&
      holdsAgainst(world.git.commits.get(decision.basis.commit)) &&
      [...world.git.commits.values()].filter(isLater).some(holdsAgainst)
    );
  },
  "the base's settings are unknown": ({ run, base, isKnown, isClear }) =>
    run.tested.state.file?.holds === 'labels' &&
    !isKnown &&
    editsWorkflow(run.tested, base) &&
    isClear(faultsOf(run.tested.state, barOf({ ...base.state, settings: run.tested.state.settings }, true))),
  'the last release has no result': ({ run, base }) => followsUnfinishedRelease(run, base),
};

/** What is wrong under the change's own settings, and as `settings` what is wrong only under its base's. */
function faultsAgainst({ tested, trigger, branch, before = tested.parents[0] }, base) {
  const { state } = tested;
  const bar = barOf(base.state, state.file && state.file.path === base.state.file.path);
  const own = faultsOf(state, bar);
  if (trigger.kind === 'release') return own.filter((fault) => fault !== 'test-set');
  // What reached main before this push has had its own review, even if its run gave no result.
  if (trigger.kind === 'repeat' || !editsWorkflow(tested, branch === 'main' ? before : base)) return own;
  return faultsOf(state, bar, base.state.settings).some((fault) => !own.includes(fault)) ? [...own, 'settings'] : own;
}

const judgedAhead = ({ ahead }) => (ahead?.decision?.status === 'skipped' ? judgedAhead(ahead) : ahead);

/** The commit that the run must be no worse than. */
function baseOf(world, run) {
  const { trigger, tested, before, branch } = run;
  if (trigger.kind === 'release') {
    const hasFailed = (tag) => world.failedTags?.has(tag);
    const earlier = [...world.git.tags].filter(([tag, { order }]) => order < tested.order && !hasFailed(tag));
    return earlier.at(-1)?.[1];
  }
  if (trigger.kind === 'repeat') return tested.state.file ? tested : lineOf(tested).find(isRecorded);
  if (trigger.kind !== 'push') {
    const ahead = judgedAhead(run);
    return ahead?.decision?.status === 'fail' && hasResult(world, run, ahead.tested) ? baseOf(world, ahead) : run.base;
  }
  if (branch !== 'main' && isOn(tested, 'main')) return tested;
  const line = lineOf(before ?? tested).filter((commit) => commit !== tested);
  const nearest = line.find(isRecorded);
  // Where the file has moved, the store stands in for it.
  const { file } = tested.state;
  if (file && (!nearest || file.path === line[0].state.file.path)) return line[0];
  if (branch === 'main' || isOn(nearest, branch)) return nearest;
  // A side branch answers only for what it adds to the main branch that it holds.
  const held = world.git.ancestors(tested).find((commit) => isOn(commit, 'main'));
  return held?.order > (nearest?.order ?? -1) ? held : nearest;
}

/** The pull requests whose labels speak for a run. */
function pullsOf(world, run, base) {
  if (run.pull) return [run.pull];
  if (!isChange(run)) return [];
  const known = base ? world.git.ancestors(base) : [];
  const gained = world.git.ancestors(run.tested).filter((commit) => !known.includes(commit));
  return world.pulls.filter(
    ({ landed, head }) => head === run.tested || landed?.some((commit) => gained.includes(commit)),
  );
}

function isAccepted(run, pulls, faults) {
  if (faults.includes('floor')) return false;
  const names = pulls.flatMap(({ labels, head }) =>
    [...labels].filter(([, label]) => label.head === head).map(([name]) => name.toLowerCase()),
  );
  const has = (label) => names.includes(label) || names.includes(`${label}:model`);
  return (
    run.accept || has('accept-regression') || (has('accept-test-set') && faults.every((fault) => fault === 'test-set'))
  );
}

/** How far the run is below the best of the unbroken line of passes that leads to it. */
function driftOf({ tested, baseBranch, branch }, base) {
  const stepOf = (commit, parent) => changeOf(commit.state, barOf(parent.state)).delta;
  const isOnLine = (commit) => isOn(commit, baseBranch ?? branch) || commit?.recordedOn?.has('queue');
  let sum = stepOf(tested, base);
  if (!exceeds(-sum, 0) || !isOnLine(base)) return 0;
  let drift = -sum;
  for (
    let commit = base;
    commit.passedAgainst && commit.passedAgainst === commit.parents[0] && isOnLine(commit.parents[0]);
    commit = commit.parents[0]
  ) {
    sum += stepOf(commit, commit.parents[0]);
    drift = Math.max(drift, -sum);
  }
  return drift;
}

/** No worse by any reading: nothing on its line has fallen, or it does not fall itself. */
function isHarmless(run, base) {
  const { state } = run.tested;
  const falls = (a, b, settings) => exceeds(-changeOf(a, barOf(b), settings).delta, 0);
  if (state.file) return state.file.path === base.state.file.path;
  if (run.trigger.kind === 'release') return !changeOf(state, barOf(base.state)).hidesRows || isOn(run.tested, 'main');
  if (!falls(state, base.state) && !falls(state, base.state, base.state.settings)) return true;
  return !editsWorkflow(run.tested, base) && lineOf(base).every((commit) => sameState(commit, base));
}

function check(world, run, decision, base, isKnown) {
  const { status } = decision;
  const fail = (promise, message) => {
    throw new Violation(promise, `run ${run.id} is ${status}, ${message}`);
  };
  if (status === 'fail' && decision.remedies.length === 0) fail('way out', 'and gives no advice');
  if (!base) return;
  const { state } = run.tested;
  const faults = faultsAgainst(run, base);
  const { tolerance } = state.settings;
  if (tolerance > 0 && !state.file && run.trigger.kind !== 'release' && exceeds(driftOf(run, base), 2 * tolerance))
    faults.push('drift');
  const pulls = pullsOf(world, run, base);
  const where = `against ${base.sha.slice(0, 5)}`;
  if (status === 'accepted' && !isAccepted(run, pulls, [])) fail('no false green', 'but no one accepted it');

  const isClear = (some) => some.length === 0 || isAccepted(run, pulls, some);
  if (!isClear(faults)) {
    world.count('had to be', faults.join() === 'drift' ? 'red for drift' : 'red');
    if (status === 'fail') return;
    const exemption = Object.keys(EXEMPTIONS).find((name) =>
      EXEMPTIONS[name]({ world, run, decision, base, isKnown, isClear }),
    );
    if (!exemption) fail('no false green', `but has the faults ${faults} ${where}`);
    world.count('exemption', exemption);
  } else if (isKnown && !followsUnfinishedRelease(run, base) && (judgedAhead(run)?.state ?? 'succeeded') !== 'failed') {
    const isWaved =
      run.trigger.kind === 'push' &&
      isAccepted(
        run,
        pulls.filter(({ landed, baseBranch }) => baseBranch === run.branch && landed?.includes(run.tested)),
        ['drop'],
      );
    if (!isWaved && (faults.length > 0 || !isHarmless(run, base))) return;
    world.count('had to be', 'green');
    if (status === 'fail') fail('fair red', `but is ${isWaved ? 'accepted' : 'harmless'} ${where}`);
  }
}

/** The ref under which a run must become a baseline, if any. */
function refToRecord(world, run, status, base) {
  const { trigger, branch, tested, ref } = run;
  if (trigger.kind === 'pull-request' || world.git.refusal) return undefined;
  if (trigger.kind === 'repeat') return trigger.isProtected && status !== 'fail' ? ref : undefined;
  if (trigger.kind !== 'push') return status === 'fail' ? undefined : trigger.kind === 'release' ? ref : 'queue';
  if (branch === 'main') return ref;
  const merged = pullsOf(world, run, base).filter(({ landed }) => landed);
  const isMerge = world.pulls.some(({ landed, baseBranch }) => baseBranch === branch && landed?.includes(tested));
  const stands = status === 'accepted' ? isAccepted(run, merged, []) : status !== 'fail';
  return trigger.isProtected && (isMerge || stands) ? ref : undefined;
}

/** For a run whose plan left the model out. Call what it returns with whether the gate step skips it too. */
export function watchSkip(world, run) {
  const { tested } = run;
  const nearest = () => lineOf(tested).slice(1).find(isRecorded);
  return (isSkipped) => {
    const fail = (promise, message) => {
      throw new Violation(promise, `run ${run.id} ${message}`);
    };
    world.tell(`run ${run.id}: ${isSkipped ? 'skipped' : 'needed after all'}`);
    if (!isChange(run) || !tested.state.hasPaths) fail('no false skip', 'was not planned, but must always be');
    if (!isSkipped) {
      // Only a change and its revert that are both under way can do this, and a re-run clears it.
      if (run.pull || sameModel(nearest(), tested)) fail('fair red', 'lacks predictions that its plan did not ask for');
      world.count('skip', 'overtaken by a record');
      return false;
    }
    const base = run.pull ? run.base : nearest();
    if (!base || !sameModel(base, tested)) fail('no false skip', 'is skipped, but changes the model');
    world.count('verdict', 'skipped');
    run.decision = { status: 'skipped' };
    return true;
  };
}

/** Call as the gate step starts, and call what it returns with the decision. */
export function watch(world, run) {
  // Only pull requests and queue entries wait for what happens meanwhile.
  const baseAtStart = baseOf(world, run);
  const wasKnown = baseAtStart && hasResult(world, run, baseAtStart);
  return (decision) => {
    const { status, basis, gates, remedies } = decision;
    const failed = gates.filter(({ passed }) => !passed).map(({ kind }) => kind);
    const source = [basis.how, basis.commit?.slice(0, 5), basis.cause].filter(Boolean).join(' ');
    world.tell(
      `run ${run.id}: ${status} [${failed}], baseline ${source}, advice [${remedies.map(({ action }) => action)}]`,
    );
    world.count('verdict', status);
    if (world.setup.plans && run.pull && run.tested.state.hasPaths && sameModel(run.tested, run.base))
      throw new Violation('fair red', `run ${run.id} had to train for a change that leaves the model alone`);
    world.count('baseline', basis.how);
    for (const kind of failed) world.count('failed gate', kind);

    const base = run.pull ? baseOf(world, run) : baseAtStart;
    check(world, run, decision, base, run.pull ? hasResult(world, run, base) : wasKnown);
    Object.assign(run, { decision, judged: true });
    const { tested, trigger } = run;
    const ref = refToRecord(world, run, status, base);
    if (trigger.kind === 'release' && !world.git.refusal)
      (world.failedTags ??= new Set())[status === 'fail' ? 'add' : 'delete'](trigger.tag);
    if (!ref) return;
    if (isChange(run))
      tested.passedAgainst = status === 'pass' && (!isRecorded(tested) || tested.passedAgainst === base) ? base : null;
    (tested.recordedOn ??= new Set()).add(ref);
  };
}
