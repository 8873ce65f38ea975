// The ways to run f1-gate on two files, and the timing of whole processes.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { CLI } from '../../__tests__/support/cli.js';
import { folderWith, ROOT } from '../../__tests__/support/folders.js';
import { outputsOf, prepareAction } from '../../__tests__/support/runner.js';

export const PYTHON = process.env.PYTHON ?? 'python3';
export const here = (name) => path.join(import.meta.dirname, name);
const exec = (command, args, settings) => promisify(execFile)(command, args, { maxBuffer: 1 << 28, ...settings });

export async function measure(command, { cwd, env } = {}) {
  const settings = { cwd, env: { PATH: process.env.PATH, ...env } };
  return JSON.parse((await exec(PYTHON, [here('measure.py'), ...command], settings)).stdout);
}

/** A baseline and a candidate in a new folder. */
export async function makeFiles(rows, { format = 'csv', classes = 2, style = 'ordered' }) {
  const folder = folderWith();
  const files = ['baseline', 'candidate'].map((name) => path.join(folder, `${name}.${format}`));
  await exec(PYTHON, [here('make_data.py'), ...files, rows, classes, style]);
  return { folder, files };
}

async function timeOurs(args) {
  const measured = await measure([process.execPath, ...args]);
  return { ...measured, result: JSON.parse(measured.output) };
}

const flagsOf = (settings) => Object.entries(settings).flatMap(([name, value]) => [`--${name}`, value]);
const check = (baseline, candidate, settings) =>
  timeOurs([CLI, 'check', candidate, ...flagsOf({ ...settings, baseline, format: 'json' })]);

/** Each prepares what it needs, untimed, and returns what to time. */
export const WAYS = {
  'two files': (baseline, candidate, settings) => () => check(baseline, candidate, settings),
  async snapshot(baseline, candidate, settings) {
    await exec(process.execPath, [CLI, 'record', baseline, ...flagsOf({ ...settings, out: `${baseline}.snapshot` })]);
    return () => check(`${baseline}.snapshot`, candidate, settings);
  },
  library(baseline, predictions, settings) {
    const inCamelCase = ([name, value]) => [name.replace(/-(.)/g, (_, letter) => letter.toUpperCase()), value];
    const options = { predictions, baseline, ...Object.fromEntries(Object.entries(settings).map(inCamelCase)) };
    const program = `import { evaluate } from '${pathToFileURL(path.join(ROOT, 'dist/lib/index.js'))}';
      console.log(JSON.stringify(await evaluate(${JSON.stringify(options)})));`;
    return () => timeOurs([path.join(folderWith({ 'program.mjs': program }), 'program.mjs')]);
  },
  /** A whole pull request run against the stored baseline, with the comment, report-dir and the uploads. */
  async action(baseline, candidate, settings, repo) {
    repo.inputs = settings;
    await repo.run(await repo.push(), {}, { predictions: baseline, upload: false });
    const event = await repo.pullEvent(await repo.openPull());
    return async () => {
      const inputs = { ...settings, predictions: candidate };
      const command = prepareAction({ apiUrl: repo.apiUrl, repository: repo.name, event, inputs });
      const measured = await measure([process.execPath, command.script], command);
      return {
        ...measured,
        result: JSON.parse(readFileSync(path.join(outputsOf(command)['report-dir'], 'report.json'))),
      };
    };
  },
};

/** Takes turns, so that a slow spell of the machine meets all alike. Gives each one's median time and highest peak. */
export async function race(timers, roundsOf) {
  const runs = new Map([...timers.keys()].map((name) => [name, []]));
  for (let round = 0; round < Math.max(...[...timers.keys()].map(roundsOf)); round++)
    for (const [name, time] of timers) if (round < roundsOf(name)) runs.get(name).push(await time());
  const summaryOf = (all) => ({
    ...all.toSorted((a, b) => a.seconds - b.seconds)[all.length >> 1],
    megabytes: Math.round(Math.max(...all.map(({ megabytes }) => megabytes))),
  });
  return Object.fromEntries([...runs].map(([name, all]) => [name, summaryOf(all)]));
}

export function printHead(titles, leftColumns) {
  printRow(titles);
  console.log(`|${titles.map((_, column) => (column < leftColumns ? '---' : '--:')).join('|')}|`);
}

export function printRow(cells) {
  console.log(`| ${cells.join(' | ')} |`);
}
