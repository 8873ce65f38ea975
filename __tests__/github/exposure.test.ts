import { describe, expect, test } from '@jest/globals';
import { BAD, emptyRepository, GOOD, pullRequest, recordedRepository } from '../support/repository.js';

describe('a repository that went public', () => {
  const keyFiles = async (repo) => Object.keys(await repo.stored()).filter((path) => path.startsWith('keys/'));

  test('shows no rows when an old event is run again', async () => {
    const { repo, event } = await pullRequest();
    const brokenRows = async () => (await repo.run(event, BAD)).report.brokenRows;
    expect((await brokenRows()).rows).toHaveLength(30);
    repo.state.about.private = false;
    expect(await brokenRows()).toBeNull();
  });

  test('loses its row keys at the next write, and every model still compares', async () => {
    const repo = await recordedRepository();
    const fewer = GOOD.replace(/\n1081,.*/, '');
    await repo.run(await repo.push(), fewer, { name: 'other' });
    await repo.run(await repo.push(), GOOD, { 'row-details': 'false' });
    expect(await keyFiles(repo)).toHaveLength(2);

    repo.state.about.private = false;
    expect((await repo.run(await repo.push(), GOOD)).status).toBe('pass');
    expect(await keyFiles(repo)).toEqual([]);
    expect((await repo.recorded()).map(({ keys }) => keys)).toEqual([null, null, null]);
    expect((await repo.run(await repo.push(), fewer, { name: 'other' })).status).toBe('pass');
  });
});

describe('a file in both predictions and baseline', () => {
  const refused = { status: 'error', log: expect.stringContaining('compared with itself') };
  const folder = { 'out/old.csv': GOOD, 'out/new.csv': BAD };
  const inFolder = { predictions: 'out', baseline: 'out/old.csv' };

  test('is an error in the workspace', async () => {
    const repo = await emptyRepository();
    const event = await repo.push();
    expect(await repo.run(event, folder, inFolder)).toMatchObject(refused);
    expect(await repo.run(event, GOOD, { baseline: 'predictions.csv' })).toMatchObject(refused);
  });

  test('is left out of an artifact only while predictions is not set', async () => {
    const repo = await emptyRepository();
    const event = await repo.push();
    repo.upload(event, 'both', folder);
    const inputs = { ...inFolder, artifact: 'both' };
    expect(await repo.run(event, {}, inputs)).toMatchObject(refused);
    expect((await repo.run(event, {}, { ...inputs, predictions: '' })).status).toBe('fail');
  });

  test('is a real comparison if git tracks it and it is the whole of both', async () => {
    const repo = await emptyRepository();
    await repo.push({ files: { 'out/old.csv': GOOD } });
    const event = await repo.pullEvent(await repo.openPull());
    const whole = { ...inFolder, predictions: 'out/old.csv' };
    expect((await repo.run(event, { 'out/old.csv': BAD }, whole)).status).toBe('fail');
    expect(await repo.run(event, folder, inFolder)).toMatchObject(refused);
  });
});
