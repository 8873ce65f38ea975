// What a comment must say before its first fold, whatever its colour.
import { expect, test } from '@jest/globals';
import { csv, lines } from '../support/evaluate.js';
import { STORE } from '../support/github.js';
import { BAD, emptyRepository, GOOD, recordedRepository, short } from '../support/repository.js';

async function openPartOf(repo, predictions, inputs, files) {
  const pull = await repo.openPull({ files });
  await repo.run(await repo.pullEvent(pull), predictions, inputs);
  return (await repo.comments(pull))[0].body.split('<details>')[0];
}

test("predictions that are an older commit's are called so, and the baseline's own are not", async () => {
  const repo = await emptyRepository();
  const older = await repo.push();
  await repo.run(older, BAD);
  await repo.run(await repo.push(), GOOD);
  expect(await openPartOf(repo, BAD)).toContain(`the same as those of the older commit \`${short(older.sha)}\``);
  await repo.run(await repo.push(), GOOD);
  expect(await openPartOf(repo, GOOD)).not.toContain('older commit');
});

test('a pass tells of an old baseline', async () => {
  const repo = await recordedRepository();
  expect(await openPartOf(repo, GOOD)).not.toContain('Note');
  const index = JSON.parse((await repo.stored())['model.json']);
  index.entries[0].recorded = new Date(Date.now() - 45.5 * 86_400_000).toISOString();
  await repo.push({ branch: STORE, files: { 'model.json': JSON.stringify(index) } });
  expect(await openPartOf(repo, GOOD)).toMatch(/✅.*The baseline is 45 days old/s);
});

test('a pass tells of changed settings', async () => {
  const repo = await emptyRepository();
  await repo.run(await repo.push({ files: { 'f1-gate.yml': 'tolerance: 0.01' } }), GOOD);
  expect(await openPartOf(repo, GOOD, {}, { 'f1-gate.yml': 'tolerance: 0.5' })).toMatch(
    /✅.*This changes `tolerance` from `0\.01` to `0\.5`/s,
  );
});

test('a pass tells of slices that were not judged', async () => {
  const repo = await emptyRepository();
  Object.assign(repo.inputs, { 'slice-by': 'region', rules: 'f1 drop <= 0 by region' });
  const rows = lines(['nine,nine,north', 30], ['other,other,north', 30], ['nine,other,south', 2]);
  const file = csv('y_true,y_pred,region', rows);
  await repo.run(await repo.push(), file);
  expect(await openPartOf(repo, file)).toMatch(/✅.*`f1 drop <= 0 by region` left out 1 class or slice/s);
});
