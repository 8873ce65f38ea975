// Whether `confidence` keeps its promise, on test sets that are drawn afresh for each trial.
import { randomLcg, randomLogNormal } from 'd3-random';
import { evaluate } from '../../dist/lib/index.js';
import { A_LITTLE_WORSE, GOOD, labelSets, plainRows, repeatedRuns, trueF1, weightedRows, WORSE } from './models.js';
import { percent, printHeader, printRow, requireTarget, shareOf } from './output.js';

/** The targets are about equally good models, so those get more trials. */
const [TRIALS_IF_EQUAL, TRIALS_IF_WORSE] = [1000, 400];
const [MOST_FALSE_ALARMS, LEAST_COVERAGE] = [0.04, 0.93];

async function trials(draw, candidate, options, random) {
  const change = trueF1(candidate) - trueF1(GOOD);
  const results = [];
  while (results.length < (candidate === GOOD ? TRIALS_IF_EQUAL : TRIALS_IF_WORSE)) {
    const [baseline, predictions] = draw([GOOD, candidate], random);
    const { status, gates, comparison } = await evaluate({ predictions, baseline, confidence: 0.95, ...options });
    results.push({ status, gates, interval: comparison.interval });
  }
  return {
    change,
    failed: shareOf(results, ({ status }) => status === 'fail'),
    coverage: shareOf(results, ({ interval: [low, high] }) => low <= change && change <= high),
    // Without `confidence`, a drop that it excused would have failed.
    pastLimit: (kind) =>
      shareOf(results, ({ gates }) => gates.find((gate) => gate.kind === kind).checks[0].outcome !== 'passed'),
  };
}

function requireCalibrated({ failed, coverage }, name) {
  requireTarget(failed <= MOST_FALSE_ALARMS, `${name}: at most ${percent(MOST_FALSE_ALARMS)} false alarms`);
  requireTarget(coverage >= LEAST_COVERAGE, `${name}: at least ${percent(LEAST_COVERAGE)} coverage`);
}

export async function plain() {
  const random = randomLcg(2027);
  const gates = ['Default', '`tolerance: 0.01`', '`confidence: 0.95`'];
  printHeader('Runs that fail:', ['Rows', 'True drop in F1', ...gates, 'Interval covers the truth']);
  for (const rows of [500, 2000, 20_000]) {
    for (const candidate of [GOOD, A_LITTLE_WORSE, WORSE]) {
      const found = await trials(plainRows(rows), candidate, { positiveClass: 1, rules: 'f1 drop <= 0.01' }, random);
      const shares = [found.pastLimit('main'), found.pastLimit('drop'), found.failed, found.coverage];
      const drop = candidate === GOOD ? 'none' : (-found.change).toFixed(2);
      printRow([rows.toLocaleString('en'), drop, ...shares.map(percent)]);
      if (candidate === GOOD) requireCalibrated(found, `${rows} rows`);
    }
  }
}

/** A case marked `isLimit` shows where the method stops holding, and has no target. */
async function compareCases(title, cases, shared) {
  const columns = ['False alarms', 'Covers no change', 'Catches a drop of 0.05', 'Covers that drop'];
  printHeader(`${title}, with \`confidence: 0.95\`:`, [title, ...columns], 1);
  for (const { name, draw, options, isLimit } of cases) {
    const random = randomLcg(2027);
    const equal = await trials(draw, GOOD, { ...shared, ...options }, random);
    const worse = await trials(draw, WORSE, { ...shared, ...options }, random);
    printRow([name, ...[equal.failed, equal.coverage, worse.failed, worse.coverage].map(percent)]);
    if (!isLimit) requireCalibrated(equal, name);
  }
}

export function repeats() {
  const cases = [
    { name: '5 seeds against 5', draw: repeatedRuns(1000, [5, 5]) },
    { name: '1 seed against 5', draw: repeatedRuns(1000, [5, 1]) },
    { name: '5 against 5 of another model', draw: repeatedRuns(1000, [5, 5], 0.5), isLimit: true },
  ];
  return compareCases('Repeats', cases, { positiveClass: 1, repeatColumn: 'seed' });
}

export function weights() {
  const cases = [0.5, 1.5, 2.5].map((sigma) => ({
    name: `Log-normal, σ = ${sigma}`,
    draw: weightedRows(2000, (random) => randomLogNormal.source(random)(0, sigma)),
  }));
  return compareCases('Weights', cases, { positiveClass: 1 });
}

export function sets() {
  const draw = labelSets(500, [...'abcde']);
  const cases = ['micro-f1', 'macro-f1'].map((metric) => ({ name: `\`${metric}\``, draw, options: { metric } }));
  return compareCases('Label sets', cases, { labelSeparator: '|' });
}
