import type { Metric } from '../metrics/metric.js';
import type { Slice } from '../model/result.js';
import { NO_ANSWER } from '../model/rows.js';
import type { Settings } from '../settings/parse.js';
import { slicesBy, type SideBySide } from './side-by-side.js';
import { supportFor } from './sides/side.js';

/** The metric in each slice, on the rows compared: those that got worse most first, then the worst. */
export function listSlices(sides: SideBySide, metric: Metric, { listedSlices: columns, direction }: Settings): Slice[] {
  const code = sides.positive ?? NO_ANSWER;
  const slices: Slice[] = [];
  for (const column of sides.run.slices.filter(({ name }) => columns.includes(name))) {
    for (const { slice, own, pair } of slicesBy(sides, column)) {
      const side = pair?.candidate ?? own;
      const candidate = side.measure(metric, code)?.value;
      if (candidate === undefined) continue;
      const baseline = pair?.baseline.measure(metric, code)?.value ?? null;
      slices.push({ ...slice!, rows: side.rows, support: supportFor(side, metric, code), candidate, baseline });
    }
  }
  const delta = ({ baseline, candidate }: Slice): number => candidate - (baseline ?? candidate);
  return slices.sort((a, b) => (direction === 'higher' ? 1 : -1) * (delta(a) - delta(b) || a.candidate - b.candidate));
}
