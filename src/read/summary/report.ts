// The entries of a classification report, in whatever format → the report.
import { bySupport, meanRates, ratesOf } from '../../metrics/ratios.js';
import type { ClassRates, Rates } from '../../model/result.js';
import type { ClassificationReport } from '../../model/summary.js';
import { quote, sensitive } from '../../text/prose.js';
import { spellColumn } from '../spelling.js';
import { lineError } from './grid.js';

export const FIELDS = ['precision', 'recall', 'f1-score', 'support'];
export const AVERAGE = /^((micro|macro|weighted|samples) avg|avg \/ total)$/;
export const WEIGHTED = /^(weighted avg|avg \/ total)$/;

const ADVICE = 'Write it again with `classification_report`.';
const FLOAT_NOISE = 1e-12;
const SINGLE_PRECISION_DECIMALS = 7;

export interface Entry {
  label: string;
  line?: number;
  /** In the order of FIELDS. NaN for one that is absent or no number. */
  values: number[];
}

export interface Entries {
  entries: Entry[];
  accuracy?: { value: number; line?: number };
  /** Known only where trailing zeros are printed. */
  decimals?: number;
}

/** pandas spreads the accuracy over a whole row, and a class of that name has rates of its own. */
export function withAccuracy(all: Entry[]): Entries {
  const row = all.findLast(
    ({ label, values: [precision, recall, f1] }) =>
      label === 'accuracy' && (Number.isNaN(precision) || (precision === recall && recall === f1)),
  );
  const value = row?.values.slice(0, 3).find((rate) => !Number.isNaN(rate));
  return {
    entries: all.filter((entry) => entry !== row),
    accuracy: value === undefined ? undefined : { value, line: row?.line },
  };
}

/** Whether whole counts give exactly these rates, which shows that nobody rounded them. */
function isExact({ precision, recall, f1, support }: ClassRates): boolean {
  const tp = Math.round(recall * support);
  const rates = ratesOf({ tp, fp: tp === 0 ? 0 : Math.round(tp / precision) - tp, fn: support - tp, tn: 0 });
  return (
    Math.abs(rates.precision - precision) + Math.abs(rates.recall - recall) + Math.abs(rates.f1 - f1) < FLOAT_NOISE
  );
}

function decimalsIn(rates: number[], least: number): number {
  const most = rates.reduce((found, rate) => Math.max(found, String(rate).split('.')[1]?.length ?? 0), least);
  return Math.min(most, SINGLE_PRECISION_DECIMALS);
}

function allRates(classes: Rates[]): number[] {
  return classes.flatMap(({ precision, recall, f1 }) => [precision, recall, f1]);
}

function classOf(name: string, { label, line, values }: Entry): ClassRates {
  const [precision = 0, recall = 0, f1 = 0, support = 0] = FIELDS.map((field, at) => {
    const value = values[at]!;
    if (value >= 0 && value <= (field === 'support' ? Number.MAX_SAFE_INTEGER : 1)) return value;
    throw lineError(
      name,
      line,
      `${sensitive(`class ${quote(label)}`, 'a class')} has no valid \`${field}\`. ${ADVICE}`,
    );
  });
  return { label, precision, recall, f1, support };
}

function classesOf(name: string, entries: Entry[]): ClassRates[] {
  const labels = spellColumn(entries.map(({ label }) => label));
  const seen = new Set(['']);
  const classes = entries.map((entry, at) => {
    const label = labels[at]!;
    if (seen.has(label)) {
      const problem = label === '' ? 'has no name' : 'comes twice';
      throw lineError(name, entry.line, `${sensitive(`class ${quote(entry.label)}`, 'a class')} ${problem}. ${ADVICE}`);
    }
    seen.add(label);
    return { ...classOf(name, entry), label };
  });
  if (classes.some(({ support }) => support > 0)) return classes;
  throw lineError(name, entries[0]?.line, `the report has no class with any rows. ${ADVICE}`);
}

function averageOf(entries: Entry[], label: RegExp): Rates | undefined {
  const rates = entries.find((entry) => label.test(entry.label))?.values.slice(0, 3);
  if (!rates?.every((rate) => rate >= 0 && rate <= 1)) return undefined;
  return { precision: rates[0]!, recall: rates[1]!, f1: rates[2]! };
}

/** Accuracy is the recall of the classes, weighted by their rows. If it is not, classes were left out or edited. */
function checkAccuracy(name: string, classes: ClassRates[], { accuracy, decimals }: Entries): void {
  if (!accuracy) return;
  const implied = meanRates(classes, bySupport).recall;
  const rounding = (rates: number[]): number => 0.5 * 10 ** -(decimals ?? decimalsIn(rates, 1));
  if (Math.abs(accuracy.value - implied) <= rounding(allRates(classes)) + rounding([accuracy.value]) + 1e-6) return;
  throw lineError(
    name,
    accuracy.line,
    `\`accuracy\` is ${accuracy.value}, but the report's classes give ${implied.toFixed(4)}, so some are missing or were edited. ${ADVICE}`,
  );
}

/** Text and CSV can be cut off anywhere and still parse. A whole report ends with an average over all its rows. */
export function checkComplete(name: string, { entries }: Entries, lastLine: number): void {
  const last = entries.find(({ label }) => WEIGHTED.test(label));
  if (!last) throw lineError(name, lastLine, `the report is cut off before its \`weighted avg\`. ${ADVICE}`);
  const supports = entries.filter(({ label }) => !AVERAGE.test(label)).map((entry) => classOf(name, entry).support);
  const sum = supports.reduce((total, support) => total + support, 0);
  const rounding = supports.every(Number.isInteger) ? 0 : 0.05 * (supports.length + 1);
  if (Math.abs(sum - last.values[3]!) <= rounding) return;
  throw lineError(
    name,
    last.line,
    `the classes' supports add up to ${sum}, which is not the report's total, so a part is missing. ${ADVICE}`,
  );
}

export interface ReadReport {
  report: ClassificationReport;
  notes: string[];
}

export function reportOf(name: string, given: Entries): ReadReport {
  const { entries, accuracy } = given;
  const classes = classesOf(
    name,
    entries.filter(({ label }) => !AVERAGE.test(label)),
  );
  // scikit-learn writes a micro average in place of the accuracy when the classes do not cover each row once.
  const micro = averageOf(entries, /^micro avg$/);
  const isNoAccuracy = (rate: number): boolean => Math.abs(rate - micro!.recall) > FLOAT_NOISE;
  const isPartial =
    entries.some(({ label }) => label === 'samples avg') ||
    (micro !== undefined && [micro.precision, accuracy?.value ?? micro.recall].some(isNoAccuracy));
  if (!isPartial) checkAccuracy(name, classes, given);
  const averages = Object.entries({
    accuracy: isPartial ? undefined : accuracy?.value,
    macro: averageOf(entries, /^macro avg$/),
    weighted: averageOf(entries, WEIGHTED),
  }).filter(([, value]) => value !== undefined);
  const decimals = given.decimals ?? (classes.every(isExact) ? null : decimalsIn(allRates(classes), 2));
  const note = `${quote(name)} covers only some classes, or several labels a row, so its accuracy is the recall of its classes, weighted by their rows.`;
  return {
    report: { kind: 'report', classes, decimals, averages: Object.fromEntries(averages) },
    notes: isPartial ? [note] : [],
  };
}
