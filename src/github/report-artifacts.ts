// The report as artifacts: its page, which opens in a browser if it is not zipped, and the whole of report-dir.
import { mkdtempSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { runUrl } from './event.js';
import type { RunUploads } from './uploads.js';

/** Returns the page's address. */
export async function uploadPage(uploads: RunUploads, model: string, page: string): Promise<string | undefined> {
  const name = `${uploads.nameFor('page', model)}.html`;
  const folder = mkdtempSync(path.join(uploads.scratch, 'upload-'));
  writeFileSync(path.join(folder, name), page);
  const id = await uploads.upload(
    { name, folder, files: [path.join(folder, name)], options: { skipArchive: true } },
    'report.html could not be uploaded, so the comment has no link to it.',
  );
  return id === undefined ? undefined : `${runUrl()}/artifacts/${id}`;
}

export function uploadReportDir(uploads: RunUploads, model: string, folder: string): Promise<unknown> {
  const files = readdirSync(folder).map((file) => path.join(folder, file));
  return uploads.upload(
    { name: uploads.nameFor('report', model), folder, files, options: { compressionLevel: 1 } },
    '`report-dir` could not be uploaded.',
  );
}
