// Everything that a run leaves behind, apart from the comment: the log, the summary, report-dir and the outputs.
import { copyFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { documentOf, failureDocument } from '../report/compose.js';
import type { Document } from '../report/document.js';
import { toHtml } from '../report/html/page.js';
import { toMarkdown } from '../report/markdown.js';
import { toJson } from '../report/render.js';
import { toText } from '../report/text.js';
import type { Failure, Rates, Result } from '../model/result.js';
import { encodeSnapshot } from '../snapshot/encode.js';
import { joinParts } from '../snapshot/parts.js';
import type { Snapshot } from '../snapshot/snapshot.js';
import { runUrl } from './event.js';
import { log, setOutputs, SUMMARY_LIMIT, temporaryFolder, writeSummary } from './runner.js';

interface UsedBaseline {
  content: Snapshot;
  /** A snapshot as it was stored. */
  bytes?: Buffer;
  file: string | undefined;
}

function saveBaseline(folder: string, { content, bytes: stored, file }: UsedBaseline, rowDetails: boolean): void {
  if (content.kind === 'summary' && content.fingerprint === '' && file !== undefined) {
    copyFileSync(file, path.join(folder, 'baseline.json'));
    return;
  }
  // What was stored while row details were on must lose them now that they are off.
  const bytes = rowDetails && stored ? stored : joinParts(encodeSnapshot(content, rowDetails));
  writeFileSync(path.join(folder, 'baseline.snapshot'), bytes);
}

function saveReports(report: Result | Failure, document: Document, html: string): string {
  const folder = temporaryFolder();
  writeFileSync(path.join(folder, 'report.md'), toMarkdown(document));
  writeFileSync(path.join(folder, 'report.json'), toJson(report));
  writeFileSync(path.join(folder, 'report.html'), html);
  setOutputs({ status: report.status, 'report-dir': folder });
  return folder;
}

function headlineRates(scores: Result['baseline']): Partial<Rates> {
  return scores?.positive ?? scores?.macro ?? {};
}

export function publishResult(result: Result, baseline: UsedBaseline | null, rowDetails: boolean): Document {
  const document = documentOf(result);
  log(toText(document));
  writeSummary(toMarkdown(document, { limit: SUMMARY_LIMIT, runUrl: runUrl() }));
  const folder = saveReports(result, document, toHtml(documentOf(result, true), result));
  if (baseline) saveBaseline(folder, baseline, rowDetails);
  const { f1, precision, recall } = headlineRates(result.candidate);
  const lacksClass = result.positiveClass !== null && !result.baseline?.positive;
  setOutputs({
    f1,
    precision,
    recall,
    'baseline-f1': lacksClass ? undefined : headlineRates(result.baseline).f1,
    delta: result.comparison?.delta,
  });
  return document;
}

export function publishFailure(name: string, message: string): Document {
  const failure = { schema: 1, status: 'error', name, message } as const;
  const document = failureDocument(failure);
  writeSummary(toMarkdown(document));
  saveReports(failure, document, toHtml(document));
  return document;
}
