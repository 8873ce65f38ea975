// Gives a whole run one temporary folder, and removes it at the end.
import { rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { newFolder } from './folders.js';

export default function useScratchFolder() {
  const folder = newFolder(tmpdir(), 'f1-gate-test');
  process.env.F1_GATE_SCRATCH = folder;
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
