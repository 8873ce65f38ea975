// Installs the package outside the checkout, from a tarball and from git, and uses it as a stranger would.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { digits, folderWith, ROOT } from '../__tests__/support/folders.js';
import useScratchFolder from '../__tests__/support/scratch.js';

const PROGRAM = `
import { evaluate, render, type Result } from 'f1-gate';

const result: Result = await evaluate({ predictions: 'large.csv', baseline: 'examples/digits/logistic.csv', positiveClass: 'nine' });
const delta: number | undefined = result.comparison?.delta;
console.log(result.status, delta?.toFixed(3), (await render(result, 'html')).slice(0, 15));

// @ts-expect-error The options are typed.
export const misspelt = () => evaluate({ tolerence: 1 });
`;

const scratch = useScratchFolder();
const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: 'utf8' }).trim();
const tarball = path.join(scratch, run(ROOT, 'npm', 'pack', '--silent', '--pack-destination', scratch));

for (const source of [tarball, `git+${pathToFileURL(ROOT).href.replace(/\/$/, '')}`]) {
  // Large enough to be read on a thread, whose bundle must be installed too.
  const large = digits('tree').replaceAll('\n', `,${'x'.repeat(5000)}\n`);
  const project = folderWith({ 'package.json': '{ "type": "module" }', 'program.ts': PROGRAM, 'large.csv': large });
  cpSync(path.join(ROOT, 'examples'), path.join(project, 'examples'), { recursive: true });
  run(project, 'npm', 'install', source);

  const args = 'f1-gate check examples/digits/tree.csv --baseline examples/digits/logistic.csv --positive-class nine';
  const gated = spawnSync('npx', ['--no-install', ...args.split(' ')], { cwd: project, encoding: 'utf8' });
  assert.equal(gated.status, 1, gated.stderr);
  assert.match(gated.stdout, /fell from 0\.921 to 0\.554/);

  const compilerOptions = { strict: true, module: 'nodenext', target: 'es2022', types: [] };
  writeFileSync(path.join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
  run(project, process.execPath, path.join(ROOT, 'node_modules', 'typescript', 'bin', 'tsc'));
  assert.equal(run(project, process.execPath, 'program.js'), 'fail -0.367 <!doctype html>');
  console.log(`Installed and used from ${source.startsWith('git') ? 'git' : 'a tarball'}.`);
}
