// A JSON object of figures, which may be or hold one classification report.
import type { Figures } from '../../model/summary.js';
import { quote, quoteAll, sensitive } from '../../text/prose.js';
import { isRecord } from '../formats/table.js';
import { lineError } from './grid.js';
import { AVERAGE, FIELDS, reportOf, withAccuracy, type ReadReport } from './report.js';

export type JsonObject = Record<string, unknown>;

const DEEPEST = 32;

function entriesIn(object: JsonObject): [string, JsonObject][] {
  return Object.entries(object).filter(
    (entry): entry is [string, JsonObject] =>
      isRecord(entry[1]) && FIELDS.some((field) => field in (entry[1] as object)),
  );
}

/** Without averages, it takes two classes: one set of rates under a name such as `test` is only figures. */
export function isReport(object: JsonObject): boolean {
  const rated = entriesIn(object).filter(([, fields]) => 'f1-score' in fields);
  const classes = rated.filter(([key]) => !AVERAGE.test(key));
  if (Object.keys(object).some((key) => AVERAGE.test(key))) return classes.length > 0;
  return classes.filter(([, fields]) => 'support' in fields).length > 1;
}

function reportsIn(value: unknown, path: string[]): { path: string; object: JsonObject }[] {
  if (typeof value !== 'object' || value === null || path.length > DEEPEST) return [];
  const inner = Object.entries(value).flatMap(([key, item]) => reportsIn(item, [...path, key]));
  return isRecord(value) && isReport(value) ? [{ path: path.join('.'), object: value }, ...inner] : inner;
}

function readReport(name: string, object: JsonObject): ReadReport {
  // zero_division=np.nan writes NaN where this tool counts 0.
  const numberOf = (value: unknown): number => (typeof value === 'number' ? value : value === null ? 0 : NaN);
  const found = withAccuracy(
    entriesIn(object).map(([label, fields]) => ({ label, values: FIELDS.map((field) => numberOf(fields[field])) })),
  );
  const { accuracy } = object;
  return reportOf(name, typeof accuracy === 'number' ? { ...found, accuracy: { value: accuracy } } : found);
}

export function addFigure(name: string, figures: Figures, path: string, value: number | null): void {
  if (figures.has(path) && figures.get(path) !== value) {
    const figure = sensitive(`the figure ${quote(path)}`, 'a figure');
    throw lineError(name, undefined, `${figure} is given twice, with different values. Rename one.`);
  }
  figures.set(path, value);
}

/** Lists are passed over, and so is what belongs to `report`. */
export function figuresIn(name: string, document: JsonObject, report?: JsonObject): Figures {
  const figures: Figures = new Map();
  const taken = new Set(report ? ['accuracy', ...entriesIn(report).map(([key]) => key)] : []);
  const visit = (value: unknown, path: string[]): void => {
    if (isRecord(value) && path.length <= DEEPEST) {
      for (const [key, item] of Object.entries(value))
        if (value !== report || !taken.has(key)) visit(item, [...path, key]);
    } else if (typeof value === 'number' || value === null || value === 'Infinity' || value === '-Infinity') {
      addFigure(name, figures, path.join('.'), Number.isFinite(value) ? (value as number) : null);
    }
  };
  visit(document, []);
  return figures;
}

export function readJsonSummary(name: string, document: JsonObject): Partial<ReadReport> & { figures: Figures } {
  const reports = reportsIn(document, []);
  if (reports.length > 1) {
    const places = sensitive(
      `, at ${quoteAll(
        reports.map(({ path }) => path),
        5,
      )}`,
    );
    throw lineError(
      name,
      undefined,
      `there are ${reports.length} classification reports${places}. Write only the one to gate.`,
    );
  }
  const report = reports[0]?.object;
  return { ...(report && readReport(name, report)), figures: figuresIn(name, document, report) };
}
