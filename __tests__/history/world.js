// A repository on GitHub as its users see it: branches, pull requests, a merge queue, tags and runs.
import { Clock, MINUTE, SECOND } from './clock.js';
import { Git } from './git.js';
import { jobOf, runGate } from './job.js';
import { watch, watchSkip } from './oracle.js';
import { stateOf, trackedFilesOf } from './project.js';

/** How long a run takes to reach the gate step, and how it ends if it never does. */
export const FATES = {
  usual: { takes: 3 * MINUTE },
  instant: { takes: 2 * SECOND },
  slow: { takes: 9 * MINUTE },
  'very-slow': { takes: 40 * MINUTE },
  cancelled: { takes: 2 * MINUTE, ends: 'cancelled' },
  crashed: { takes: MINUTE, ends: 'failed' },
};
const LINK_DELAY = 6 * SECOND;

export class World {
  clock = new Clock();
  git = new Git(this.clock);
  runs = [];
  pulls = [];
  queue = [];
  story = [];

  constructor(product, setup, count, gate = runGate) {
    Object.assign(this, { product, setup: { ...setup }, count, gate, began: this.clock.now });
    this.git.branches.set('main', this.commit([], []));
  }

  tell(text) {
    this.story.push(`${((this.clock.now - this.began) / MINUTE).toFixed(1).padStart(7)} min  ${text}`);
  }

  tip(branch) {
    return this.git.branches.get(branch);
  }

  commit(parents, edits) {
    const state = stateOf(this.setup, edits);
    return this.git.add(parents, {
      edits,
      state,
      contents: () => ({ ...trackedFilesOf(state), 'docs/notes.md': String(edits.length) }),
    });
  }

  edited(parent, name = 'nothing') {
    return this.commit([parent], [...parent.edits, { name }]);
  }

  merged(base, head, parents = [base, head]) {
    return this.commit(parents, [...new Set([...base.edits, ...head.edits])]);
  }

  isProtected(branch) {
    return branch === 'main' || this.setup.protects === 'all' || this.setup.protects === branch;
  }

  startRun(details, fate) {
    const run = {
      id: this.runs.length + 1,
      attempt: 0,
      createdAt: this.clock.date(),
      head: details.tested,
      ...details,
    };
    this.runs.push(run);
    return this.attempt(run, fate);
  }

  attempt(run, fate = 'usual') {
    const { takes, ends } = FATES[fate];
    const attempt = ++run.attempt;
    Object.assign(run, { state: 'running', decision: undefined, training: true });
    this.tell(`run ${run.id} starts (${fate}): ${run.event} on ${run.branch} at ${describe(run.tested)}`);
    const isPlanned = !this.setup.plans || this.product.isNeeded(jobOf(this, run));
    this.clock.start(takes, async () => {
      if (run.attempt !== attempt || run.state !== 'running') return;
      run.training = false;
      run.state = ends ?? ((await this.gateStep(run, await isPlanned)) ? 'succeeded' : 'failed');
      if (run.event === 'merge_group') this.clock.after(MINUTE, () => this.advanceQueue());
    });
    return run;
  }

  async gateStep(run, hasPredictions) {
    if (hasPredictions) return this.gate(this, run, watch(this, run));
    const skipped = watchSkip(this, run);
    return skipped(!(await this.product.isNeeded(jobOf(this, run))));
  }

  cancel(run) {
    if (run.state !== 'running' || !run.training) return;
    run.state = 'cancelled';
    this.tell(`run ${run.id} is cancelled`);
  }

  /** Moves a branch. Returns the push's run, if the workflow has one. */
  push(branch, commit, { fate, skipCi } = {}) {
    const before = this.tip(branch);
    this.git.branches.set(branch, commit);
    this.tell(`${branch} moves to ${describe(commit)}${skipCi ? ' [skip ci]' : ''}`);
    const pull = this.pulls.find((open) => open.state === 'open' && open.branch === branch);
    if (pull) {
      Object.assign(pull, { head: commit, commits: [...pull.commits, commit] });
      this.leaveQueue(pull);
      if (!skipCi) this.test(pull, fate, this.clock.date());
    }
    if (branch === 'main' && this.queue.length > 0 && this.queue[0].base !== commit) this.rebuildQueue(0);
    const { runsOn = [], cancelsInProgress } = this.setup;
    if (skipCi || !['main', ...runsOn].some((name) => name === branch || name === '**')) return undefined;
    if (cancelsInProgress)
      for (const run of this.runs) if (run.event === 'push' && run.branch === branch) this.cancel(run);
    const trigger = { kind: 'push', before: before?.sha, isProtected: this.isProtected(branch) };
    return this.startRun({ event: 'push', branch, ref: `refs/heads/${branch}`, tested: commit, before, trigger }, fate);
  }

  open(baseBranch, edit, fate, from = this.tip(baseBranch)) {
    const number = this.pulls.length + 1;
    const [branch, head] = [`change-${number}`, this.edited(from, edit)];
    this.push(branch, head, { fate });
    const pull = { number, branch, baseBranch, head, commits: [head], state: 'open', labels: new Map() };
    this.pulls.push(pull);
    this.tell(`#${number} is opened from ${branch} into ${baseBranch}`);
    return this.test(pull, fate);
  }

