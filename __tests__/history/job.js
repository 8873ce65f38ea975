// What the gate sees of a world: its CI and a job's files, which go through the real reader.
import { plain } from './git.js';
import { CONFIG, optionsOf, predictionsOf, trackedFilesOf, WORKFLOW } from './project.js';

/** `root` is the folder of the sources, or of a compiled copy. */
export async function loadProduct(root) {
  const product = {};
  for (const name of [
    'pipeline/baseline-file',
    'pipeline/decision-result',
    'pipeline/gate-run',
    'pipeline/record-decision',
    'pipeline/needed',
    'pipeline/tasks',
    'settings/parse',
    'settings/table',
    'snapshot/parts',
    'text/errors',
  ])
    Object.assign(product, await import(`${root}/${name}.js`));
  return product;
}

export function ciOf(world) {
  const { clock, git, pulls } = world;
  const runOf = (id) => (world.setup.blind ? undefined : world.runs.find((run) => run.id === id));
  return {
    async runs(workflow, filter) {
      if (world.setup.blind) return null;
      const all = world.runs.map(({ id, event, head, branch, createdAt, state }) => ({
        id,
        event,
        commit: head.sha,
        branch,
        createdAt,
        state,
      }));
      const fits = (run) => workflow === WORKFLOW && Object.entries(filter).every(([key, value]) => run[key] === value);
      return { runs: all.filter(fits).reverse(), hasMore: false };
    },
    workflowOf: async (id) => runOf(id) && WORKFLOW,
    uploadedSnapshot: async (id) => runOf(id)?.upload,
    async pullsOf(sha) {
      const commit = git.commits.get(sha);
      const isLinked = (pull) =>
        pull.commits.includes(commit) || (pull.landed?.includes(commit) && clock.now >= pull.linkedAt);
      return pulls
        .filter(isLinked)
        .map(({ number, head, baseBranch, state }) => ({ number, head: head.sha, baseBranch, state }));
    },
    async labels(number, matters) {
      const { labels, head } = pulls.find((pull) => pull.number === number);
      return [...labels]
        .filter(([name]) => matters(name))
        .map(([name, label]) => ({ name, lapsed: label.head !== head }));
    },
    tags: async (prefix) => [...git.tags.keys()].filter((name) => name.startsWith(prefix)),
    recentTags: async () => [...git.tags].map(([name, { sha }]) => ({ name, commit: sha })).reverse(),
    preReleases: async () => [],
    now: () => clock.now,
    sleep: (milliseconds) => clock.sleep(milliseconds),
  };
}

const readings = new Map();

/** Histories share most of their files, so each is read once. */
function read({ TASKS, baselineOf }, task, text, truth, settings) {
  const key = [task, text, truth, settings.threshold, settings.weightColumn, JSON.stringify(settings.where)].join('|');
  const inputOf = (name, content) => ({
    files: [{ name, path: name, size: content.length, content: Buffer.from(content) }],
    notes: [],
  });
  if (!readings.has(key)) {
    const truthInput = truth === undefined ? null : inputOf('truth.csv', truth);
    const counted = TASKS[task]({ input: inputOf(`${task}.csv`, text), truthInput, settings });
    readings.set(key, task === 'baseline' ? counted.then((own) => baselineOf(own, settings)) : counted);
  }
  return readings.get(key);
}

function filesOf({ product, git }, state) {
  const workspace = trackedFilesOf(state);
  const textOf = async ([{ sha }]) => String(await git.blob(sha));
  return {
    candidate: (settings) => read(product, 'candidate', predictionsOf(state), workspace['truth.csv'], settings),
    async baseline(settings, tracked) {
      const text = tracked ? await textOf(tracked.files) : workspace[settings.baseline];
      if (text === undefined) throw new product.UserError('no-file', 'The baseline is not in the workspace.');
      const truth = tracked?.truth ? await textOf(tracked.truth) : workspace['truth.csv'];
      return read(product, 'baseline', text, truth, settings);
    },
    pathInRepository: (pattern) => pattern,
  };
}

export function jobOf(world, run) {
  const { product, setup } = world;
  const { trigger, ref, tested, id, attempt, accept } = run;
  return {
    repository: world.git,
    ci: ciOf(world),
    files: filesOf(world, tested.state),
    event: {
      trigger,
      ref,
      defaultRef: 'refs/heads/main',
      isPrivate: true,
      commit: plain(tested),
      run: { id, attempt, job: 'gate' },
      workflow: WORKFLOW,
    },
    settings: product.parseSettings(optionsOf(tested.state)),
    inputs: product.parseTable(product.ACTION_SETTINGS, { upload: !setup.noUploads, accept }),
    configFile: CONFIG,
    warn: () => undefined,
  };
}

/** The gate step as the action runs it. `judged` is called between deciding and recording. */
export async function runGate(world, run, judged) {
  const { decide, recordEndings, joinParts, UserError } = world.product;
  const job = jobOf(world, run);
  const decision = await decide(job);
  judged(decision);
  if (job.inputs.upload) run.upload = joinParts(decision.snapshot);
  try {
    const [recording] = await recordEndings([{ job, decision }]);
    if (recording.fault !== undefined) throw recording.fault;
    run.decision = recording.decision;
    return decision.status !== 'fail';
  } catch (error) {
    if (!(error instanceof UserError && world.git.refusal)) throw error;
    await recordEndings([{ job, decision: null }]);
    return false;
  }
}
