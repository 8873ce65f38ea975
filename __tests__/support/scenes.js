// One pull request of each kind that a reviewer meets, played through the action on synthetic predictions.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { randomLcg } from 'd3-random';
import { startRepository } from './github.js';

const REGIONS = ['north', 'south', 'east', 'west'];
const TAGS = ['billing', 'bug', 'docs', 'feature', 'login', 'mobile'];
const TOPICS = ['card', 'transfer', 'top_up', 'refund', 'exchange', 'account', 'cash'];
const TROUBLES = 'arrival declined fee limit pending not_received wrong_amount lost support rate reverted'.split(' ');
const INTENTS = TOPICS.flatMap((topic) => TROUBLES.map((trouble) => `${topic}_${trouble}`));

/** Each row gets the same random numbers in every model, so models differ only where they are meant to. */
function table(header, rows, lineOf) {
  const random = randomLcg(0.42);
  const draws = () => Array.from({ length: 16 }, random);
  return `${[header, ...Array.from({ length: rows }, (_, row) => lineOf(row, draws()))].join('\n')}\n`;
}

/** `lost` is the share of frauds that the model no longer sees: in one region, or in all. */
function fraud(lost = 0, where = 'south', seed = 0) {
  return table('id,region,y_true,y_pred,score', 4000, (row, [kind, blind, ...noise]) => {
    const [isFraud, region] = [kind < 0.08, REGIONS[row % 4]];
    const isSeen = isFraud && !(blind < lost && [region, 'all'].includes(where));
    const score = 1 / (1 + Math.exp(-((isSeen ? 2.2 : -3.4) + 4 * (noise[seed] + noise[seed + 1] - 1))));
    return [`tx-${row}`, region, isFraud ? 'fraud' : 'ok', score >= 0.5 ? 'fraud' : 'ok', score.toFixed(4)];
  });
}

function intents(spoilt = []) {
  return table('id,y_true,y_pred', 3080, (row, [slip, other, blur]) => {
    const truth = row % 77;
    const near = (truth + 1 + Math.floor(other * 12)) % 77;
    const predicted = spoilt.includes(truth) && blur < 0.45 ? (truth + 11) % 77 : slip < 0.09 ? near : truth;
    return [`q-${row}`, INTENTS[truth], INTENTS[predicted]];
  });
}

function tags(missed = 0) {
  return table('id,y_true,y_pred', 900, (row, draws) => {
    const truth = TAGS.filter((_, at) => draws[at] < 0.25);
    const isWrong = (tag, at) => draws[6 + at] < (tag === 'bug' && truth.includes(tag) ? 0.05 + missed : 0.05);
    return [`t-${row}`, truth.join('|'), TAGS.filter((tag, at) => truth.includes(tag) !== isWrong(tag, at)).join('|')];
  });
}

const seeds = (lost, first) =>
  Object.fromEntries([0, 1, 2, 3, 4].map((seed) => [`runs/${seed}.csv`, fraud(lost, 'all', first + seed)]));
const figures = (f1, latency) =>
  JSON.stringify({ f1, accuracy: 0.97, latency: { p50: 12, p95: latency }, size_mb: 88 });
const THREE_MODELS = `models:
  fraud: { predictions: fraud.csv, positive-class: fraud, paths: [fraud/**] }
  intent: { predictions: intent.csv, metric: macro-f1, paths: [intent/**] }
  vision: { predictions: vision.json, paths: [vision/**] }
`;
const FRAUD = { predictions: 'predictions.csv', 'positive-class': 'fraud', 'slice-by': 'region' };

/** `main` are the predictions of each push so far. */
export const SCENES = {
  drop: { inputs: FRAUD, main: [fraud()], change: fraud(0.8) },
  classes: {
    inputs: { predictions: 'predictions.csv', metric: 'macro-f1', rules: 'f1(*) drop <= 0.2' },
    main: [intents()],
    change: intents([3, 20, 41]),
  },
  sets: {
    inputs: { predictions: 'predictions.csv', metric: 'macro-f1', 'label-separator': '|' },
    main: [tags()],
    change: tags(0.4),
  },
  repeats: {
    inputs: { ...FRAUD, predictions: 'runs', 'repeat-column': '#file', confidence: 0.95 },
    main: [seeds(0, 0)],
    change: seeds(0.2, 6),
  },
  figures: {
    inputs: { predictions: 'predictions.csv', rules: 'latency.p95 rise <= 10%' },
    main: [figures(0.91, 40)],
    change: figures(0.912, 58),
  },
  models: {
    files: { 'f1-gate.yml': THREE_MODELS, 'fraud/a.py': '1', 'intent/a.py': '1', 'vision/a.py': '1' },
    edits: { 'fraud/a.py': '2', 'intent/a.py': '2' },
    main: [{ 'fraud.csv': fraud(), 'intent.csv': intents([3]), 'vision.json': figures(0.91, 40) }],
    change: { 'fraud.csv': fraud(0.8), 'intent.csv': intents() },
  },
  'no-result': { inputs: { ...FRAUD, 'wait-minutes': 0 }, main: [fraud()], base: 'cancelled', change: fraud() },
  slide: {
    inputs: { ...FRAUD, tolerance: 0.03, 'max-drift': 0.2 },
    main: [0, 0.03, 0.06, 0.09, 0.12, 0.15].map((lost) => fraud(lost, 'all')),
    change: fraud(0.17, 'all'),
  },
  accepted: { inputs: FRAUD, main: [fraud()], change: fraud(0.8), isAccepted: true },
  pass: { inputs: FRAUD, main: [fraud(0.2)], change: fraud() },
  error: { inputs: { ...FRAUD, 'positive-class': 'Fraudulent' }, main: [], change: fraud() },
  first: { inputs: FRAUD, main: [], change: fraud() },
};

/** Returns the run's outcome with its comment and its page. */
export async function playScene({ inputs = {}, files, edits, main, base, change, isAccepted }) {
  const repo = await startRepository();
  try {
    repo.inputs = inputs;
    for (const predictions of main) await repo.run(await repo.push({ files }), predictions, { upload: false });
    if (base) repo.setRun(await repo.push(), base);
    const pull = await repo.openPull({ files: edits });
    const event = await repo.pullEvent(pull);
    if (isAccepted) repo.label(pull);
    const outcome = await repo.run(event, change);
    const [{ body: comment }] = await repo.comments(pull);
    return { ...outcome, comment, page: readFileSync(path.join(outcome.outputs['report-dir'], 'report.html'), 'utf8') };
  } finally {
    await repo.close();
  }
}
