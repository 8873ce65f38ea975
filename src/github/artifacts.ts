import { mkdir, open, rename, writeFile } from 'node:fs/promises';
import path from 'node:path';
import picomatch from 'picomatch';
import { messageOf, UserError } from '../text/errors.js';
import { quote, quoteAll } from '../text/prose.js';
import { inNaturalOrder } from '../read/files.js';
import { ZIP_SIGNATURES } from '../read/formats/index.js';
import { zipEntries } from '../read/formats/zip.js';
import { checkUnpackedSize } from '../read/limits.js';
import { retry } from '../store/retry.js';
import { ApiError, hasStatus, type Api } from './api.js';
import { isOurUpload } from './upload-names.js';

const DOWNLOAD_ATTEMPTS = 3;
const DOWNLOAD_TIMEOUT_MS = 30 * 60_000;

export interface Artifact {
  id: number;
  name: string;
  size_in_bytes: number;
  expired: boolean;
}

const expired = (name: string): string => `The artifact ${quote(name)} has expired. Re-run all jobs to make it again.`;

/** Oldest first. Ids are not in time order. */
export async function listArtifacts({ rest, repo, paginate }: Api, runId: number): Promise<Artifact[]> {
  const all = await paginate(rest.actions.listWorkflowRunArtifacts, { ...repo, run_id: runId, per_page: 100 });
  return all.sort((a, b) => Date.parse(a.created_at ?? '') - Date.parse(b.created_at ?? ''));
}

/** The artifacts that have a name or fit a pattern, apart from our own uploads. */
export function artifactsFitting(listed: Artifact[], pattern: string): Artifact[] {
  // A partial re-run leaves two of one name.
  const newest = new Map(listed.filter(({ name }) => !isOurUpload(name)).map((item) => [item.name, item]));
  const names = newest.has(pattern)
    ? [pattern]
    : [...newest.keys()].filter((name) => picomatch.isMatch(name, pattern, { dot: true }));
  return inNaturalOrder(names).map((name) => newest.get(name)!);
}

/** The same, but never none, and none that has expired. */
export function chooseArtifacts(listed: Artifact[], pattern: string): Artifact[] {
  const artifacts = artifactsFitting(listed, pattern);
  if (artifacts.length === 0) {
    const names = [...new Set(listed.map(({ name }) => name))].filter((name) => !isOurUpload(name));
    const others = names.length > 0 ? `It has ${quoteAll(names)}.` : 'It has none at all.';
    throw new UserError(
      'no-file',
      `The run has no artifact ${quote(pattern)}. ${others} Check that the job which uploads it ran and succeeded.`,
    );
  }
  const gone = artifacts.find((artifact) => artifact.expired);
  if (gone) throw new UserError('no-file', expired(gone.name));
  return artifacts;
}

export async function downloadArtifact(
  { rest, repo }: Api,
  { id, name, size_in_bytes: size }: Artifact,
  file: string,
): Promise<void> {
  checkUnpackedSize(name, size);
  try {
    // The client has already repeated a request that was refused. What is left is a body that broke off.
    await retry({ attempts: DOWNLOAD_ATTEMPTS, when: (error) => !(error instanceof UserError) }, async () => {
      const request = { parseSuccessResponseBody: false, timeout: DOWNLOAD_TIMEOUT_MS };
      const { data } = await rest.actions.downloadArtifact({
        ...repo,
        artifact_id: id,
        archive_format: 'zip',
        request,
      });
      await writeFile(file, data as AsyncIterable<Uint8Array>);
    });
  } catch (error) {
    if (hasStatus(error, 410)) throw new ApiError(expired(name), 410);
    if (error instanceof UserError) throw error;
    throw new UserError(
      'no-file',
      `The download of the artifact ${quote(name)} broke off: ${quote(messageOf(error))}. Re-run the job.`,
    );
  }
}

async function isZip(file: string): Promise<boolean> {
  const handle = await open(file);
  const { buffer } = await handle.read(Buffer.alloc(4)).finally(() => handle.close());
  return ZIP_SIGNATURES.includes(buffer.toString('latin1'));
}

export async function unpackArtifact(api: Api, artifact: Artifact, folder: string): Promise<void> {
  const download = `${folder}.download`;
  await mkdir(folder, { recursive: true });
  await downloadArtifact(api, artifact, download);
  // Uploaded with `archive: false`, the artifact is one file, and bears its name.
  if (!(await isZip(download))) return rename(download, path.join(folder, path.basename(artifact.name)));
  for await (const { name, chunks } of zipEntries(download, artifact.name, (names) => names)) {
    await mkdir(path.dirname(path.join(folder, name)), { recursive: true });
    await writeFile(path.join(folder, name), chunks);
  }
}
