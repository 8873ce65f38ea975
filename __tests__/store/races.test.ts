import { expect, test } from '@jest/globals';
import { randomLcg } from 'd3-random';
import { waitForTurn } from '../../src/store/turns.js';
import { STORE } from '../support/github.js';
import { BAD, GOOD, recordedRepository } from '../support/repository.js';

/** Lets `rival` write just before a run's first attempt lands. Returns what the run asked for after that. */
async function afterLosingTo(repo, event, rival) {
  const first = async (forward) => {
    await rival();
    repo.state.requests.length = 0;
    return forward();
  };
  repo.fail(/^PATCH/, first, 1);
  expect((await repo.run(event, GOOD)).exit).toBe(0);
  return repo.state.requests.map((request) => request.split('/', request.includes('/git/') ? 3 : 2).join('/'));
}

const WRITES = ['POST /git/trees', 'POST /git/commits', 'PATCH /git/refs'];

test("a race lost to another model costs four requests, and keeps the rival's figures", async () => {
  const repo = await recordedRepository();
  const event = await repo.push();
  const requests = await afterLosingTo(repo, event, () => repo.run(event, BAD, { name: 'rival' }));
  expect(requests).toEqual(['GET /compare', ...WRITES]);
  expect([(await repo.recorded()).length, (await repo.recorded('rival')).length]).toEqual([2, 1]);
  expect((await repo.stored())['README.md'].toString()).toMatch(/`model`.*`rival`/s);
});

test('a race lost to the same model keeps both entries', async () => {
  const repo = await recordedRepository();
  const [older, newer] = [await repo.push(), await repo.push()];
  expect(await afterLosingTo(repo, older, () => repo.run(newer, GOOD))).not.toContain('POST /git/blobs');
  expect((await repo.recorded()).map(({ commit }) => commit).slice(1)).toEqual([older.sha, newer.sha]);
});

test('an index that was spread over several lines meanwhile is read in full', async () => {
  const repo = await recordedRepository();
  const index = { ...JSON.parse((await repo.stored())['model.json']), failedTags: ['v1'] };
  const files = { 'model.json': JSON.stringify(index, null, 2) };
  await afterLosingTo(repo, await repo.push(), () => repo.push({ branch: STORE, files }));
  expect(JSON.parse((await repo.stored())['model.json'])).toMatchObject({ failedTags: ['v1'], entries: [{}, {}] });
});

test('a branch that was rewritten meanwhile is read anew', async () => {
  const repo = await recordedRepository();
  const root = await repo.tip(STORE);
  await repo.run(await repo.push(), GOOD);
  await afterLosingTo(repo, await repo.push(), () => repo.push({ branch: STORE, onto: root }));
  expect(await repo.recorded()).toHaveLength(2);
});

/** The attempts that jobs need after all have lost one, if an attempt takes 1.8 s and fails when another lands meanwhile. */
function attemptsOf(size, areListed, random) {
  const all = Array.from({ length: size }, (_, at) => `model-${at}`);
  const names = areListed ? all : [];
  const next = (name, count, now) => ({
    name,
    count,
    start: now + waitForTurn({ count, took: 1500, now, name, names }, random),
  });
  const waiting = all.map((name) => next(name, 1, 1e12 + 5000 * random()));
  let [attempts, landed] = [0, 0];
  for (; waiting.length > 0; attempts++) {
    const { name, count, start } = waiting.sort((a, b) => a.start - b.start).shift();
    if (landed > start) waiting.push(next(name, count + 1, start + 1800));
    else landed = start + 1800;
  }
  return attempts;
}

test.each([
  [20, 1.5],
  [40, 2],
])('%i jobs that lost a race come back one at a time', (size, mostIfNew) => {
  const random = randomLcg(0.17);
  expect(attemptsOf(size, true, random)).toBe(size);
  const total = Array.from({ length: 50 }, () => attemptsOf(size, false, random)).reduce((a, b) => a + b);
  expect(total / 50 / size).toBeLessThan(mostIfNew);
});
