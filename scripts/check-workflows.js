// Lints the workflows, then runs the single-job example through act against the emulator.
// Linux only. Needs act, actionlint, zizmor, git, unshare and ip on the PATH.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { digits, folderWith, ROOT } from '../__tests__/support/folders.js';
import { startRepository } from '../__tests__/support/github.js';
import { WORKFLOW_TOKEN } from '../__tests__/support/layer.js';
import useScratchFolder from '../__tests__/support/scratch.js';

const run = (command, args, cwd = ROOT) => execFileSync(command, args, { cwd, stdio: 'inherit' });

async function act(repo, event, model) {
  const workflow = readFileSync(path.join(ROOT, 'examples/workflows/single-job.yml'), 'utf8')
    .replace('OWNER/f1-gate@v1', './f1-gate')
    .replace('python evaluate.py', 'cp model.csv predictions.csv')
    .replace('fraud', 'nine');
  const temp = folderWith({ 'event.json': JSON.stringify(event.payload) });
  const cwd = folderWith({ '.github/workflows/gate.yml': workflow, 'model.csv': digits(model) });
  for (const part of ['action.yml', 'dist'])
    cpSync(path.join(ROOT, part), path.join(cwd, 'f1-gate', part), { recursive: true });
  run('git', ['init', '--quiet'], cwd);

  const variables = {
    GITHUB_REPOSITORY: repo.name,
    GITHUB_API_URL: repo.apiUrl,
    GITHUB_SERVER_URL: 'http://github.localhost',
    GITHUB_REF: event.ref,
    SHA_REF: event.sha,
  };
  const args = [
    ...[event.name, '--eventpath', path.join(temp, 'event.json'), '--platform', 'ubuntu-latest=-self-hosted'],
    ...['--action-offline-mode', '--no-cache-server', '--container-daemon-socket', '-'],
    ...[
      '--cache-server-addr',
      '127.0.0.1',
      '--artifact-server-addr',
      '127.0.0.1',
      '--secret',
      `GITHUB_TOKEN=${WORKFLOW_TOKEN}`,
    ],
    ...Object.entries(variables).flatMap(([name, value]) => ['--env', `${name}=${value}`]),
  ];
  const env = {
    PATH: process.env.PATH,
    HOME: temp,
    ACT_DISABLE_VERSION_CHECK: '1',
    DOCKER_HOST: `unix://${temp}/none.sock`,
  };
  const child = spawn('act', args, { cwd, env });
  const [stdout, stderr, [exit]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { exit, log: stdout + stderr };
}

async function playHistory() {
  useScratchFolder();
  const repo = await startRepository();
  try {
    const pushed = await act(repo, await repo.push(), 'logistic');
    assert.equal(pushed.exit, 0, pushed.log);
    const pull = await repo.openPull();
    const gated = await act(repo, await repo.pullEvent(pull), 'tree');
    assert.equal(gated.exit, 1, gated.log);
    assert.match((await repo.comments(pull))[0]?.body ?? gated.log, /^<!--.*fell from 0\.921 to 0\.554/s);
    console.log('Through act: the push recorded a baseline, and the pull request failed with a comment.');
  } finally {
    await repo.close();
  }
}

if (process.argv[2] === '--isolated') {
  run('ip', ['link', 'set', 'lo', 'up']);
  await playHistory();
} else {
  const workflows = ['examples/workflows', '.github/workflows'].flatMap((folder) =>
    readdirSync(path.join(ROOT, folder)).map((name) => `${folder}/${name}`),
  );
  run('actionlint', workflows);
  run('zizmor', ['--offline', '--quiet', '--config', '.github/zizmor.yml', ...workflows]);
  // act looks for its public address. In a network namespace of its own, there is only loopback.
  run('unshare', ['--map-root-user', '--net', process.execPath, import.meta.filename, '--isolated']);
}
