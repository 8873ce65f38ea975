import { existsSync } from 'node:fs';
import path from 'node:path';
import { withSlashes } from '../read/files.js';

/** The pattern from the root of the checkout, which need not be the workspace. */
export function pathInRepository(pattern: string): string {
  const target = path.resolve(pattern);
  let root = path.dirname(target);
  while (root.startsWith(process.cwd() + path.sep) && !existsSync(path.join(root, '.git'))) root = path.dirname(root);
  return withSlashes(path.relative(root.startsWith(process.cwd()) ? root : process.cwd(), target));
}
