// Everything that a run leaves behind, apart from the comment: the log, the summary, report-dir and the outputs.
import type { Rates, Result } from '../model/result.js';
import type { Document } from '../report/document.js';
import { toHtml } from '../report/html/page.js';
import { toMarkdown } from '../report/markdown.js';
import { documentOfReport, isResult, reportsOf } from '../report/models.js';
import { toText } from '../report/text.js';
import { runUrl } from './event.js';
import type { Outcome } from './outcome.js';
import { uploadPage, uploadReportDir } from './report-artifacts.js';
import { writeReportDir } from './report-dir.js';
import { log, setOutputs, SUMMARY_LIMIT, writeSummary } from './runner.js';
import type { RunUploads } from './uploads.js';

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

/** Resolves once the page has its address. Other uploads go on. */
export async function publish(
  outcomes: Outcome[],
  isMany: boolean,
  commentName: string,
  uploads: RunUploads | undefined,
): Promise<{ document: Document; pageUrl: string | undefined }> {
  const report =
    isMany || outcomes.length > 1 ? reportsOf(outcomes.map((outcome) => outcome.report)) : outcomes[0]!.report;
  const result = isResult(report) ? report : undefined;
  const page = toHtml(documentOfReport(report, true), result);
  // An error or a skip has no more to say on a page than in the comment.
  const hasMore = outcomes.some((outcome) => isResult(outcome.report));
  const uploaded = uploads && hasMore ? uploadPage(uploads, commentName, page) : undefined;
  const document = documentOfReport(report);
  // A lone error is logged as an annotation.
  if ('results' in report || report.status !== 'error') log(toText(document));

  const folder = writeReportDir({ report, document, page, commentName }, outcomes);
  if (uploads) void uploadReportDir(uploads, commentName, folder);
  setOutputs({ status: report.status, 'report-dir': folder });
  if (result) setFigures(result);
  const pageUrl = await uploaded;
  writeSummary(toMarkdown(document, { limit: SUMMARY_LIMIT, runUrl: runUrl(), pageUrl }));
  return { document, pageUrl };
}
