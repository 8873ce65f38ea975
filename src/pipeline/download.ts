// Copies files of a commit to the disk.
import { createHash } from 'node:crypto';
import { copyFileSync, createReadStream, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { InputFile } from '../read/files.js';
import type { Repository } from '../store/repository.js';
import type { TrackedFile } from '../store/tracked-files.js';
import { UserError } from '../text/errors.js';
import { quote } from '../text/prose.js';

const LFS_POINTER = /^version https:\/\/git-lfs[^]*?^oid sha256:([\da-f]{64})\r?\nsize (\d+)/m;
const LARGEST_POINTER = 1024;

async function sha256Of(file: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(file)) hash.update(chunk as Buffer);
  return hash.digest('hex');
}

/** A commit holds only a pointer to a file in Git LFS, but the pointer proves whether the job has that very file. */
async function findPointedTo(name: string, oid: string, size: number, own: InputFile[]): Promise<string> {
  for (const file of own) if (file.size === size && (await sha256Of(file.path)) === oid) return file.path;
  throw new UserError(
    'no-file',
    `${quote(name)} is in Git LFS at the commit compared with, and this job does not have that version of it. If this change leaves the file alone, check it out with \`lfs: true\`. Otherwise remove \`baseline\`, so that recorded snapshots are used.`,
  );
}

/** `ownFiles` gives the job's own files of the same setting. */
export async function downloadFiles(
  repository: Repository,
  files: TrackedFile[],
  folder: string,
  ownFiles: () => Promise<InputFile[]>,
): Promise<void> {
  for (const file of files) {
    const target = path.join(folder, file.path);
    mkdirSync(path.dirname(target), { recursive: true });
    const bytes = await repository.blob(file.sha);
    const [, oid, size] = (bytes.length <= LARGEST_POINTER && LFS_POINTER.exec(bytes.toString())) || [];
    if (oid === undefined) writeFileSync(target, bytes);
    else copyFileSync(await findPointedTo(file.path, oid, Number(size), await ownFiles()), target);
  }
}
