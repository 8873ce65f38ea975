// Runs the built action as a runner would: action.yml's defaults, INPUT_ variables, an event file.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { parse } from 'yaml';
import { folderWith, ROOT } from './folders.js';
import { WORKFLOW } from './layer-runs.js';
import { runtimeToken } from './layer-uploads.js';
import { WORKFLOW_TOKEN } from './layer.js';

const manifest = parse(readFileSync(path.join(ROOT, 'action.yml'), 'utf8'));

function inputVariables(inputs) {
  const unknown = Object.keys(inputs).find((name) => !(name in manifest.inputs));
  if (unknown) throw new Error(`action.yml has no input ${unknown}`);
  const entries = Object.entries(manifest.inputs).map(([name, input]) => [
    `INPUT_${name.toUpperCase()}`,
    String(inputs[name] ?? input.default?.replace('${{ github.token }}', WORKFLOW_TOKEN) ?? ''),
  ]);
  return Object.fromEntries(entries);
}

/** The command that a runner would start, and where its results end up. */
export function prepareAction({ apiUrl, repository, event, inputs, files = {}, env = {} }) {
  const temp = folderWith({ 'event.json': JSON.stringify(event.payload), output: '', summary: '' });
  const workspace = folderWith(files);
  mkdirSync(path.join(temp, 'temp'));
  const variables = {
    SystemRoot: process.env.SystemRoot,
    ...inputVariables(inputs),
    ACTIONS_RESULTS_URL: apiUrl,
    ACTIONS_RUNTIME_TOKEN: runtimeToken(event.run),
    GITHUB_API_URL: apiUrl,
    GITHUB_SERVER_URL: 'http://github.localhost',
    GITHUB_REPOSITORY: repository,
    GITHUB_EVENT_NAME: event.name,
    GITHUB_EVENT_PATH: path.join(temp, 'event.json'),
    GITHUB_SHA: event.sha,
    GITHUB_REF: event.ref,
    GITHUB_RUN_ID: String(event.run),
    GITHUB_RUN_ATTEMPT: '1',
    GITHUB_JOB: 'gate',
    GITHUB_WORKFLOW_REF: `${repository}/${event.workflow ?? WORKFLOW}@${event.ref}`,
    GITHUB_WORKSPACE: workspace,
    GITHUB_OUTPUT: path.join(temp, 'output'),
    GITHUB_STEP_SUMMARY: path.join(temp, 'summary'),
    RUNNER_TEMP: path.join(temp, 'temp'),
    ...env,
  };
  return { script: path.join(ROOT, manifest.runs.main), cwd: workspace, env: variables };
}

export function outputsOf({ env }) {
  const written = readFileSync(env.GITHUB_OUTPUT, 'utf8').replaceAll('\r\n', '\n');
  return Object.fromEntries(
    [...written.matchAll(/^(.+)<<(.+)\n(.*)\n\2$/gm)].map(([, name, , value]) => [name, value]),
  );
}

export async function runAction({ onStart, ...options }) {
  const command = prepareAction(options);
  const child = spawn(process.execPath, [command.script], command);
  onStart?.(child);
  const [stdout, stderr, [exit]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  const outputs = outputsOf(command);
  const report = outputs['report-dir'] && readFileSync(path.join(outputs['report-dir'], 'report.json'), 'utf8');
  const summary = readFileSync(command.env.GITHUB_STEP_SUMMARY, 'utf8');
  return {
    exit,
    log: stdout + stderr,
    outputs,
    status: outputs.status,
    summary,
    report: report && JSON.parse(report),
    workspace: command.cwd,
  };
}
