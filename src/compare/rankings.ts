// Both models' rankings of the positive class, on the rows compared.
import { gather } from '../columns/typed-arrays.js';
import { matchKeys } from '../columns/id-keys.js';
import { rank } from '../metrics/ranking.js';
import type { Ranking } from '../model/result.js';
import type { RowIds, Run } from '../model/run.js';
import type { OpenRows, Snapshot, Totals } from '../snapshot/snapshot.js';
import type { Alignment } from './align.js';
import type { Paired, Unpaired } from './match.js';

/** The two rankings, or why they cannot be compared. */
export type Rankings = { baseline: Ranking; candidate: Ranking } | string;

export const NO_SCORES = 'it has no scores for this class';

function inCandidateOrder(scores: Float64Array, baseline: OpenRows, { keys, rows }: RowIds): Float64Array {
  const ordered = new Float64Array(rows.length);
  matchKeys(keys, baseline.keys!, (key, match) => (ordered[rows[key]!] = scores[baseline.rows![match]!]!));
  return ordered;
}

export function rankingsOf(
  run: Run,
  totals: Totals,
  { ranking, scores, byId }: Snapshot,
  { fromBaseline }: Alignment,
  match: Paired | Unpaired,
): Rankings {
  if (!ranking || !totals.ranking || fromBaseline[ranking.positive] !== run.positive) return NO_SCORES;
  if ('reason' in match) return { baseline: ranking, candidate: totals.ranking };
  const onSharedRows = (all: Float64Array): Ranking | null =>
    rank(gather(all, match.rows), match.candidate.truth, run.positive!);
  const isStale = match.removed + match.relabelled > 0;
  if (isStale && !scores)
    return 'rows were removed or relabelled, and a snapshot keeps no scores of single rows. Use its predictions as `baseline`, or record it again';
  const baseline = isStale ? onSharedRows(inCandidateOrder(scores!, byId as OpenRows, run.ids!)) : ranking;
  const candidate = match.rows ? onSharedRows(run.scores!) : totals.ranking;
  return baseline && candidate ? { baseline, candidate } : 'the rows that both have are all of one class';
}
