import { randomBytes } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Reports show paths, and `mkdtemp` can spell an id or a number that a test looks for. These four letters cannot. */
export function newFolder(parent, name) {
  const folder = path.join(parent, `${name}-${Array.from(randomBytes(24), (byte) => 'hjkv'[byte % 4]).join('')}`);
  mkdirSync(folder, { mode: 0o700 });
  return folder;
}

/** A new temporary folder that holds these files. */
export function folderWith(files = {}) {
  const folder = newFolder(process.env.F1_GATE_SCRATCH ?? tmpdir(), 'case');
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content);
  }
  return folder;
}

/** The predictions of one of the example models. */
export function digits(model) {
  return readFileSync(path.join(ROOT, 'examples', 'digits', `${model}.csv`), 'utf8');
}

export function fixture(name) {
  return readFileSync(path.join(ROOT, '__tests__', 'fixtures', name));
}
