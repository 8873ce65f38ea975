// Records __tests__/fixtures/format-N with the bundle of a commit that writes that format.
// usage: node scripts/record-format.js N COMMIT, such as 1 c7263b9.
// Run it only to add a format or a case: a test that fails on these fixtures has found a fault in the product.
import { execFile, execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { parse } from 'yaml';
import { folderWith, ROOT } from '../__tests__/support/folders.js';
import { csvOf, HISTORY, inputsOf, LATER_KINDS, NAMES, rowsOf, SLICE_COLUMNS } from '../__tests__/support/stored.js';
import { startRepository } from '../__tests__/support/github.js';
import { outputsOf, prepareAction } from '../__tests__/support/runner.js';
import useScratchFolder from '../__tests__/support/scratch.js';

const [FORMAT, RELEASE] = process.argv.slice(2);
const FIXTURES = path.join(ROOT, '__tests__', 'fixtures', `format-${FORMAT}`);
const STATUSES = { first: 'no-baseline', released: 'pass', rejected: 'fail', latest: 'pass' };
const node = (args, options) => promisify(execFile)(process.execPath, args, options);

useScratchFolder();
const release = folderWith();
const archive = path.join(release, 'release.tar');
execFileSync('git', ['archive', '--output', archive, RELEASE, 'dist', 'action.yml', 'package.json'], { cwd: ROOT });
execFileSync('tar', ['-xf', archive], { cwd: release });
const manifest = parse(readFileSync(path.join(release, 'action.yml'), 'utf8'));

async function gate(repo, event, kind, model) {
  const inputs = { predictions: 'predictions.csv', 'fail-on-regression': 'false', ...inputsOf(kind) };
  const releaseDefaults = Object.entries(manifest.inputs)
    .filter(([name]) => name !== 'token' && !(name in inputs))
    .map(([name, input]) => [`INPUT_${name.toUpperCase()}`, input.default ?? '']);
  const command = prepareAction({
    apiUrl: repo.apiUrl,
    repository: repo.name,
    // Below the ids of the runs that tests start.
    event: { ...event, run: event.run - 100 },
    inputs,
    files: { 'predictions.csv': csvOf(kind, rowsOf(model)) },
    env: Object.fromEntries(releaseDefaults),
  });
  await node([path.join(release, manifest.runs.main)], command);
  const { status } = outputsOf(command);
  if (status !== STATUSES[model]) throw new Error(`${kind} at ${event.ref}: ${status}, not ${STATUSES[model]}`);
}

async function recordBranch(visibility) {
  const repo = await startRepository({ isPrivate: visibility === 'private' });
  const commits = {};
  for (const { model, date, pushed, tag } of HISTORY) {
    const push = await repo.push({ date });
    commits[model] = push.sha;
    const events = [...(pushed ? [push] : []), ...(tag ? [await repo.tag(tag)] : [])];
    for (const event of events) for (const kind of Object.keys(NAMES)) await gate(repo, event, kind, model);
  }
  const files = Object.entries(await repo.stored()).map(([name, bytes]) => [
    name,
    /^(snapshots|keys)\//.test(name) ? { base64: bytes.toString('base64') } : { text: bytes.toString() },
  ]);
  const json = JSON.stringify({ commits, files: Object.fromEntries(files) }, null, 1);
  writeFileSync(path.join(FIXTURES, `${visibility}.json`), `${json}\n`);
  await repo.close();
}

async function recordSnapshot(kind, rowDetails, file, flags) {
  const out = path.join(FIXTURES, `${kind}-${rowDetails ? 'open' : 'sealed'}.snapshot`);
  const options = ['--positive-class', 'spam', '--row-details', String(rowDetails), ...flags, '--out', out];
  const cwd = folderWith({ 'predictions.csv': file });
  await node([path.join(release, 'dist', 'cli', 'index.js'), 'record', 'predictions.csv', ...options], { cwd });
}

mkdirSync(FIXTURES, { recursive: true });
await Promise.all(['private', 'public'].map(recordBranch));
const slices = SLICE_COLUMNS.flatMap((column) => ['--slice-by', column]);
for (const open of [true, false]) {
  for (const kind of Object.keys(NAMES)) await recordSnapshot(kind, open, csvOf(kind, rowsOf('latest')), slices);
  for (const [kind, { fileOf, flags }] of Object.entries(FORMAT === '1' ? {} : LATER_KINDS))
    await recordSnapshot(kind, open, fileOf('latest'), flags);
}
