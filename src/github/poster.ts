// `workflow_run`: posts the report of a run whose token could not. Nothing from that run is executed or trusted.
import path from 'node:path';
import { UserError } from '../text/errors.js';
import { quote } from '../text/prose.js';
import { zipEntries } from '../read/formats/zip.js';
import { documentOf, failureDocument } from '../report/compose.js';
import type { Document } from '../report/document.js';
import { toMarkdown } from '../report/markdown.js';
import type { ActionSettings } from '../settings/parse.js';
import type { Api } from './api.js';
import { downloadArtifact, findArtifacts, type Artifact } from './artifacts.js';
import { keepComment } from './comment.js';
import { runUrl, type FinishedRun } from './event.js';
import { parseReportJson } from './fork-report.js';
import { log, setOutputs, SUMMARY_LIMIT, writeSummary } from './runner.js';

const MOST_REPORTS = 50;
const LARGEST_ARTIFACT = 2 ** 30;
const LARGEST_REPORT = 2 ** 25;

interface Report {
  name: string;
  status: string;
  document: Document;
}

/** By the head that GitHub says was tested. A number inside the artifact could point anywhere. */
async function pullsTested(
  { rest, repo, paginate }: Api,
  { event, head_repository: fork, head_branch: branch, head_sha: sha }: FinishedRun,
): Promise<number[]> {
  if (event !== 'pull_request' || !fork) return [];
  const pulls = await paginate(rest.pulls.list, {
    ...repo,
    state: 'open',
    head: `${fork.owner.login}:${branch}`,
    per_page: 100,
  });
  return pulls
    .filter(({ head }) => head.sha === sha && (head.repo as { id: number } | null)?.id === fork.id)
    .map(({ number }) => number);
}

async function readReportJson(api: Api, artifact: Artifact, scratch: string): Promise<string> {
  const tooLarge = new UserError(
    'past-limit',
    `The artifact ${quote(artifact.name)} is too large to be a report. Upload only \`report-dir\`.`,
  );
  if (artifact.size_in_bytes > LARGEST_ARTIFACT) throw tooLarge;
  const file = path.join(scratch, 'report.zip');
  await downloadArtifact(api, artifact, file);
  const parts: Uint8Array[] = [];
  let size = 0;
  for await (const { chunks } of zipEntries(file, artifact.name, (names) =>
    names.filter((name) => name === 'report.json'),
  )) {
    for await (const chunk of chunks) {
      if ((size += chunk.length) > LARGEST_REPORT) throw tooLarge;
      parts.push(chunk);
    }
  }
  return Buffer.concat(parts).toString();
}

function reportOf(json: string, artifact: Artifact, { conclusion }: FinishedRun): Report {
  try {
    const report = parseReportJson(json);
    const document = report.status === 'error' ? failureDocument(report) : documentOf(report);
    const caveat = `as reported by this pull request's own run, which ended in ${quote(conclusion ?? 'no result')}`;
    return {
      name: report.name,
      status: report.status,
      document: { ...document, footer: [...document.footer, caveat] },
    };
  } catch {
    throw new UserError(
      'damaged-file',
      `The artifact ${quote(artifact.name)} holds no valid report.json. Upload \`report-dir\`, and use one version of f1-gate in both workflows.`,
    );
  }
}

export async function postReports(
  api: Api,
  run: FinishedRun,
  { artifact: pattern, comment: mode }: ActionSettings,
  scratch: string,
): Promise<void> {
  if (pattern === undefined)
    throw new UserError('bad-setting', 'On `workflow_run`, set `artifact` to the artifact that holds `report-dir`.');
  const numbers = await pullsTested(api, run);
  if (numbers.length === 0) {
    const message = 'That run did not test the head of an open pull request, so there is nothing to post.';
    log(message);
    writeSummary(message);
    return;
  }
  const artifacts = await findArtifacts(api, run.id, pattern);
  if (artifacts.length > MOST_REPORTS)
    throw new UserError('past-limit', `${quote(pattern)} fits more than ${MOST_REPORTS} artifacts. Narrow it.`);
  for (const artifact of artifacts) {
    const report = reportOf(await readReportJson(api, artifact, scratch), artifact, run);
    writeSummary(toMarkdown(report.document, { limit: SUMMARY_LIMIT / artifacts.length }));
    for (const number of numbers) {
      const url = await keepComment(api, {
        ...report,
        pull: { number, head: run.head_sha },
        runUrl: runUrl(run.id),
        mode,
      });
      setOutputs({ status: report.status, 'comment-url': url });
    }
  }
}
