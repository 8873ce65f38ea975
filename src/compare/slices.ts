import type { Metric } from '../metrics/metric.js';
import type { Slice } from '../model/result.js';
import { NO_ANSWER } from '../model/rows.js';
import { slicesBy, type SideBySide } from './side-by-side.js';
import { supportFor } from './sides/side.js';

/** The metric in each slice, on the rows compared: those that fell most first, then the lowest. */
export function listSlices(sides: SideBySide, metric: Metric): Slice[] {
  const code = sides.positive ?? NO_ANSWER;
  const slices: Slice[] = [];
  for (const column of sides.run.slices) {
    for (const { slice, own, pair } of slicesBy(sides, column)) {
      const side = pair?.candidate ?? own;
      const candidate = side.measure(metric, code)?.value;
      if (candidate === undefined) continue;
      const baseline = pair?.baseline.measure(metric, code)?.value ?? null;
      slices.push({ ...slice!, rows: side.rows, support: supportFor(side, metric, code), candidate, baseline });
    }
  }
  const delta = ({ baseline, candidate }: Slice): number => candidate - (baseline ?? candidate);
  return slices.sort((a, b) => delta(a) - delta(b) || a.candidate - b.candidate);
}
