import type { ModelReport, Reports, Result } from '../model/result.js';
import type { Document } from './document.js';
import { toMarkdown } from './markdown.js';
import { documentOfReport, isResult } from './models.js';
import { toText, type Terminal } from './text.js';

export const FORMATS = ['text', 'markdown', 'json', 'html'] as const;
export type Format = (typeof FORMATS)[number];

export function toJson(data: unknown): string {
  // The same JSON, but a runner's log cannot take it for a command.
  return `${JSON.stringify(data, null, 2).replaceAll('##[', '#\\u0023[')}\n`;
}

/** `result` adds the figures that only HTML can draw. */
export async function renderDocument(
  document: Document,
  format: Exclude<Format, 'json'>,
  result?: Result,
  terminal?: Terminal,
): Promise<string> {
  if (format === 'html') return (await import('./html/page.js')).toHtml(document, result);
  return format === 'markdown' ? toMarkdown(document) : toText(document, terminal);
}

export async function renderResult(
  report: ModelReport | Reports,
  format: Format,
  terminal?: Terminal,
): Promise<string> {
  return format === 'json'
    ? toJson(report)
    : renderDocument(
        documentOfReport(report, format === 'html'),
        format,
        isResult(report) ? report : undefined,
        terminal,
      );
}
