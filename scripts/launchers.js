import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';

/** Writes `cli`, `lib` and `worker` in `dist`: a few lines each, which hand over to the build of src/bundle.ts in `core`. */
export async function writeLaunchers(dist) {
  const { library } = await import(pathToFileURL(path.join(dist, 'core', 'index.js')));
  const take = (name) => `import { ${name} } from '../core/index.js';\n`;
  const launchers = {
    cli: `#!/usr/bin/env node\n${take('startCli')}await startCli();\n`,
    lib: `${take('library')}export const { ${Object.keys(library).sort().join(', ')} } = library;\n`,
    worker: `${take('startWorker')}await startWorker();\n`,
  };
  for (const [folder, code] of Object.entries(launchers)) {
    mkdirSync(path.join(dist, folder));
    writeFileSync(path.join(dist, folder, 'index.js'), code, { mode: folder === 'cli' ? 0o755 : 0o644 });
    writeFileSync(path.join(dist, folder, 'package.json'), '{ "type": "module" }\n');
  }
}
