import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** A new temporary folder that holds these files. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(path.join(process.env.F1_GATE_SCRATCH ?? tmpdir(), 'case-'));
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
