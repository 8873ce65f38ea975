// `workflow_run`: posts the report of a run whose token could not. Nothing from that run is executed or trusted.
import path from 'node:path';
import type { ModelReport } from '../model/result.js';
import { UserError } from '../text/errors.js';
import { quote } from '../text/prose.js';
import { zipEntries } from '../read/formats/zip.js';
import type { Document } from '../report/document.js';
import { toMarkdown } from '../report/markdown.js';
import { documentOfReport } from '../report/models.js';
import type { ActionSettings } from '../settings/parse.js';
import type { Api } from './api.js';
import { chooseArtifacts, downloadArtifact, listArtifacts, type Artifact } from './artifacts.js';
import { keepComment } from './comment.js';
import { COMMENT_NAME_FILE, impliedCommentName } from './comment-name.js';
import { runUrl, type FinishedRun } from './event.js';
import { parseReportJson } from './fork-report.js';
import { log, setOutputs, SUMMARY_LIMIT, writeSummary } from './runner.js';

const MOST_REPORTS = 50;
const LARGEST_ARTIFACT = 2 ** 30;
const LARGEST_REPORT = 2 ** 25;
const LONGEST_NAME = 4096;
const REPORT_FILE = 'report.json';

interface Report {
  name: string;
  status: ModelReport['status'];
  /** Of each model. */
  statuses: ModelReport['status'][];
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

/** The texts of the files that the poster needs, by name. */
async function readReportFiles(api: Api, artifact: Artifact, scratch: string): Promise<Map<string, string>> {
  const tooLarge = new UserError(
    'past-limit',
    `The artifact ${quote(artifact.name)} is too large to be a report. Upload only \`report-dir\`.`,
  );
  if (artifact.size_in_bytes > LARGEST_ARTIFACT) throw tooLarge;
  const file = path.join(scratch, 'report.zip');
  await downloadArtifact(api, artifact, file);
  const texts = new Map<string, string>();
  const wanted = (names: string[]): string[] => names.filter((name) => [REPORT_FILE, COMMENT_NAME_FILE].includes(name));
  let size = 0;
  for await (const { name, chunks } of zipEntries(file, artifact.name, wanted)) {
    const parts: Uint8Array[] = [];
    for await (const chunk of chunks) {
      if ((size += chunk.length) > LARGEST_REPORT) throw tooLarge;
      parts.push(chunk);
    }
    texts.set(name, Buffer.concat(parts).toString());
  }
  return texts;
}

function reportOf(files: Map<string, string>, artifact: Artifact, { conclusion }: FinishedRun): Report {
  try {
    const report = parseReportJson(files.get(REPORT_FILE) ?? '');
    const document = documentOfReport(report);
    const caveat = `as reported by this pull request's own run, which ended in ${quote(conclusion ?? 'no result')}`;
    return {
      name: files.get(COMMENT_NAME_FILE)?.slice(0, LONGEST_NAME) ?? impliedCommentName(report),
      status: report.status,
      statuses: ('results' in report ? report.results : [report]).map(({ status }) => status),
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
  const artifacts = chooseArtifacts(await listArtifacts(api, run.id), pattern);
  if (artifacts.length > MOST_REPORTS)
    throw new UserError('past-limit', `${quote(pattern)} fits more than ${MOST_REPORTS} artifacts. Narrow it.`);
  for (const artifact of artifacts) {
    const report = reportOf(await readReportFiles(api, artifact, scratch), artifact, run);
    writeSummary(toMarkdown(report.document, { limit: SUMMARY_LIMIT / artifacts.length }));
    for (const number of numbers) {
      const url = await keepComment(api, {
        ...report,
        pull: { number, head: run.head_sha },
        runUrl: runUrl(run.id),
        models: report.statuses.map((status) => ({ mode, status })),
      });
      setOutputs({ status: report.status, 'comment-url': url });
    }
  }
}
