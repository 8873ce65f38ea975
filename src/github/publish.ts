// Everything that a run leaves behind, apart from the comment: the log, the summary, report-dir and the outputs.
import { copyFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Document } from '../report/document.js';
import { toHtml } from '../report/html/page.js';
import { toMarkdown } from '../report/markdown.js';
import { documentOfReport, isResult, reportsOf } from '../report/models.js';
import { toJson } from '../report/render.js';
import { toText } from '../report/text.js';
import type { Rates, Result } from '../model/result.js';
import { encodeSnapshot } from '../snapshot/encode.js';
import { joinParts } from '../snapshot/parts.js';
import { slugOf } from '../store/slug.js';
import { COMMENT_NAME_FILE, impliedCommentName } from './comment-name.js';
import { runUrl } from './event.js';
import type { Outcome, UsedBaseline } from './outcome.js';
import { log, setOutputs, SUMMARY_LIMIT, temporaryFolder, writeSummary } from './runner.js';

/** `stem` is the path without its extension. */
function saveBaseline(stem: string, { content, bytes: stored, file, rowDetails }: UsedBaseline): void {
  if (content.kind === 'summary' && content.fingerprint === '' && file !== undefined) {
    copyFileSync(file, `${stem}.json`);
    return;
  }
  // What was stored while row details were on must lose them now that they are off.
  const bytes = rowDetails && stored ? stored : joinParts(encodeSnapshot(content, rowDetails));
  writeFileSync(`${stem}.snapshot`, bytes);
}

function headlineRates(scores: Result['baseline']): Partial<Rates> {
  return scores?.positive ?? scores?.macro ?? {};
}

function setFigures(result: Result): void {
  const { f1, precision, recall } = headlineRates(result.candidate);
  const lacksClass = result.positiveClass !== null && !result.baseline?.positive;
  setOutputs({
    f1,
    precision,
    recall,
    'baseline-f1': lacksClass ? undefined : headlineRates(result.baseline).f1,
    delta: result.comparison?.delta,
  });
}

export function publish(outcomes: Outcome[], isMany: boolean, commentName: string): Document {
  const report =
    isMany || outcomes.length > 1 ? reportsOf(outcomes.map((outcome) => outcome.report)) : outcomes[0]!.report;
  const result = isResult(report) ? report : undefined;
  const document = documentOfReport(report);
  // A lone error is logged as an annotation.
  if ('results' in report || report.status !== 'error') log(toText(document));
  writeSummary(toMarkdown(document, { limit: SUMMARY_LIMIT, runUrl: runUrl() }));

  const folder = temporaryFolder();
  writeFileSync(path.join(folder, 'report.md'), toMarkdown(document));
  writeFileSync(path.join(folder, 'report.json'), toJson(report));
  writeFileSync(path.join(folder, 'report.html'), toHtml(documentOfReport(report, true), result));
  if (commentName !== impliedCommentName(report)) writeFileSync(path.join(folder, COMMENT_NAME_FILE), commentName);
  for (const {
    baseline,
    report: { name },
  } of outcomes)
    if (baseline) saveBaseline(path.join(folder, result ? 'baseline' : `baseline.${slugOf(name)}`), baseline);
  setOutputs({ status: report.status, 'report-dir': folder });
  if (result) setFigures(result);
  return document;
}
