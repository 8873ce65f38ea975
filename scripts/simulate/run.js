// How often the gate is right: seeded trials through the library. PYTHON names a Python with scikit-learn and pandas.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { randomLcg } from 'd3-random';
import { folderWith } from '../../__tests__/support/folders.js';
import useScratchFolder from '../../__tests__/support/scratch.js';
import { evaluate } from '../../dist/lib/index.js';

const TRIALS = 1000;
const POSITIVE_SHARE = 0.1;
/** On this share of rows, the two models have the same luck. */
const AGREEMENT = 0.7;
const GOOD = { recall: 0.8, falseAlarms: 0.022 };
const CANDIDATES = [GOOD, { ...GOOD, recall: 0.767 }, { ...GOOD, recall: 0.719 }];
const GATES = { Default: {}, '`tolerance: 0.01`': { tolerance: 0.01 }, '`confidence: 0.95`': { confidence: 0.95 } };

const random = randomLcg(2027);
const folder = useScratchFolder();
const percent = (share) => `${(100 * share).toFixed(1)}%`;
const printRow = (cells) => console.log(`| ${cells.join(' | ')} |`);

function trueF1({ recall, falseAlarms }) {
  const tp = POSITIVE_SHARE * recall;
  return (2 * tp) / (POSITIVE_SHARE + tp + (1 - POSITIVE_SHARE) * falseAlarms);
}

function drawTestSet(rows, models) {
  const files = models.map(() => ['y_true,y_pred']);
  for (let row = 0; row < rows; row++) {
    const truth = Number(random() < POSITIVE_SHARE);
    const sharedLuck = random() < AGREEMENT ? random() : undefined;
    models.forEach(({ recall, falseAlarms }, at) =>
      files[at].push(`${truth},${Number((sharedLuck ?? random()) < (truth ? recall : falseAlarms))}`),
    );
  }
  return files.map((lines, at) => {
    writeFileSync(path.join(folder, `${at}.csv`), `${lines.join('\n')}\n`);
    return path.join(folder, `${at}.csv`);
  });
}

/** The share of the pairs of files that each gate fails, and every interval. */
async function judge(pairs, gates) {
  const failures = gates.map(() => 0);
  const intervals = [];
  for (const [baseline, predictions] of pairs) {
    for (const [at, gate] of gates.entries()) {
      const { status, comparison } = await evaluate({ predictions, baseline, positiveClass: 1, ...gate });
      failures[at] += Number(status === 'fail');
      if (at === 0) intervals.push(comparison.interval);
    }
  }
  return { failed: failures.map((count) => count / intervals.length), intervals };
}

function* trials(rows, candidate) {
  for (let trial = 0; trial < TRIALS; trial++) yield drawTestSet(rows, [GOOD, candidate]);
}

printRow(['Rows', 'True drop in F1', ...Object.keys(GATES), 'Interval covers the truth']);
printRow(Array(6).fill('--:'));
for (const rows of [500, 2000, 20_000]) {
  for (const candidate of CANDIDATES) {
    const change = trueF1(candidate) - trueF1(GOOD);
    const { failed, intervals } = await judge(trials(rows, candidate), Object.values(GATES));
    const coverage = intervals.filter(([low, high]) => low <= change && change <= high).length / TRIALS;
    printRow([
      rows.toLocaleString('en'),
      change === 0 ? 'none' : (-change).toFixed(2),
      ...failed.map(percent),
      percent(coverage),
    ]);
    if (change === 0) assert.ok(failed.at(-1) <= 0.04 && coverage >= 0.93, '`confidence` is not calibrated');
  }
}

const retrained = folderWith();
execFileSync(process.env.PYTHON ?? 'python3', [path.join(import.meta.dirname, 'retrain.py'), retrained]);
const seeds = Array.from({ length: 50 }, (_, seed) => path.join(retrained, `${seed}.csv`));
const scores = await Promise.all(
  seeds.map(async (predictions) => (await evaluate({ predictions, positiveClass: 1 })).value),
);
const mean = scores.reduce((sum, score) => sum + score) / scores.length;
const deviation = Math.sqrt(scores.reduce((sum, score) => sum + (score - mean) ** 2, 0) / (scores.length - 1));
const tolerance = Number((3 * deviation).toFixed(2));
const gates = { ...GATES, [`\`tolerance: ${tolerance}\``]: { tolerance } };
const { failed } = await judge(
  seeds.flatMap((a) => seeds.filter((b) => b !== a).map((b) => [a, b])),
  Object.values(gates),
);
console.log(
  `\nRetrained with 50 seeds: mean F1 ${mean.toFixed(3)}, standard deviation ${deviation.toFixed(3)}. Pairs of seeds that fail:\n`,
);
for (const cells of [Object.keys(gates), failed.map(() => '--:'), failed.map(percent)]) printRow(cells);
