// The folder that holds a run's whole report.
import { appendFileSync, copyFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { allChangedRows } from '../compare/changed-rows.js';
import { BROKE, FIXED } from '../compare/flips.js';
import type { SideBySide } from '../compare/side-by-side.js';
import type { ModelReport, Reports } from '../model/result.js';
import type { Document } from '../report/document.js';
import { toMarkdown } from '../report/markdown.js';
import { isResult } from '../report/models.js';
import { toJson } from '../report/render.js';
import { rowsAsCsv } from '../report/rows-csv.js';
import { encodeSnapshot } from '../snapshot/encode.js';
import { joinParts } from '../snapshot/parts.js';
import { slugOf } from '../store/slug.js';
import { COMMENT_NAME_FILE, impliedCommentName } from './comment-name.js';
import type { Outcome, UsedBaseline } from './outcome.js';
import { temporaryFolder } from './runner.js';

export interface Rendered {
  report: ModelReport | Reports;
  document: Document;
  page: string;
  commentName: string;
}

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

function saveRows(stem: string, sides: SideBySide, flip: number): void {
  for (const text of rowsAsCsv(allChangedRows(sides, flip))) appendFileSync(`${stem}.csv`, text);
}

export function writeReportDir({ report, document, page, commentName }: Rendered, outcomes: Outcome[]): string {
  const folder = temporaryFolder();
  writeFileSync(path.join(folder, 'report.md'), toMarkdown(document));
  writeFileSync(path.join(folder, 'report.json'), toJson(report));
  writeFileSync(path.join(folder, 'report.html'), page);
  if (commentName !== impliedCommentName(report)) writeFileSync(path.join(folder, COMMENT_NAME_FILE), commentName);
  for (const { baseline, rows, report: own } of outcomes) {
    const stem = (kind: string): string => path.join(folder, isResult(report) ? kind : `${kind}.${slugOf(own.name)}`);
    if (baseline) saveBaseline(stem('baseline'), baseline);
    if (!rows) continue;
    saveRows(stem('broken'), rows, BROKE);
    saveRows(stem('fixed'), rows, FIXED);
  }
  return folder;
}
