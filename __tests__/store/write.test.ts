import { expect, test } from '@jest/globals';
import { restRepository } from '../../src/github/repository.js';
import { STORE_PAGES } from '../../src/report/store-pages.js';
import { openStore } from '../../src/store/read.js';
import { noteTagOutcome } from '../../src/store/record.js';
import { retry } from '../../src/store/retry.js';
import { updateStore } from '../../src/store/write.js';
import { connectTo } from '../support/api.js';
import { STORE } from '../support/github.js';
import { reply } from '../support/layer.js';
import { emptyRepository } from '../support/repository.js';

async function emptyStore() {
  const repo = await emptyRepository();
  const repository = restRepository(connectTo(repo));
  const destination = {
    branch: STORE,
    defaultRef: 'refs/heads/main',
    pages: STORE_PAGES,
    sleep: async () => {},
  };
  return {
    repo,
    repository,
    async write(name, tag) {
      const faults = await updateStore(repository, destination, [
        { name, dropsKeys: false, edits: [noteTagOutcome(name, tag, true)] },
      ]);
      if (faults.has(name)) throw faults.get(name);
    },
    read: async (name) => (await openStore(repository, STORE, name)).index.failedTags,
  };
}

test('a 422 for an object that was just made is retried', async () => {
  const { repo, write, read } = await emptyStore();
  for (const on of [/POST \/git\/trees/, /POST \/git\/commits/])
    repo.fail(on, () => reply(422, { message: 'Object does not exist' }), 1);
  await write('model', 'v1');
  expect(await read('model')).toEqual(['v1']);
});

test('a ruleset that forbids the branch gets advice, and "blocked" is not taken for "locked"', async () => {
  const { repo, write } = await emptyStore();
  repo.fail(/POST \/git\/refs/, () => reply(422, { message: 'Creation is blocked by a rule' }));
  const { message } = await write('model', 'v1').catch((error) => error);
  expect(message).toMatch(/could not be created\. Exempt it from rulesets.*`token`.*bypass/);
  expect(message).not.toContain('Unlock');
});

test('Vercel is told to skip the branch, but never at the cost of a model of that name', async () => {
  const { repo, write, read } = await emptyStore();
  await write('model', 'v1');
  expect(JSON.parse((await repo.stored())['vercel.json'])).toEqual({ git: { deploymentEnabled: false } });
  await write('vercel', 'v2');
  await write('model', 'v3');
  expect([await read('model'), await read('vercel')]).toEqual([['v1', 'v3'], ['v2']]);
});

test('an answer by id is asked for once, unless it failed', async () => {
  const { repo, repository } = await emptyStore();
  const sha = await repo.tip();
  repo.fail(/GET \/git\/trees/, () => reply(403), 1);
  await expect(repository.tree(sha)).rejects.toMatchObject({ status: 403 });
  await Promise.all([repository.tree(sha), repository.tree(sha)]);
  await repository.tree(sha);
  expect(repo.state.requests).toHaveLength(2);
});

test('a retry waits as told, and ends with the last error', async () => {
  const waits = [];
  const policy = { attempts: 3, sleep: async (wait) => void waits.push(wait) };
  const fail = (attempt) => Promise.reject(attempt);
  await expect(retry({ ...policy, when: (attempt) => (attempt === 1 ? 0 : 70) }, fail)).rejects.toBe(3);
  await expect(retry({ ...policy, when: () => false }, fail)).rejects.toBe(1);
  expect(waits).toEqual([0, 70]);
});
