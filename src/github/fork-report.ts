// A report.json from a fork is data from a stranger. Only what fits the types in model/result.ts is rendered.
import { Validator, type Schema } from '@cfworker/json-schema';
import type { ModelReport, Reports } from '../model/result.js';
import { SETTINGS } from '../settings/table.js';
import schema from './report.schema.json' with { type: 'json' };

const LONGEST_TEXT = 5000;
const LONGEST_LIST = 1000;
/** The lists that an honest run can make longer than that, by the name of their field. */
const LONGER_LISTS = new Map([
  ['files', 1_000_000],
  ['slices', 100_000],
  ['classes', 20_000],
  ['notes', 10_000],
]);
const COMMIT = /^[\da-f]{40,64}$/;

/** What types cannot say. It is asked of every value, so a new field is covered at once. */
function isWithinBounds(field: string, value: unknown): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  if (typeof value === 'string') return field !== 'commit' || COMMIT.test(value);
  return !Array.isArray(value) || value.length <= (LONGER_LISTS.get(field) ?? LONGEST_LIST);
}

function bounded(field: string, value: unknown): unknown {
  if (!isWithinBounds(field, value)) throw new RangeError(`The report's ${field} is out of bounds.`);
  return typeof value === 'string' ? value.slice(0, LONGEST_TEXT) : value;
}

/** Throws unless the data is a report. */
export function parseReportJson(json: string): ModelReport | Reports {
  const report = JSON.parse(json, bounded) as ModelReport | Reports;
  const { valid, errors } = new Validator(schema as Schema, { defaultDraft: '7' }).validate(report);
  if (!valid) throw new TypeError('The report does not fit its schema.', { cause: errors });
  const models = 'results' in report ? report.results : [report];
  if (models.length === 0 || models.some(({ name }) => SETTINGS.name.kind.parse(name) === undefined))
    throw new TypeError('The report has no model, or one whose name is not valid.');
  return report;
}
