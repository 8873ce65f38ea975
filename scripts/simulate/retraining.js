// How often a tolerance fails a model that was only trained again, in one change and over many.
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { randomInt, randomLcg } from 'd3-random';
import { folderWith } from '../../__tests__/support/folders.js';
import { evaluate, record } from '../../dist/lib/index.js';
import { drawRow, GOOD, predict, save, saveCsv, times } from './models.js';
import { percent, printHeader, printRow, requireTarget, shareOf } from './output.js';
import { withSlide } from './slide.js';

const MULTIPLES = [1, 2, 3];
const PAIRS = 2000;
const [HISTORIES, MERGES] = [10, 200];
const MOST_ADDED_BY_DRIFT = 0.01;

function deviationOf(runs) {
  const mean = runs.reduce((sum, { value }) => sum + value, 0) / runs.length;
  return Math.sqrt(runs.reduce((sum, { value }) => sum + (value - mean) ** 2, 0) / (runs.length - 1));
}

async function runsOf(files) {
  const runs = [];
  for (const file of files) runs.push({ file, value: (await evaluate({ predictions: file, positiveClass: 1 })).value });
  return runs;
}

function syntheticRuns(random) {
  const rows = times(2000, () => drawRow(random));
  const lines = () => rows.map((row) => `${row.truth},${predict(GOOD, row, random)}`);
  return runsOf(times(500, (seed) => saveCsv(`seed-${seed}`, 'y_true,y_pred', lines())));
}

function forestRuns() {
  const folder = folderWith();
  execFileSync(process.env.PYTHON ?? 'python3', [path.join(import.meta.dirname, 'retrain.py'), folder]);
  return runsOf(times(50, (seed) => path.join(folder, `${seed}.csv`)));
}

function sample(runs, size, random) {
  const [chosen, draw] = [new Set(), randomInt.source(random)(runs.length)];
  while (chosen.size < size) chosen.add(runs[draw()]);
  return [...chosen];
}

/** Each tolerance is a rule, which is judged as the main gate is, so that one run tries them all. */
async function failuresAt(tolerances, runs, random) {
  const trials = [];
  while (trials.length < PAIRS) {
    const [before, after, ...others] = sample(runs, 12, random);
    const rules = tolerances.map((toleranceFrom) => `f1 drop <= ${toleranceFrom(others).toFixed(6)}`);
    const { gates } = await evaluate({ predictions: after.file, baseline: before.file, positiveClass: 1, rules });
    trials.push(rules.map((rule) => gates.find((gate) => gate.kind === 'drop' && gate.rule === rule).passed));
  }
  return tolerances.map((_, at) => shareOf(trials, (passed) => !passed[at]));
}

export async function tolerance() {
  const random = randomLcg(2027);
  const tolerances = {
    0: () => 0,
    ...Object.fromEntries(MULTIPLES.map((multiple) => [`${multiple} s`, (s) => multiple * s])),
    ...Object.fromEntries(
      [5, 10].map((size) => [`3 s, from ${size} runs`, (_, others) => 3 * deviationOf(others.slice(0, size))]),
    ),
  };
  const title = "Innocent retrains that fail, by tolerance. s is the standard deviation of one run's F1:";
  printHeader(title, ['Model', 's', ...Object.keys(tolerances)], 1);
  for (const [name, runs] of [
    ['Synthetic', await syntheticRuns(random)],
    ['Random forest', await forestRuns()],
  ]) {
    const s = deviationOf(runs);
    const limits = Object.values(tolerances).map((limit) => (others) => limit(s, others));
    printRow([name, s.toFixed(3), ...(await failuresAt(limits, runs, random)).map(percent)]);
  }
}

/** The gates that each change failed. One that fails is not merged, so the slide never starts afresh. */
async function playHistory(runs, tolerance, random) {
  const merge = ({ snapshot }, slide) => save('base', withSlide(snapshot, slide));
  const retrain = () => sample(runs, 1, random)[0];
  const failures = [];
  const baseline = merge(retrain(), 0);
  for (let merged = 0; merged < MERGES;) {
    const run = retrain();
    const { status, gates, slide } = await evaluate({ predictions: run.file, baseline, positiveClass: 1, tolerance });
    failures.push(gates.filter(({ passed }) => !passed).map(({ kind }) => kind));
    if (status === 'fail') continue;
    merge(run, slide);
    merged++;
  }
  return failures;
}

export async function drift() {
  const random = randomLcg(2027);
  const runs = await syntheticRuns(random);
  for (const run of runs) run.snapshot = await record({ predictions: run.file, positiveClass: 1 });
  const columns = ['Tolerance', 'Fail the main gate', 'Fail only `max-drift`'];
  printHeader(`Innocent retrains in ${HISTORIES} histories of ${MERGES} merges:`, columns);
  for (const multiple of [2, 3]) {
    const limit = Number((multiple * deviationOf(runs)).toFixed(6));
    const failures = [];
    for (let history = 0; history < HISTORIES; history++) failures.push(...(await playHistory(runs, limit, random)));
    const added = shareOf(failures, (kinds) => kinds.join() === 'drift');
    printRow([`${multiple} s`, percent(shareOf(failures, (kinds) => kinds.includes('main'))), percent(added)]);
    if (multiple === 3) requireTarget(added <= MOST_ADDED_BY_DRIFT, '`max-drift` adds at most one point at 3 s');
    else requireTarget(added > 0, '`max-drift` is in force, and fails some change at 2 s');
  }
}
