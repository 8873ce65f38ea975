// Plays a workflow file on the test GitHub: its jobs, conditions, matrix, permissions, uploads and f1-gate steps.
import { runInNewContext } from 'node:vm';
import picomatch from 'picomatch';

/** The expressions in our examples are JavaScript too. */
function evaluate(template, context) {
  const run = (expression) => runInNewContext(expression, { ...context, fromJSON: JSON.parse, cancelled: () => false });
  const whole = /^\$\{\{([^}]*)\}\}$/.exec(template);
  return whole ? run(whole[1]) : String(template).replace(/\$\{\{(.*?)\}\}/g, (_, expression) => run(expression));
}

const evaluateAll = (record = {}, context) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, evaluate(value, context)]));

function holds(condition, succeeded, context) {
  if (condition === undefined) return succeeded;
  return (succeeded || condition.includes('cancelled()')) && evaluate(condition, context);
}

async function playJob(repo, event, id, job, context, shell) {
  const state = { result: 'success', steps: {} };
  let files = {};
  repo.state.permissions = job.permissions;
  for (const step of job.steps) {
    const now = { ...context, steps: state.steps };
    if (!holds(step.if, state.result === 'success', now)) continue;
    const inputs = evaluateAll(step.with, now);
    if (step.uses?.includes('/f1-gate@')) {
      state.action = state.steps[step.id] = await repo.run(event, files, inputs, { job: id });
      if (state.action.exit !== 0) state.result = 'failure';
    } else if (step.uses?.startsWith('actions/upload-artifact@')) {
      const chosen = Object.entries(files).filter(([name]) => picomatch.isMatch(name, inputs.path));
      repo.upload(event, inputs.name, Object.fromEntries(chosen));
    } else if (step.run) {
      const env = evaluateAll(job.env, now);
      const written = step.run === 'exit 1' ? null : shell(step.run.replace(/\$(\w+)/g, (_, name) => env[name]));
      if (written === null) state.result = 'failure';
      files = { ...files, ...written };
    }
  }
  return { ...state, outputs: state.result === 'success' ? evaluateAll(job.outputs, { steps: state.steps }) : {} };
}

/** `shell` stands for a `run` step. It returns the files that the command writes, or null if that fails. */
export async function playWorkflow(repo, event, { jobs }, shell) {
  const needs = {};
  for (const [id, job] of Object.entries(jobs)) {
    needs[id] = { result: 'skipped', outputs: {} };
    const succeeded = [job.needs ?? []].flat().every((other) => needs[other].result === 'success');
    if (!holds(job.if, succeeded, { needs })) continue;
    const [[key, values] = ['', ['']]] = Object.entries(evaluateAll(job.strategy?.matrix, { needs }));
    if (values.length === 0) throw new Error(`The matrix of ${id} is empty.`);
    for (const value of values) {
      const leg = await playJob(repo, event, id, job, { needs, matrix: { [key]: value } }, shell);
      if (needs[id].result !== 'failure') needs[id] = leg;
    }
  }
  return needs;
}
