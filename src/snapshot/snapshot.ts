// What a later run needs to know of this one. A baseline of predictions takes this form too, so both compare alike.
import { keyOf } from '../columns/id-keys.js';
import { gatherLabels, type Labels } from '../columns/labels.js';
import type { TextPage } from '../columns/packed-text.js';
import { rowsByCode } from '../columns/typed-arrays.js';
import { confusionOf } from '../metrics/confusion.js';
import { scoreTotalsOf, type ScoreTotals } from '../metrics/score-totals.js';
import { sortedIds } from '../model/ids.js';
import { pick, type Confusion, type CountTable, type Rows } from '../model/rows.js';
import { repeatsOf, type Run } from '../model/run.js';
import type { Figures, Summary } from '../model/summary.js';
import type { SettingTexts } from '../settings/parse.js';
import { digestById, digestByPosition } from './weights.js';

/** The rows of a test set in one order. With ids, that is the order of their keys. */
export interface TestSet {
  keys: Int32Array | null;
  truth: Labels;
}

export interface OpenRows extends TestSet {
  /** For each repeat. */
  predicted: Labels[];
  /** Set while `truth` and `predicted` are still in the file's order: the row of each key. */
  rows?: Uint32Array;
}

/** Predictions that only a holder of the same test set can open. */
export interface SealedRows {
  digest: string;
  sealed: Uint8Array;
  /** Stands for the ids, so that a run without any can open these. Known only beside the snapshot's keys. */
  order?: Uint8Array;
}

/** The totals of one repeat, which say nothing of single rows. */
export interface Totals {
  confusion: Confusion;
  scores: ScoreTotals;
}

/** What a run in CI knew of itself. */
export interface RunContext {
  /** The path of its workflow's file. */
  workflow: string;
  /** The commit that a pull request or queue entry was built on, and the branch that it targets. */
  base: string | null;
  baseRef: string | null;
  /** That of the snapshot which stood for the base: empty if nothing was recorded yet, and null if none did. */
  baseFingerprint: string | null;
  failed: boolean;
  /** How far the gated metric has come down from its branch's best. */
  slide: number;
}

interface Kept {
  figures: Figures;
  /** Empty until it has been stored, and in format 1. */
  fingerprint: string;
  /** The settings that made and judged it. Null where they are unknown. */
  settings: SettingTexts | null;
  context: RunContext | null;
}

export interface SummarySnapshot extends Kept {
  kind: 'summary';
  summary: Summary;
}

export interface StoredRepeat extends Totals {
  /** The totals of each slice, under the hashes of its column and value. */
  slices: Map<string, Map<string, Confusion>>;
}

export interface CountedSnapshot extends Kept {
  kind: 'counted';
  labels: string[];
  /** The class that the scores are for. */
  positive: number | null;
  repeats: StoredRepeat[];
  ids: { counting: boolean; checksum: number } | null;
  /** Both are null for a count table. */
  byPosition: OpenRows | SealedRows | null;
  byId: OpenRows | SealedRows | null;
  /** Digests of the weights in those two orders. Null without weights. */
  weights: { byPosition: string; byId: string | null } | null;
  /** The rows themselves, with their scores, in the file's order. Never stored. */
  rows: Rows[] | null;
  /** Likewise the text of their ids. */
  idText?: TextPage[];
}

export type Snapshot = CountedSnapshot | SummarySnapshot;

/** A snapshot as it was loaded. Its row keys, which are most of its size, may have been left for later. */
export interface Loaded {
  content: Snapshot;
  /** Those of a stored or uploaded snapshot. */
  bytes?: Buffer;
  withKeys?: () => Promise<Loaded>;
}

/** One for each repeat. */
export function totalsOf(run: Run): Totals[] {
  return repeatsOf(run).map((answers) => ({
    confusion: confusionOf(answers, run),
    scores: scoreTotalsOf(answers, run.positive),
  }));
}

function slicesOf(run: Run, answers: Rows | CountTable): StoredRepeat['slices'] {
  const columns = run.slices.map(({ name, values, codes }) => {
    const cells = rowsByCode(codes, values.length).map(
      (rows, code) => [keyOf(values[code]!), confusionOf(pick(answers, rows), run)] as const,
    );
    return [keyOf(name), new Map(cells)] as const;
  });
  return new Map(columns);
}

export function snapshotOf(run: Run, totals = totalsOf(run)): Snapshot {
  const { labels, positive, figures } = run;
  const ids = run.ids && sortedIds(run.ids);
  const kept = { figures, fingerprint: '', settings: null, context: null };
  const repeats = repeatsOf(run);
  const [first] = repeats;
  if (!first) return { kind: 'summary', ...kept, summary: run.answers as Summary };
  const answers = { truth: first.truth, predicted: repeats.map(({ predicted }) => predicted) };
  const weights = first.kind === 'rows' ? first.weights : null;
  return {
    kind: 'counted',
    ...kept,
    labels,
    positive,
    repeats: repeats.map((repeat, at) => ({ ...totals[at]!, slices: slicesOf(run, repeat) })),
    ids: ids && { counting: ids.counting, checksum: ids.checksum },
    byPosition: first.kind === 'rows' ? { keys: null, ...answers } : null,
    byId: ids && { keys: ids.keys, rows: ids.rows, ...answers },
    weights: weights && { byPosition: digestByPosition(weights, first.truth), byId: ids && digestById(weights, ids) },
    rows: first.kind === 'rows' ? (repeats as Rows[]) : null,
    idText: ids?.text,
  };
}

export function inKeyOrder({ keys, truth, predicted, rows }: OpenRows): OpenRows {
  const sorted = (labels: Labels): Labels => gatherLabels(labels, rows ?? null);
  return { keys, truth: sorted(truth), predicted: predicted.map(sorted) };
}
