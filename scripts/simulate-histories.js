// Plays seeded histories of a repository against the gate, and checks every verdict. See __tests__/history.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { loadProduct } from '../__tests__/history/job.js';
import { simulate } from '../__tests__/history/play.js';
import { ROOT } from '../__tests__/support/folders.js';

const { values } = parseArgs({
  options: { histories: { type: 'string', default: '20000' }, first: { type: 'string', default: '1' } },
});

// dist exports only the library, so the sources are compiled to where they still find their packages.
const compiled = path.join(ROOT, 'node_modules', '.cache', 'histories');
const tsc = fileURLToPath(import.meta.resolve('typescript/bin/tsc'));
execFileSync(process.execPath, [tsc, '--noCheck', '--outDir', compiled], { cwd: ROOT, stdio: 'inherit' });
writeFileSync(path.join(compiled, 'package.json'), '{"type":"module"}');

const product = await loadProduct(pathToFileURL(compiled).href);
const [first, histories] = [Number(values.first), Number(values.histories)];
const { counts, failures, unseen } = await simulate(product, { first, histories });

for (const [group, names] of Object.entries(counts)) {
  console.log(group);
  for (const [name, count] of Object.entries(names)) console.log(`${String(count).padStart(9)}  ${name}`);
}
if (failures.length > 0) console.error(failures.join('\n\n'));
else if (unseen.length > 0) console.error(`These never occurred, so they were not tested: ${unseen.join('; ')}.`);
else console.log(`${histories} histories kept every promise.`);
process.exitCode = failures.length + unseen.length > 0 ? 1 : 0;
