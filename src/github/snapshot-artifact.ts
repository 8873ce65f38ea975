// A run's snapshot as an artifact, which serves the changes built on a commit that is not in the store.
import { appendFileSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { SnapshotParts } from '../snapshot/parts.js';
import { hasStatus, unless, type Api } from './api.js';
import { attemptIn } from './upload-names.js';
import type { RunUploads } from './uploads.js';

const KIND = 'snapshot';
const FILE = 'model.snapshot';

export function uploadSnapshot(uploads: RunUploads, model: string, { main, keys }: SnapshotParts): Promise<unknown> {
  const folder = mkdtempSync(path.join(uploads.scratch, 'upload-'));
  const file = path.join(folder, FILE);
  writeFileSync(file, main);
  if (keys) appendFileSync(file, keys);
  return uploads.upload(
    { name: uploads.nameFor(KIND, model), folder, files: [file], options: { compressionLevel: 0 } },
    'The snapshot could not be uploaded, so only the store can give this result to changes built on this commit.',
  );
}

export async function downloadSnapshot(
  api: Api,
  runId: number,
  model: string,
  scratch: string,
): Promise<Buffer | undefined> {
  const { listArtifacts, unpackArtifact } = await import('./artifacts.js');
  const newest = ((await unless([403, 404], listArtifacts(api, runId))) ?? [])
    .map((artifact) => ({ artifact, attempt: attemptIn(artifact.name, KIND, model) ?? 0 }))
    .filter(({ attempt }) => attempt > 0)
    .sort((a, b) => a.attempt - b.attempt)
    .at(-1)?.artifact;
  if (!newest || newest.expired) return undefined;
  const folder = mkdtempSync(path.join(scratch, 'uploaded-'));
  try {
    await unpackArtifact(api, newest, folder);
  } catch (error) {
    if (hasStatus(error, 404, 410)) return undefined;
    throw error;
  }
  return readFileSync(path.join(folder, FILE));
}