  test(pull, fate, pushedAt) {
    const { number, head, branch, baseBranch } = pull;
    const base = this.tip(baseBranch);
    const trigger = {
      kind: 'pull-request',
      pull: { number, head: head.sha, baseRef: `refs/heads/${baseBranch}`, base: base.sha, pushedAt },
    };
    const tested = this.merged(base, head);
    pull.run = this.startRun(
      {
        event: 'pull_request',
        branch,
        ref: `refs/pull/${number}/merge`,
        tested,
        head,
        base,
        baseBranch,
        pull,
        trigger,
      },
      fate,
    );
    return pull.run;
  }

  update(pull, fate) {
    const base = this.tip(pull.baseBranch);
    if (this.git.ancestors(pull.head).includes(base)) return this.test(pull, fate);
    this.push(pull.branch, this.merged(base, pull.head, [pull.head, base]), { fate });
    return pull.run;
  }

  label(pull, name) {
    pull.labels.set(name, { head: pull.head, at: this.clock.date() });
    this.tell(`#${pull.number} gets the label ${name}`);
  }

  /** `landed` are the commits that the target gains, oldest first. */
  close(pull, landed) {
    Object.assign(pull, { state: 'merged', landed, linkedAt: this.clock.now + LINK_DELAY });
    this.tell(`#${pull.number} is merged`);
    for (const upper of this.pulls)
      if (upper.state === 'open' && upper.baseBranch === pull.branch) upper.baseBranch = pull.baseBranch;
  }

  merge(pull, method, fate) {
    const base = this.tip(pull.baseBranch);
    const landed = [];
    if (method === 'rebase')
      for (const edit of pull.head.edits.filter((own) => !base.edits.includes(own))) {
        const parent = landed.at(-1) ?? base;
        landed.push(this.commit([parent], [...parent.edits, edit]));
      }
    if (landed.length === 0) landed.push(this.merged(base, pull.head, method === 'merge' ? undefined : [base]));
    this.leaveQueue(pull);
    this.close(pull, landed);
    return this.push(pull.baseBranch, landed.at(-1), { fate });
  }

  enqueue(pull, fate) {
    const ahead = this.queue.at(-1);
    const base = ahead?.tested ?? this.tip('main');
    const branch = `gh-readonly-queue/main/pr-${pull.number}-${base.sha}`;
    const trigger = { kind: 'merge-queue', base: base.sha, baseRef: 'refs/heads/main', pull: pull.number };
    const tested = this.merged(base, pull.head, pull.number % 2 ? undefined : [base]);
    this.queue.push(
      this.startRun(
        {
          event: 'merge_group',
          branch,
          ref: `refs/heads/${branch}`,
          tested,
          base,
          baseBranch: 'main',
          pull,
          ahead,
          trigger,
        },
        fate,
      ),
    );
    return this.queue.at(-1);
  }

  /** The runs of the entries that are replaced go on, as they do on GitHub. */
  rebuildQueue(from, without) {
    for (const { pull } of this.queue.splice(from)) if (pull !== without) this.enqueue(pull);
  }

  leaveQueue(pull) {
    const at = this.queue.findIndex((entry) => entry.pull === pull);
    if (at >= 0) this.rebuildQueue(at, pull);
  }

  advanceQueue() {
    const passed = [];
    while (this.queue[0]?.state === 'succeeded') passed.push(this.queue.shift());
    for (const { pull, tested } of passed) this.close(pull, [tested]);
    if (passed.length > 0) this.push('main', passed.at(-1).tested);
    if (this.queue[0] && this.queue[0].state !== 'running') this.leaveQueue(this.queue[0].pull);
  }

  repeat(branch, { fate, accept }) {
    const event = accept ? 'workflow_dispatch' : 'schedule';
    const trigger = { kind: 'repeat', isProtected: this.isProtected(branch) };
    return this.startRun(
      { event, branch, ref: `refs/heads/${branch}`, tested: this.tip(branch), trigger, accept },
      fate,
    );
  }

  release(tag, { fate, accept } = {}) {
    const event = accept ? 'workflow_dispatch' : 'push';
    const trigger = { kind: 'release', tag };
    return this.startRun(
      { event, branch: tag, ref: `refs/tags/${tag}`, tested: this.git.tags.get(tag), trigger, accept },
      fate,
    );
  }
}

export function describe({ sha, parents, state: { level, added, removed, relabelled, settings, file, hasPaths } }) {
  const facts = { hasPaths, added, removed, relabelled, ...settings, [file?.path]: file?.level };
  const rest = Object.entries(facts).flatMap(([name, value]) => (value ? `, ${name} ${value}` : []));
  return `${sha.slice(0, 5)} (on ${parents[0]?.sha.slice(0, 5)}; finds ${level}${rest.join('')})`;
}
