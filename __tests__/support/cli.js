import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { folderWith, ROOT } from './folders.js';

export const CLI = path.join(ROOT, 'dist', 'cli', 'index.js');

/** Runs the built CLI. `files` is a folder, or the contents of a new one. */
export function cli(args, files = ROOT, nodeFlags = []) {
  const cwd = typeof files === 'string' ? files : folderWith(files);
  const words = Array.isArray(args) ? args : args.split(' ');
  const { status, stdout, stderr } = spawnSync(process.execPath, [...nodeFlags, CLI, ...words], {
    cwd,
    encoding: 'utf8',
    maxBuffer: 1 << 28,
    timeout: 100_000,
  });
  return { exit: status, stdout, stderr, cwd };
}
