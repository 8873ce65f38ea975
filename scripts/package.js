// Builds dist/ from src/.
import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { writeLaunchers } from './launchers.js';

const node = (...args) => promisify(execFile)(process.execPath, args);
const bundle = (entry, folder) =>
  node('node_modules/@vercel/ncc/dist/ncc/cli.js', 'build', entry, '-o', folder, '--license', 'licenses.txt');

// ncc leaves the chunks of earlier builds in place.
rmSync('dist', { recursive: true, force: true });
await Promise.all([
  // Apart, so that the npm package does not carry it.
  bundle('src/action.ts', 'dist/action'),
  bundle('src/bundle.ts', 'dist/core'),
  node('node_modules/typescript/bin/tsc', '--declaration', '--emitDeclarationOnly', '--outDir', 'dist/types'),
]);
await writeLaunchers('dist');

// Keep only the declarations that the library's own lead to.
const needed = new Set([path.join('dist', 'types', 'index.d.ts')]);
for (const file of needed) {
  for (const [, name] of readFileSync(file, 'utf8').matchAll(/['"](\.[^'"]*)\.js['"]/g)) {
    needed.add(path.join(path.dirname(file), `${name}.d.ts`));
  }
}
for (const name of readdirSync('dist/types', { recursive: true })) {
  const file = path.join('dist', 'types', name);
  if (file.endsWith('.d.ts') && !needed.has(file)) rmSync(file);
}
