import type { CountMetric } from '../metrics/definitions.js';
import type { Slice } from '../model/result.js';
import { NO_ANSWER, type Run } from '../model/run.js';
import { sliceScopes, supportFor, type Contest } from './contest.js';

/** The metric in each slice, on the rows compared: those that fell most first, then the lowest. */
export function slicesOf(run: Run, contest: Contest | null, metric: CountMetric): Slice[] {
  const code = run.positive ?? NO_ANSWER;
  const slices: Slice[] = [];
  for (const column of run.slices) {
    for (const { slice, own, versus } of sliceScopes(run, contest, column)) {
      const candidate = versus?.candidate ?? own;
      slices.push({
        column: column.name,
        value: slice!.value,
        rows: candidate.tally!.rows,
        support: supportFor(candidate, metric.covers, code),
        candidate: metric.value(candidate.tally!, code),
        baseline: versus && metric.value(versus.baseline.tally!, code),
      });
    }
  }
  const delta = ({ baseline, candidate }: Slice): number => candidate - (baseline ?? candidate);
  return slices.filter(({ rows }) => rows > 0).sort((a, b) => delta(a) - delta(b) || a.candidate - b.candidate);
}
