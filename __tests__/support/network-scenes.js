// The runs whose requests are counted. The predictions are in an artifact, and the base is recorded.
import { digits } from './folders.js';

const [GOOD, BAD] = [digits('logistic'), digits('tree')];
const FILES = { 'src/model/train.py': '1', '.github/workflows/model.yml': 'on: push' };
const CONFIG = `models:
  digits: { artifact: predictions, predictions: predictions.csv, positive-class: nine, paths: [src/model/**] }
`;

/** Records a first push, and returns a function that sets up a run and returns the function that plays it. */
export async function prepare(repo, { hasConfig }) {
  repo.inputs = hasConfig ? {} : { artifact: 'predictions', 'positive-class': 'nine' };
  let edits = 0;
  const edit = () => ({ files: { 'src/model/train.py': `edit ${++edits}` } });
  const runOf = (event, predictions) => {
    repo.upload(event, 'predictions', { 'predictions.csv': predictions });
    return () => repo.run(event);
  };
  const record = async (options) => runOf(await repo.push(options), GOOD)();
  await record({ files: { ...FILES, ...(hasConfig && { 'f1-gate.yml': CONFIG }) } });
  let isGood = true;

  return async ({ kind, isRed }) => {
    if (!isGood) await record(edit());
    isGood = kind !== 'push' || !isRed;
    const predictions = isRed ? BAD : GOOD;
    if (kind === 'push') return runOf(await repo.merge(await repo.openPull(edit())), predictions);
    const pull = await repo.openPull(edit());
    if (kind === 'first comment') return runOf(await repo.pullEvent(pull), predictions);
    await runOf(await repo.pullEvent(pull), GOOD)();
    return runOf(await repo.pushTo(pull, edit()), predictions);
  };
}

export const RUNS = ['first comment', 'updated comment', 'push'].flatMap((kind) =>
  [false, true].map((isRed) => ({ kind, isRed })),
);

/** Returns the function that plays a matrix of jobs, each of which records its own model for one push. */
export async function prepareMatrix(repo, size, { isRecorded }) {
  const names = Array.from({ length: size }, (_, at) => `model-${at}`);
  if (isRecorded) {
    const config = `models:\n${names.map((name) => `  ${name}: {}\n`).join('')}`;
    await repo.run(await repo.push({ files: { 'all.yml': config } }), GOOD, { config: 'all.yml', upload: false });
  }
  const event = await repo.push();
  repo.upload(event, 'predictions', { 'predictions.csv': GOOD });
  return async () => {
    repo.state.requests.length = 0;
    const inputs = { artifact: 'predictions', upload: false };
    const runs = await Promise.all(names.map((name) => repo.run(event, {}, { ...inputs, name }, { job: name })));
    const stored = await repo.stored();
    const isKept = (name) => stored[`${name}.json`]?.includes(event.sha) && stored['README.md'].includes(`\`${name}\``);
    return { requests: repo.state.requests, lost: names.filter((name, at) => runs[at].exit !== 0 || !isKept(name)) };
  };
}
