// Between the files that git tracks and the runner's disk.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { withSlashes } from '../read/files.js';
import type { Repository } from '../store/repository.js';
import type { TrackedFile } from '../store/tracked-files.js';

/** The pattern from the root of the checkout, which need not be the workspace. */
export function pathInRepository(pattern: string): string {
  const target = path.resolve(pattern);
  let root = path.dirname(target);
  while (root.startsWith(process.cwd() + path.sep) && !existsSync(path.join(root, '.git'))) root = path.dirname(root);
  return withSlashes(path.relative(root.startsWith(process.cwd()) ? root : process.cwd(), target));
}

export async function downloadFiles(repository: Repository, files: TrackedFile[], folder: string): Promise<void> {
  for (const file of files) {
    const target = path.join(folder, file.path);
    mkdirSync(path.dirname(target), { recursive: true });
    writeFileSync(target, await repository.blob(file.sha));
  }
}
