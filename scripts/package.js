// Builds dist/ from src/.
import { execFile } from 'node:child_process';
import { rmSync } from 'node:fs';
import { promisify } from 'node:util';

const node = (...args) => promisify(execFile)(process.execPath, args);
const bundle = (entry, folder) =>
  node('node_modules/@vercel/ncc/dist/ncc/cli.js', 'build', entry, '-o', folder, '--license', 'licenses.txt');

// ncc leaves the chunks of earlier builds in place.
rmSync('dist', { recursive: true, force: true });
await Promise.all([
  bundle('src/action.ts', 'dist/action'),
  bundle('src/cli.ts', 'dist/cli'),
  bundle('src/index.ts', 'dist/lib'),
  bundle('src/worker.ts', 'dist/worker'),
  node('node_modules/typescript/bin/tsc', '--declaration', '--emitDeclarationOnly', '--outDir', 'dist/types'),
]);
