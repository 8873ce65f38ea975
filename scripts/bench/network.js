// Counts the built action's round trips on the emulator, times it on a slow network, and lets many jobs record at once.
// usage: npm run bench:network [-- --only runs|matrix]
import assert from 'node:assert/strict';
import { parseArgs } from 'node:util';
import { startRepository } from '../../__tests__/support/github.js';
import { inWaves, slowDown } from '../../__tests__/support/layer-network.js';
import { prepare, prepareMatrix, RUNS } from '../../__tests__/support/network-scenes.js';
import useScratchFolder from '../../__tests__/support/scratch.js';

const { values: options } = parseArgs({ options: { only: { type: 'string' } } });

const printRow = (...cells) => console.log(`| ${cells.join(' | ')} |`);

function printHead(...titles) {
  console.log();
  printRow(...titles);
  printRow(...titles.map(() => '---'));
}

async function timed(repo, delays, play) {
  const restore = slowDown(repo, delays);
  const start = performance.now();
  const outcome = await play();
  restore();
  return { outcome, time: `${((performance.now() - start) / 1000).toFixed(1)} s` };
}

async function benchRuns(hasConfig) {
  const repo = await startRepository();
  const setUp = await prepare(repo, { hasConfig });
  for (const run of RUNS) {
    const rest = await inWaves(repo, await setUp(run));
    const uploads = await inWaves(repo, await setUp(run), { uploads: true });
    const slow = await timed(repo, { read: 100 }, await setUp(run));
    for (const { outcome } of [rest, uploads, slow]) assert.equal(outcome.status, run.isRed ? 'fail' : 'pass');
    printRow(
      `${run.kind}, ${run.isRed ? 'red' : 'green'}`,
      hasConfig ? 'f1-gate.yml with `paths`' : 'inputs',
      rest.waves.length,
      rest.waves.flat().length,
      uploads.waves.length,
      slow.time,
    );
  }
  await repo.close();
}

async function benchMatrix(size, isRecorded) {
  const repo = await startRepository();
  const { outcome, time } = await timed(
    repo,
    { read: 200, write: 500 },
    await prepareMatrix(repo, size, { isRecorded }),
  );
  printRow(size, isRecorded ? 'recorded before' : 'new', outcome.requests.length, outcome.lost.length, time);
  await repo.close();
}

useScratchFolder();
if (options.only !== 'matrix') {
  printHead('Run', 'Settings', 'REST round trips', 'REST requests', 'Upload round trips', 'Time at 100 ms a request');
  for (const hasConfig of [false, true]) await benchRuns(hasConfig);
}
if (options.only !== 'runs') {
  printHead('Jobs that record at once', 'Models', 'Requests', 'Entries lost', 'Time until the last ends');
  for (const isRecorded of [true, false]) for (const size of [20, 40]) await benchMatrix(size, isRecorded);
}
