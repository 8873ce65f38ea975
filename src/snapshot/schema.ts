// The header of a snapshot, described in docs/snapshot-format.md. Every later release must still read it.
import * as v from 'valibot';

const number = v.number();
const text = v.string();
/** Checked in one step, since a matrix can have a million cells. */
const numbers = v.custom<number[]>(
  (list) => Array.isArray(list) && list.every((item) => typeof item === 'number' && item >= 0),
);

const sets = v.object({ rows: number, total: number, exactMatches: number, rowF1: number, nonAnswers: number });

const cells = v.pipe(
  v.object({
    truth: numbers,
    predicted: numbers,
    counts: numbers,
    weights: v.optional(numbers),
    sets: v.optional(sets),
  }),
  v.check(({ truth, predicted, counts, weights = counts }) =>
    [predicted, counts, weights].every(({ length }) => length === truth.length),
  ),
);

const cellsOfFormat1 = v.pipe(
  v.tuple([numbers, numbers, numbers]),
  v.transform(([truth, predicted, counts]): StoredCells => ({ truth, predicted, counts })),
  cells,
);

const losses = { brier: number, logLoss: number };
const calibration = v.object({
  ...losses,
  ece: number,
  bins: v.array(v.object({ rows: number, score: number, rate: number })),
});

const ranking = v.object({
  rocAuc: number,
  averagePrecision: number,
  bestF1: number,
  bestThreshold: number,
  cutOff: v.optional(v.tuple([number, number])),
  positives: number,
  negatives: number,
  curve: v.array(v.object({ threshold: number, tp: number, fp: number })),
});

const repeat = v.object({
  cells,
  ranking: v.nullable(ranking),
  calibration: v.nullable(calibration),
  losses: v.nullable(v.object(losses)),
  slices: v.array(v.tuple([text, v.array(v.tuple([text, cells]))])),
});

const digests = v.tuple([v.nullable(text), v.nullable(text)]);

const context = v.object({
  workflow: text,
  base: v.nullable(text),
  baseRef: v.nullable(text),
  baseFingerprint: v.nullable(text),
  failed: v.boolean(),
  slide: number,
});

const rates = { precision: number, recall: number, f1: number };

const summary = v.variant('kind', [
  v.object({ kind: v.literal('figures') }),
  v.object({
    kind: v.literal('report'),
    classes: v.array(v.object({ label: text, ...rates, support: number })),
    decimals: v.nullable(number),
    averages: v.partial(v.object({ accuracy: number, macro: v.object(rates), weighted: v.object(rates) })),
  }),
]);

const common = {
  fingerprint: text,
  figures: v.array(v.tuple([text, v.nullable(number)])),
  settings: v.nullable(v.record(text, v.array(text))),
  context: v.nullable(context),
};

const COUNTED = v.object({
  kind: v.literal('counted'),
  ...common,
  labels: v.array(text),
  positive: v.nullable(number),
  repeats: v.pipe(v.array(repeat), v.minLength(1)),
  ids: v.nullable(v.object({ counting: v.boolean(), checksum: number })),
  weights: v.nullable(v.object({ byPosition: text, byId: v.nullable(text) })),
  digests,
});

const FORMAT_2 = v.variant('kind', [COUNTED, v.object({ kind: v.literal('summary'), ...common, summary })]);

const FORMAT_1 = v.object({
  labels: v.array(text),
  cells: cellsOfFormat1,
  ranking: v.nullable(v.object({ ...ranking.entries, positive: number })),
  ids: v.nullable(v.object({ counting: v.boolean(), witness: number })),
  slices: v.array(v.tuple([text, v.array(v.tuple([text, cellsOfFormat1]))])),
  digests,
});

export type StoredHeader = v.InferOutput<typeof FORMAT_2>;
export type CountedHeader = v.InferOutput<typeof COUNTED>;
export type StoredCells = v.InferOutput<typeof cells>;

function fromFormat1({ labels, ids, digests, ...totals }: v.InferOutput<typeof FORMAT_1>): StoredHeader {
  return {
    kind: 'counted',
    fingerprint: '',
    figures: [],
    labels,
    positive: totals.ranking?.positive ?? null,
    repeats: [
      { ...totals, ranking: totals.ranking && v.parse(ranking, totals.ranking), calibration: null, losses: null },
    ],
    weights: null,
    ids: ids && { counting: ids.counting, checksum: ids.witness },
    digests,
    settings: null,
    context: null,
  };
}

/** Throws unless the data is a header of that version. */
export function parseHeader(version: number, data: unknown): StoredHeader {
  return version === 1 ? fromFormat1(v.parse(FORMAT_1, data)) : v.parse(FORMAT_2, data);
}
