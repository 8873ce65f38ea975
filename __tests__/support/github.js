// A GitHub on loopback: the emulator, our layer in front of it, and repositories to play histories in.
import { once } from 'node:events';
import { createServer } from 'node:net';
import { createEmulator } from 'emulate';
import { addJob, latestJobs, startAttempt, STATES, WORKFLOW } from './layer-runs.js';
import { addArtifact } from './layer-uploads.js';
import { freshState, OWNER_TOKEN, startLayer } from './layer.js';
import { runAction } from './runner.js';
import { zip } from './zip.js';

export const STORE = 'f1-gate-baselines';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

class Repository {
  name = 'acme/models';
  state = freshState(() => this.now());
  /** Inputs that every run gets. */
  inputs = { predictions: 'predictions.csv', 'positive-class': 'nine' };
  #runs = 100;
  #clock = Date.parse('2026-01-01T00:00:00Z');

  constructor(emulator, isPrivate) {
    this.emulator = emulator;
    this.state.about = { private: isPrivate, default_branch: 'main' };
  }

  /** Straight to the emulator, as the owner. */
  async api(method, route, body) {
    const headers = { authorization: `token ${OWNER_TOKEN}`, 'content-type': 'application/json' };
    const response = await fetch(`${this.emulator}/repos/${this.name}${route}`, {
      method,
      headers,
      body: JSON.stringify(body),
    });
    if (response.status === 404 && method === 'GET') return undefined;
    if (!response.ok) throw new Error(`${method} ${route}: ${await response.text()}`);
    return response.json();
  }

