// The header of a snapshot, described in docs/snapshot-format.md. Every later release must still read it.
import * as v from 'valibot';

const number = v.number();
const text = v.string();
/** Checked in one step, since a matrix can have a million cells. */
const numbers = v.custom<number[]>(
  (list) => Array.isArray(list) && list.every((item) => typeof item === 'number' && item >= 0),
);

const cells = v.pipe(
  v.tuple([numbers, numbers, numbers]),
  v.check(([truth, ...others]) => others.every(({ length }) => length === truth.length)),
);

const ranking = v.object({
  rocAuc: number,
  averagePrecision: number,
  bestF1: number,
  bestThreshold: number,
  positives: number,
  negatives: number,
  curve: v.array(v.object({ threshold: number, tp: number, fp: number })),
});

const slices = v.array(v.tuple([text, v.array(v.tuple([text, cells]))]));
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
  repeats: v.pipe(v.array(v.object({ cells, ranking: v.nullable(ranking), slices })), v.minLength(1)),
  ids: v.nullable(v.object({ counting: v.boolean(), checksum: number })),
  digests,
});

const FORMAT_2 = v.variant('kind', [COUNTED, v.object({ kind: v.literal('summary'), ...common, summary })]);

const FORMAT_1 = v.object({
  labels: v.array(text),
  cells,
  ranking: v.nullable(v.object({ ...ranking.entries, positive: number })),
  ids: v.nullable(v.object({ counting: v.boolean(), witness: number })),
  slices,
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
    repeats: [{ ...totals, ranking: totals.ranking && v.parse(ranking, totals.ranking) }],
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
