import { afterEach } from '@jest/globals';
import { digits } from './folders.js';
import { startRepository } from './github.js';

export const [GOOD, BAD] = [digits('logistic'), digits('tree')];

const open = [];
afterEach(() => Promise.all(open.splice(0).map((repo) => repo.close())));

export async function emptyRepository(options = {}) {
  open.push(await startRepository(options));
  return open.at(-1);
}

/** A repository whose main has the good model as its baseline. */
export async function recordedRepository(options = {}) {
  const repo = await emptyRepository(options);
  const { status, log } = await repo.run(await repo.push(), GOOD);
  if (status !== 'no-baseline') throw new Error(log);
  return repo;
}

/** The same, with a pull request open. */
export async function pullRequest(options = {}) {
  const repo = await recordedRepository(options);
  const pull = await repo.openPull(options);
  return { repo, pull, event: await repo.pullEvent(pull) };
}

export const short = (sha) => sha.slice(0, 7);

/** Predictions for 400 rows, half of them `nine`, with this many errors. An even number gives an F1 of 1 − errors / 400. */
export function withErrors(errors, rows = 400) {
  const label = (isNine) => (isNine ? 'nine' : 'other');
  const line = (_, at) => `row-${at},${label(at % 2 === 0)},${label((at % 2 === 0) !== at < errors)}\n`;
  return `id,y_true,y_pred\n${Array.from({ length: rows }, line).join('')}`;
}

export const failedGates = ({ report }) => report.gates.filter(({ passed }) => !passed).map(({ kind }) => kind);
export const remediesOf = ({ report }) => report.remedies.map(({ action }) => action);