  /** Each call is five minutes later. */
  now() {
    return new Date((this.#clock += 300_000)).toISOString();
  }

  async tip(branch = 'main') {
    return (await this.api('GET', `/git/ref/heads/${branch}`))?.object.sha;
  }

  async setRef(ref, sha) {
    if (await this.api('GET', `/git/ref/${ref}`)) await this.api('PATCH', `/git/refs/${ref}`, { sha, force: true });
    else await this.api('POST', '/git/refs', { ref: `refs/${ref}`, sha });
  }

  async createCommit(parents, { files = {}, date = this.now(), treeOf = parents[0] } = {}) {
    let tree = treeOf && (await this.api('GET', `/git/commits/${treeOf}`)).tree.sha;
    const entries = Object.entries(files).map(([path, content]) => ({ path, mode: '100644', type: 'blob', content }));
    if (entries.length > 0) tree = (await this.api('POST', '/git/trees', { base_tree: tree, tree: entries })).sha;
    return (
      await this.api('POST', '/git/commits', { message: `Change at ${this.now()}`, tree, parents, author: { date } })
    ).sha;
  }

  event(name, sha, ref, payload = {}) {
    const createdAt = new Date(this.#clock).toISOString();
    return {
      name,
      sha,
      ref,
      createdAt,
      run: ++this.#runs,
      payload: { repository: { ...this.state.about }, ...payload },
    };
  }

  /** Lists the event's run in one of `STATES`. Until then, the workflow did not run. `event.workflow` names another one. */
  setRun(event, state, fields = {}) {
    const head = event.payload.pull_request?.head;
    const listed = this.state.runs.find(({ id }) => id === event.run);
    const run = listed ?? {
      id: event.run,
      event: event.name,
      path: event.workflow ?? WORKFLOW,
      head_sha: head?.sha ?? event.sha,
      head_branch: head?.ref ?? event.ref.replace(/^refs\/\w+\//, ''),
      repository: { id: 1 },
      head_repository: head?.repo ?? { id: 1 },
      created_at: event.createdAt,
      run_attempt: 1,
    };
    if (!listed) this.state.runs.push(run);
    return Object.assign(run, STATES[state], fields);
  }

  /** Sets a job of the run's latest attempt. The run then stands as its jobs do. */
  setJob(event, name, state, log = '') {
    const run = this.setRun(event, 'running');
    const job = latestJobs(this.state, run).find((item) => item.name === name) ?? addJob(this.state, run, { name });
    Object.assign(job, STATES[state], { log });
    const jobs = latestJobs(this.state, run);
    if (jobs.every(({ status }) => status === 'completed'))
      this.setRun(event, jobs.some(({ conclusion }) => conclusion === 'failure') ? 'failed' : 'succeeded');
  }

  /** Starts the run's next attempt, as a person would. Returns the event, to run again. */
  rerun(event) {
    startAttempt(this.state, this.setRun(event, 'queued'), []);
    return event;
  }

  /** Adds a commit to a branch, and returns the push event. `onto` makes it a force push. */
  async push({ branch = 'main', onto, ...options } = {}) {
    const before = await this.tip(branch);
    const sha = await this.createCommit([onto ?? before ?? (await this.tip())], options);
    await this.setRef(`heads/${branch}`, sha);
    return this.event('push', sha, `refs/heads/${branch}`, { before: before ?? '0'.repeat(40) });
  }

  async tag(name, sha) {
    const commit = sha ?? (await this.tip());
    await this.setRef(`tags/${name}`, commit);
    return this.event('push', commit, `refs/tags/${name}`, { before: '0'.repeat(40) });
  }

  async openPull({ branch = `change-${++this.#runs}`, fork = false, files, base = 'main' } = {}) {
    const { sha } = await this.push({ branch, files, onto: (await this.tip(branch)) ?? (await this.tip(base)) });
    const { number } = await this.api('POST', '/pulls', { title: 'A change', head: branch, base });
    const owner = fork ? 'fork-owner' : 'acme';
    const head = { sha, ref: branch, label: `${owner}:${branch}`, repo: { id: fork ? 2 : 1, owner: { login: owner } } };
    const pull = {
      number,
      head,
      base: { ref: base, sha: await this.tip(base), repo: { id: 1 } },
      state: 'open',
      merged_at: null,
      labels: [],
      events: [],
      created_at: this.now(),
    };
    this.state.pulls.set(number, pull);
    return pull;
  }

  /** The event of a pull request, on a test merge into its base as that is now. Its run is queued. */
  async pullEvent(pull, action = 'opened') {
    const sha = await this.createCommit([await this.tip(pull.base.ref), pull.head.sha], { treeOf: pull.head.sha });
    const time = this.now();
    const payload = { action, pull_request: { ...structuredClone(pull), updated_at: time } };
    const event = this.event('pull_request', sha, `refs/pull/${pull.number}/merge`, payload);
    this.setRun(event, 'queued');
    return event;
  }

  async pushTo(pull, options) {
    pull.head.sha = (await this.push({ branch: pull.head.ref, ...options })).sha;
    return this.pullEvent(pull, 'synchronize');
  }

  label(pull, name = 'accept-regression') {
    pull.labels = [...pull.labels.filter((label) => label.name !== name), { name }];
    pull.events.push({ event: 'labeled', label: { name }, created_at: this.now() });
  }

  async merge(pull, options) {
    const event = await this.push({ branch: pull.base.ref, treeOf: pull.head.sha, ...options });
    Object.assign(pull, { state: 'closed', mergedAs: event.sha, merged_at: this.now() });
    return event;
  }

  /** Queues a pull request on main, or behind the entry whose event is `ahead`. */
  async enqueue(pull, ahead) {
    const base = ahead?.sha ?? (await this.tip());
    const sha = await this.createCommit([base]);
    const ref = `heads/gh-readonly-queue/main/pr-${pull.number}-${base}`;
    await this.setRef(ref, sha);
    const group = {
      base_sha: base,
      base_ref: 'refs/heads/main',
      head_ref: `refs/${ref}`,
      head_commit: { timestamp: this.now() },
    };
    return this.event('merge_group', sha, `refs/${ref}`, { merge_group: group });
  }

  upload(event, name, files, extra = {}) {
    addArtifact(this.state, event.run, name, Buffer.isBuffer(files) ? files : zip(files), extra);
  }

  /** Runs the action as a job of the event's run. `predictions` is the text of predictions.csv, or all the files of the workspace. */
  async run(event, predictions = {}, inputs = {}, { job = 'gate', env, ...more } = {}) {
    const files = typeof predictions === 'string' ? { 'predictions.csv': predictions } : predictions;
    this.setJob(event, job, 'running');
    const outcome = await runAction({
      apiUrl: this.apiUrl,
      repository: this.name,
      event,
      files,
      inputs: { ...this.inputs, ...inputs },
      env: { GITHUB_RUN_ATTEMPT: String(this.setRun(event, 'running').run_attempt), ...env },
      ...more,
    });
    this.setJob(event, job, outcome.exit === 0 ? 'succeeded' : 'failed', outcome.log);
    return outcome;
  }

  fail(on, act, times = Infinity) {
    this.state.faults.push({ on, act, times });
  }

  async comments(pull) {
    const pageOf = (number) => this.api('GET', `/issues/${pull.number}/comments?per_page=100&page=${number}`);
    return [...(await pageOf(1)), ...(await pageOf(2))];
  }

  /** The files of the baseline branch, by path. */
  async stored() {
    return this.filesAt(await this.tip(STORE));
  }

  async filesAt(tip) {
    const blobs = tip
      ? (await this.api('GET', `/git/trees/${tip}?recursive=1`)).tree.filter(({ type }) => type === 'blob')
      : [];
    const read = async ({ path, sha }) => [
      path,
      Buffer.from((await this.api('GET', `/git/blobs/${sha}`)).content, 'base64'),
    ];
    return Object.fromEntries(await Promise.all(blobs.map(read)));
  }

  async recorded(name = 'model') {
    const index = (await this.stored())[`${name}.json`];
    return index ? JSON.parse(index).entries : [];
  }
}

/** A new GitHub with one repository. Close it when done. */
export async function startRepository({ isPrivate = true } = {}) {
  const seed = {
    tokens: { [OWNER_TOKEN]: { login: 'acme', scopes: ['repo'] } },
    github: { users: [{ login: 'acme' }], repos: [{ owner: 'acme', name: 'models', auto_init: true }] },
  };
  const port = await freePort();
  const emulator = await createEmulator({ service: 'github', port, seed });
  const repository = new Repository(`http://127.0.0.1:${port}`, isPrivate);
  const layer = await startLayer(repository.emulator, repository.state);
  repository.apiUrl = layer.url;
  repository.close = () => Promise.all([layer.close(), emulator.close()]);
  return repository;
}
