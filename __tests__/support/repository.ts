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
