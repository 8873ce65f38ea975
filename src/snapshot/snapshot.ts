// What a later run needs to know of this one. A baseline of predictions takes this form too, so both compare alike.
import { keyOf } from '../columns/id-keys.js';
import { gather, rowsByCode } from '../columns/typed-arrays.js';
import { confusionOf } from '../metrics/confusion.js';
import { rank } from '../metrics/ranking.js';
import type { Ranking } from '../model/result.js';
import { pick, type Confusion } from '../model/rows.js';
import { isCounted, type Run } from '../model/run.js';
import type { Figures, Summary } from '../model/summary.js';
import type { SettingTexts } from '../settings/parse.js';

/** The rows of a test set in one order. With ids, that is the order of their keys. */
export interface TestSet {
  keys: Int32Array | null;
  truth: Uint16Array;
}

export interface OpenRows extends TestSet {
  predicted: Uint16Array;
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

/** The totals of a run, which say nothing of single rows. */
export interface Totals {
  confusion: Confusion;
  ranking: Ranking | null;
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

export interface CountedSnapshot extends Kept, Totals {
  kind: 'counted';
  labels: string[];
  /** The class that `ranking` is for. */
  positive: number | null;
  /** The totals of each slice, under the hashes of its column and value. */
  slices: Map<string, Map<string, Confusion>>;
  ids: { counting: boolean; checksum: number } | null;
  /** Both are null for a count table. */
  byPosition: OpenRows | SealedRows | null;
  byId: OpenRows | SealedRows | null;
  /** The score of each row, in the file's order. Never stored. */
  scores: Float64Array | null;
}

export type Snapshot = CountedSnapshot | SummarySnapshot;

/** Null for a summary. */
export function totalsOf(run: Run): Totals | null {
  if (!isCounted(run)) return null;
  const { labels, answers, positive } = run;
  const scores = answers.kind === 'rows' ? answers.scores : null;
  return {
    confusion: confusionOf(answers, labels.length),
    ranking: scores && positive !== null ? rank(scores, answers.truth, positive) : null,
  };
}

export function snapshotOf(run: Run, totals = totalsOf(run)): Snapshot {
  const kept = { figures: run.figures, fingerprint: '', settings: null, context: null };
  if (!isCounted(run)) return { kind: 'summary', ...kept, summary: run.answers as Summary };
  const { labels, positive, answers, ids } = run;
  const { truth, predicted } = answers;
  const slices = run.slices.map(({ name, values, codes }) => {
    const cells = rowsByCode(codes, values.length).map(
      (rows, code) => [keyOf(values[code]!), confusionOf(pick(answers, rows), labels.length)] as const,
    );
    return [keyOf(name), new Map(cells)] as const;
  });
  return {
    kind: 'counted',
    ...kept,
    ...totals!,
    labels,
    positive,
    scores: answers.kind === 'rows' ? answers.scores : null,
    slices: new Map(slices),
    ids: ids && { counting: ids.counting, checksum: ids.checksum },
    byPosition: answers.kind === 'rows' ? { keys: null, truth, predicted } : null,
    byId: ids && { keys: ids.keys, rows: ids.rows, truth, predicted },
  };
}

export function inKeyOrder({ keys, truth, predicted, rows }: OpenRows): OpenRows {
  return { keys, truth: gather(truth, rows ?? null), predicted: gather(predicted, rows ?? null) };
}
