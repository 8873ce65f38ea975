// Times whole processes in turn, ours against the peers, and checks that all give the same numbers.
// usage: npm run bench [-- --rows 10000,1000000]. PYTHON names a Python with the packages that peer.py imports.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { cpus } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs, promisify } from 'node:util';
import { CLI } from '../../__tests__/support/cli.js';
import { folderWith, ROOT } from '../../__tests__/support/folders.js';
import { startRepository } from '../../__tests__/support/github.js';
import { outputsOf, prepareAction } from '../../__tests__/support/runner.js';
import useScratchFolder from '../../__tests__/support/scratch.js';

const { values: options } = parseArgs({
  options: { rows: { type: 'string', default: '10000,100000,1000000,10000000' } },
});
const PYTHON = process.env.PYTHON ?? 'python3';
const PEERS = ['sklearn', 'polars', 'duckdb'];
const DATASETS = [
  { title: 'CSV', format: 'csv', ways: ['CLI', 'CLI, snapshot baseline', 'library', 'action'] },
  { title: 'CSV, shuffled', format: 'csv', style: 'shuffled' },
  { title: 'CSV, 1,000 classes', format: 'csv', classes: 1000 },
  { title: 'JSON Lines', format: 'jsonl' },
  { title: 'Parquet', format: 'parquet' },
  { title: 'CSV, heavy', format: 'csv', style: 'heavy' },
  { title: 'Parquet, heavy', format: 'parquet', style: 'heavy' },
];

const here = (name) => path.join(import.meta.dirname, name);
const exec = (command, args, settings) => promisify(execFile)(command, args, { maxBuffer: 1 << 28, ...settings });
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

async function measure(command, { cwd, env } = {}) {
  const { stdout } = await exec(PYTHON, [here('measure.py'), ...command], {
    cwd,
    env: { PATH: process.env.PATH, ...env },
  });
  return JSON.parse(stdout);
}

function numbersOf({ comparison, baseline, candidate }) {
  const rankings = [baseline, candidate].map(({ ranking }) => [ranking.rocAuc, ranking.averagePrecision]);
  return { ...comparison, rankings };
}

async function timeOurs(args) {
  const measured = await measure([process.execPath, ...args]);
  return { ...measured, numbers: numbersOf(JSON.parse(measured.output)) };
}

const checkArguments = (baseline, candidate) => [
  CLI,
  'check',
  candidate,
  '--baseline',
  baseline,
  '--positive-class',
  'fraud',
  '--format',
  'json',
];

/** Each way of running prepares what it needs, untimed, and returns what to time. */
const WAYS = {
  CLI: (baseline, candidate) => () => timeOurs(checkArguments(baseline, candidate)),
  async 'CLI, snapshot baseline'(baseline, candidate) {
    await exec(process.execPath, [
      CLI,
      'record',
      baseline,
      '--positive-class',
      'fraud',
      '--out',
      `${baseline}.snapshot`,
    ]);
    return () => timeOurs(checkArguments(`${baseline}.snapshot`, candidate));
  },
  library(baseline, predictions) {
    const program = `import { evaluate } from '${pathToFileURL(path.join(ROOT, 'dist/lib/index.js'))}';
      console.log(JSON.stringify(await evaluate(${JSON.stringify({ predictions, baseline, positiveClass: 'fraud' })})));`;
    return () => timeOurs([path.join(folderWith({ 'program.mjs': program }), 'program.mjs')]);
  },
  /** A whole pull request run against the stored baseline, with the emulator's replies, the comment and report-dir. */
  async action(baseline, candidate, repo) {
    repo.inputs = { 'positive-class': 'fraud' };
    await repo.run(await repo.push(), {}, { predictions: baseline });
    const event = await repo.pullEvent(await repo.openPull());
    return async () => {
      const command = prepareAction({
        apiUrl: repo.apiUrl,
        repository: repo.name,
        event,
        inputs: { ...repo.inputs, predictions: candidate },
      });
      const measured = await measure([process.execPath, command.script], command);
      return {
        ...measured,
        numbers: numbersOf(JSON.parse(readFileSync(path.join(outputsOf(command)['report-dir'], 'report.json')))),
      };
    };
  },
};

function assertSame(ours, theirs) {
  const exact = (numbers) => [numbers.baseline, numbers.candidate, numbers.broken, ...numbers.rankings.flat()];
  exact(ours).forEach((value, at) =>
    assert.ok(Math.abs(value - exact(theirs)[at]) < 1e-9, `${exact(ours)} differs from ${exact(theirs)}`),
  );
  const width = theirs.interval[1] - theirs.interval[0];
  ours.interval.forEach((end, at) =>
    assert.ok(Math.abs(end - theirs.interval[at]) < width / 8, `${ours.interval} differs from ${theirs.interval}`),
  );
}

async function benchmark(rows, { title, format, style = 'ordered', classes = 2, ways = ['CLI'] }) {
  const folder = folderWith();
  const files = ['baseline', 'candidate'].map((name) => path.join(folder, `${name}.${format}`));
  await exec(PYTHON, [here('make_data.py'), ...files, rows, classes, style]);
  const repo = await startRepository();
  const timers = new Map();
  for (const way of ways) timers.set(way, await WAYS[way](...files, repo));
  for (const peer of PEERS) {
    timers.set(peer, () =>
      measure([PYTHON, here('peer.py'), peer, ...files, 'fraud']).then((run) => ({
        ...run,
        numbers: JSON.parse(run.output),
      })),
    );
  }

  const runs = new Map([...timers.keys()].map((name) => [name, []]));
  for (let round = rows < 1e5 ? 9 : rows < 5e6 ? 5 : 1; round > 0; round--) {
    for (const [name, time] of timers) runs.get(name).push(await time());
  }
  await repo.close();
  rmSync(folder, { recursive: true });

  const seconds = (name) => median(runs.get(name).map((run) => run.seconds));
  for (const way of ways) {
    for (const peer of PEERS) assertSame(runs.get(way)[0].numbers, runs.get(peer)[0].numbers);
    const cells = [
      rows.toLocaleString('en'),
      way === 'CLI' ? title : `${title}, ${way.replace('CLI, ', '')}`,
      ...[way, ...PEERS].map((name) => seconds(name).toFixed(2)),
      ...[seconds('sklearn'), Math.min(seconds('polars'), seconds('duckdb'))].map(
        (peer) => `${(peer / seconds(way)).toFixed(2)}x`,
      ),
      Math.round(Math.max(...runs.get(way).map((run) => run.megabytes))),
    ];
    console.log(`| ${cells.join(' | ')} |`);
  }
}

useScratchFolder();
const { seconds: start } = await measure([process.execPath, '--eval', '0']);
console.log(`${cpus().length} cores of ${cpus()[0].model}. Node ${process.version} starts in ${start.toFixed(3)} s.\n`);
console.log(
  '| Rows | Input | f1-gate, s | scikit-learn, s | Polars, s | DuckDB, s | Against scikit-learn | Against the faster expert | Peak, MB |',
);
console.log('|--:|---|--:|--:|--:|--:|--:|--:|--:|');
for (const rows of options.rows.split(',').map(Number)) {
  for (const dataset of DATASETS) await benchmark(rows, dataset);
}
