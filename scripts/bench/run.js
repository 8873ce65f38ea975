// Times whole processes in turn, ours against the peers, and checks that all give the same numbers.
// usage: npm run bench [-- --rows 10000,1000000 --only CSV]. PYTHON names a Python with what peer.py imports.
import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { startRepository } from '../../__tests__/support/github.js';
import useScratchFolder from '../../__tests__/support/scratch.js';
import { here, makeFiles, measure, printHead, printRow, PYTHON, race, WAYS } from './ways.js';

const { values: options } = parseArgs({
  options: { rows: { type: 'string', default: '10000,1000000,10000000' }, only: { type: 'string', multiple: true } },
});
const PEERS = ['sklearn', 'polars', 'duckdb'];
const DATASETS = [
  { title: 'CSV', ways: Object.keys(WAYS) },
  { title: 'JSON Lines', format: 'jsonl' },
  { title: 'Parquet', format: 'parquet' },
  { title: 'CSV, heavy', style: 'heavy' },
  { title: 'Parquet, heavy', format: 'parquet', style: 'heavy' },
  { title: 'CSV, shuffled', style: 'shuffled' },
  { title: 'CSV, 1,000 classes', classes: 1000 },
].filter(({ title }) => options.only?.includes(title) ?? true);

function assertSame({ comparison: ours, baseline, candidate }, theirs) {
  const rankings = [baseline, candidate].flatMap(({ ranking }) => [ranking.rocAuc, ranking.averagePrecision]);
  const expected = [theirs.baseline, theirs.candidate, theirs.broken, ...theirs.rankings.flat()];
  const found = [ours.baseline, ours.candidate, ours.broken, ...rankings];
  found.forEach((value, at) => assert.ok(Math.abs(value - expected[at]) < 1e-9, `${found} differs from ${expected}`));
  const width = theirs.interval[1] - theirs.interval[0];
  ours.interval.forEach((end, at) =>
    assert.ok(Math.abs(end - theirs.interval[at]) < width / 8, `${ours.interval} differs from ${theirs.interval}`),
  );
}

async function benchmark(rows, { title, ways = ['two files', 'snapshot'], ...dataset }) {
  const { folder, files } = await makeFiles(rows, dataset);
  const repo = await startRepository();
  const timers = new Map();
  for (const way of ways) timers.set(way, await WAYS[way](...files, { 'positive-class': 'fraud' }, repo));
  for (const peer of PEERS) timers.set(peer, () => measure([PYTHON, here('peer.py'), peer, ...files, 'fraud']));
  const rounds = rows < 1e5 ? 9 : rows < 5e6 ? 5 : 3;
  const runs = await race(timers, (name) => (name === 'sklearn' ? rounds - 2 : rounds));
  await repo.close();
  rmSync(folder, { recursive: true });

  const [usual, expert] = [runs.sklearn.seconds, Math.min(runs.polars.seconds, runs.duckdb.seconds)];
  for (const way of ways) {
    const { result, seconds, megabytes } = runs[way];
    for (const peer of PEERS) assertSame(result, JSON.parse(runs[peer].output));
    const times = [seconds, usual, expert].map((time) => time.toFixed(2));
    const ratios = [usual, expert].map((time) => `${(time / seconds).toFixed(2)}x`);
    printRow([rows.toLocaleString('en'), title, way, ...times, ...ratios, megabytes]);
  }
}

useScratchFolder();
const { seconds: start } = await measure([process.execPath, '--eval', '0']);
console.log(`${cpus().length} cores of ${cpus()[0].model}. Node ${process.version} starts in ${start.toFixed(3)} s.\n`);
const times = ['f1-gate, s', 'scikit-learn, s', 'Faster expert, s'];
printHead(['Rows', 'Input', 'Way', ...times, 'Against scikit-learn', 'Against the expert', 'Peak, MB'], 3);
for (const rows of options.rows.split(',').map(Number)) for (const dataset of DATASETS) await benchmark(rows, dataset);
