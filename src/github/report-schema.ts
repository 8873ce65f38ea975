// A report.json from a fork is data from a stranger. Only what fits these shapes is rendered.
import * as v from 'valibot';
import { countMetricNamed, findMetric } from '../metrics/definitions.js';
import type { Failure, Result } from '../model/result.js';
import { SETTINGS } from '../settings/table.js';

const number = v.pipe(v.number(), v.finite());
const maybeNumber = v.nullable(number);
const text = v.pipe(
  v.string(),
  v.transform((value) => value.slice(0, 5000)),
);
const name = v.pipe(
  v.string(),
  v.check((value) => SETTINGS.name.kind.parse(value) !== undefined),
);
const metric = v.pipe(
  v.string(),
  v.check((value) => findMetric(value) !== undefined && 'exact' in countMetricNamed(value)),
);

function list<Item extends v.GenericSchema>(item: Item, most: number): v.GenericSchema<unknown, v.InferOutput<Item>[]> {
  return v.pipe(v.array(item), v.maxLength(most));
}

const rates = { precision: number, recall: number, f1: number };

const ranking = v.object({
  rocAuc: number,
  averagePrecision: number,
  bestF1: number,
  bestThreshold: number,
  positives: number,
  negatives: number,
  curve: list(v.object({ threshold: number, tp: number, fp: number }), 1000),
});

const anyScores = {
  rows: number,
  accuracy: number,
  balancedAccuracy: number,
  classes: list(v.object({ ...rates, label: text, support: number }), 20_000),
  macro: v.object(rates),
  weighted: v.object(rates),
  mistakes: list(v.object({ truth: text, predicted: text, rows: number }), 100),
  ranking: v.nullable(ranking),
};

const scores = v.object({
  ...anyScores,
  mcc: number,
  missing: number,
  positive: v.nullable(v.object({ ...rates, tp: number, fp: number, fn: number, tn: number })),
  confusion: v.object({ labels: list(text, 200), counts: list(list(number, 200), 200) }),
});

const reportedScores = v.object({
  ...anyScores,
  mcc: v.null(),
  missing: v.null(),
  positive: v.nullable(v.object(rates)),
  confusion: v.null(),
});

const comparison = v.object({
  basis: v.picklist(['same-rows', 'shared-rows', 'unpaired']),
  rows: number,
  metric,
  baseline: number,
  candidate: number,
  delta: number,
  interval: v.nullable(v.tuple([number, number])),
  level: number,
  fixed: maybeNumber,
  broken: maybeNumber,
  added: maybeNumber,
  removed: maybeNumber,
  relabelled: maybeNumber,
  shared: v.nullable(v.object({ baseline: scores, candidate: scores })),
  unpairedBecause: v.nullable(text),
});

const gate = v.object({
  kind: v.picklist(['main', 'drop', 'floor', 'test-set', 'non-answers']),
  rule: text,
  passed: v.boolean(),
  inconclusive: v.boolean(),
  message: text,
});

const result = v.object({
  schema: v.literal(1),
  status: v.picklist(['pass', 'fail', 'accepted', 'no-baseline']),
  name,
  positiveClass: v.nullable(text),
  metric,
  value: number,
  tolerance: number,
  candidate: scores,
  baseline: v.nullable(v.union([scores, reportedScores])),
  comparison: v.nullable(comparison),
  gates: list(gate, 1000),
  slices: list(
    v.object({ column: text, value: text, rows: number, support: number, candidate: number, baseline: maybeNumber }),
    100_000,
  ),
  brokenRows: v.nullable(
    v.object({
      columns: list(text, 100),
      rows: list(v.object({ id: text, truth: text, predicted: text, cells: list(text, 100) }), 100),
    }),
  ),
  trivial: list(v.object({ name: text, value: number, accuracy: number, positive: v.nullable(v.object(rates)) }), 10),
  findings: list(v.object({ id: text, text }), 30),
  history: list(v.object({ commit: v.pipe(v.string(), v.regex(/^[\da-f]{40,64}$/)), value: number }), 100),
  origin: text,
  acceptance: v.nullable(text),
  source: v.object({ files: list(text, 1_000_000), columns: list(v.object({ role: text, name: text }), 100) }),
  notes: list(text, 10_000),
});

const failure = v.object({ schema: v.literal(1), status: v.literal('error'), name, message: text });

/** Throws unless the data is a report. */
export function parseReportJson(json: string): Result | Failure {
  return v.parse(v.union([result, failure]), JSON.parse(json));
}
