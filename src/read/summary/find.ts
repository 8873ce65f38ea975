// Tells a summary from rows.
import type { ClassificationReport, Figures } from '../../model/summary.js';
import type { Settings } from '../../settings/parse.js';
import { givenNames } from '../collect/header.js';
import { columnsCalled, isListedName, tiersFor } from '../collect/names.js';
import { tryParseJson } from '../formats/json-syntax.js';
import { isRecord } from '../formats/table.js';
import { countLines } from '../formats/text.js';
import { gridOf, lineError } from './grid.js';
import { isReport, readJsonSummary, type JsonObject } from './json.js';
import { matrixIn, readMatrix, type Matrix } from './matrix.js';
import { isCsvReport, readCsvReport } from './report-csv.js';
import { headingsIn, readTextReport } from './report-text.js';
import type { FileText } from './texts.js';

export interface Found {
  name: string;
  report?: ClassificationReport;
  matrix?: Matrix;
  figures?: Figures;
  notes?: string[];
}

export type Finder = (text: FileText) => Promise<Found | undefined>;

const LINES_TO_TELL = 8;

/** Undefined for anything but one JSON object. JSON Lines are told by their head. */
export async function objectIn({ head, whole }: FileText): Promise<JsonObject | undefined> {
  if (!/^\s*\{/.test(head) || /^\s*\{.*\}[ \t]*\n\s*\{/.test(head)) return undefined;
  const document = tryParseJson((await whole()) ?? '');
  return isRecord(document) ? document : undefined;
}

function firstLines({ head }: FileText): string {
  return head.split('\n', LINES_TO_TELL).join('\n');
}

/** A report whose head shows it to be one. */
export const findReport: Finder = async (text) => {
  const { name, head } = text;
  if (/^\s*\{[^[]*"f1-score"\s*:/.test(head)) {
    const document = await objectIn(text);
    if (document) return isReport(document) ? { name, ...readJsonSummary(name, document) } : undefined;
  }
  const isCsv = /precision/i.test(head) && isCsvReport(gridOf(firstLines(text)));
  const whole = isCsv || headingsIn(head).length > 0 ? await text.whole() : undefined;
  if (whole === undefined) return undefined;
  const read = isCsv ? readCsvReport(name, gridOf(whole)) : readTextReport(name, whole);
  return read && { name, ...read };
};

export async function findMatrix(
  text: FileText,
  settings: Settings,
  hasTruthFile: boolean,
): Promise<Found | undefined> {
  if (/^\s*[{[]/.test(text.head) || text.head.includes('\0')) return undefined;
  if (!text.isShort) {
    // Only a matrix of many classes is this long, and its first rows are named among its columns.
    if (countLines(text.head) > firstLines(text).length) return undefined;
    const [top = [], ...rows] = gridOf(firstLines(text)).map(({ cells }) => cells);
    const isWide = top.length > LINES_TO_TELL && text.head.split('\n').length <= top.length + 1;
    if (!isWide || !rows.some(([label]) => top.includes(label!, 1))) return undefined;
  }
  const grid = matrixIn(gridOf((await text.whole()) ?? ''), settings, hasTruthFile);
  return grid && { name: text.name, matrix: readMatrix(text.name, grid) };
}

/** Whether an object that could not be read as rows was still meant as rows, so that their fault is what to report. */
function namesRows(document: JsonObject, settings: Settings, hasTruthFile: boolean): boolean {
  const keys = Object.keys(document);
  const nested = Object.entries(document).flatMap(([key, value]) => {
    if (typeof value !== 'object' || value === null) return [];
    if (key === 'columns' && Array.isArray(value)) return value.map(String);
    const row: unknown = Array.isArray(value) ? value[0] : value;
    const inner = isRecord(row) ? Object.keys(row) : [];
    return [key, ...(Array.isArray(value) ? inner : inner.filter(isListedName))];
  });
  const isGiven = (name: string): boolean =>
    columnsCalled(name, [...keys, ...nested]).length > 0 || keys.some((key) => name.startsWith(`${key}.`));
  if (givenNames(settings).some(isGiven)) return true;
  const names = [...keys.filter(isListedName), ...nested];
  const hasAnswers = [...tiersFor('prediction', names), ...tiersFor('score', nested)].flat().length > 0;
  const hasTruth = hasTruthFile || tiersFor('truth', names).flat().length > 0;
  return (hasTruth && hasAnswers) || tiersFor('truth', nested)[0]!.length > 0;
}

/** What only the whole of a file shows: figures, a report among them, or a report far down a log. */
export async function findInWhole(
  text: FileText,
  settings: Settings,
  hasTruthFile: boolean,
): Promise<Found | undefined> {
  const { name } = text;
  const document = await objectIn(text);
  if (!document) {
    const read = readTextReport(name, (await text.whole()) ?? '');
    return read && { name, ...read };
  }
  if (namesRows(document, settings, hasTruthFile)) return undefined;
  const read = readJsonSummary(name, document);
  if (read.report || read.figures.size > 0) return { name, ...read };
  if (Object.values(document).some((value) => typeof value === 'string' && /^\d+\.\d+%?$/.test(value)))
    throw lineError(name, undefined, 'its figures are text. Write them as numbers, without quotes.');
  return undefined;
}
