// A scikit-learn or Rasa classification report as a baseline.
import { UserError } from '../text/errors.js';
import { ratesOf } from '../metrics/ratios.js';
import type { ClassificationReport } from '../model/summary.js';
import { quote, sensitive } from '../text/prose.js';
import type { ClassRates } from '../model/result.js';
import { tryParseJson } from './formats/json-syntax.js';
import { decoderFor } from './formats/text.js';
import { isRecord } from './formats/table.js';
import { spellColumn } from './spelling.js';

const FLOAT_NOISE = 1e-12;
const SINGLE_PRECISION_DECIMALS = 7;

export function looksLikeReport(head: Uint8Array): boolean {
  return /^\s*\{[^[]*"f1-score"\s*:/.test(decoderFor(head, false).decode(head));
}

/** Whether whole counts give exactly these rates, which shows that nobody rounded them. */
function isExact({ precision, recall, f1, support }: ClassRates): boolean {
  const tp = Math.round(recall * support);
  const rates = ratesOf({ tp, fp: tp === 0 ? 0 : Math.round(tp / precision) - tp, fn: support - tp, tn: 0 });
  return (
    Math.abs(rates.precision - precision) + Math.abs(rates.recall - recall) + Math.abs(rates.f1 - f1) < FLOAT_NOISE
  );
}

/** The last decimal written, taking at least two as scikit-learn prints them. */
function decimalsOf(classes: ClassRates[]): number | null {
  if (classes.every(isExact)) return null;
  const rates = classes.flatMap(({ precision, recall, f1 }) => [precision, recall, f1]);
  const decimals = rates.reduce((most, rate) => Math.max(most, String(rate).split('.')[1]?.length ?? 0), 2);
  return Math.min(decimals, SINGLE_PRECISION_DECIMALS);
}

export function parseReport(name: string, bytes: Uint8Array): ClassificationReport {
  const advice = 'Write it with `json.dump(classification_report(y_true, y_pred, output_dict=True), file)`.';
  const report = tryParseJson(decoderFor(bytes, false).decode(bytes));
  const entries = Object.entries(isRecord(report) ? report : {}).filter(
    ([key, value]) =>
      isRecord(value) &&
      !/^(micro|macro|weighted|samples) avg$/.test(key) &&
      !(key === 'accuracy' && !Number.isInteger(value.support)),
  ) as [string, Record<string, unknown>][];
  if (entries.length === 0)
    throw new UserError('damaged-file', `${quote(name)} is cut off or holds no classes. ${advice}`);

  const labels = spellColumn(entries.map(([key]) => key));
  const classes = entries.map(([key, fields], at) => {
    const read = (field: string, most: number): number => {
      // zero_division=np.nan writes NaN where this tool counts 0.
      const value = fields[field] === null ? 0 : fields[field];
      if (typeof value === 'number' && value >= 0 && value <= most) return value;
      throw new UserError(
        'damaged-file',
        `${quote(name)}: ${sensitive(`class ${quote(key)}`, 'a class')} has no valid \`${field}\`. ${advice}`,
      );
    };
    return {
      label: labels[at]!,
      precision: read('precision', 1),
      recall: read('recall', 1),
      f1: read('f1-score', 1),
      support: read('support', Infinity),
    };
  });
  return { kind: 'report', classes, decimals: decimalsOf(classes), averages: {} };
}
