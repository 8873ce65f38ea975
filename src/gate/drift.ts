// Drops that each pass must not add up.
import { changeIn } from '../compare/change.js';
import { allRows, type SideBySide } from '../compare/side-by-side.js';
import { metricNamed } from '../metrics/definitions.js';
import { NO_ANSWER } from '../model/rows.js';
import type { Settings } from '../settings/parse.js';
import { rulingOn, type GateFunction } from './ruling.js';

/** A slide is a sum of floats. */
const NOISE = 1e-9;

function limitOf({ maxDrift, tolerance, confidence }: Settings): number | undefined {
  if (maxDrift !== undefined) return maxDrift === 'off' ? undefined : maxDrift;
  return tolerance > 0 && confidence === undefined ? 2 * tolerance : undefined;
}

/** How far the metric is below its branch's best. It sums each change's own effect, so a harder test set adds nothing. */
export function slideOf(
  sides: SideBySide,
  { metric, direction }: Settings,
): { before: number; after: number; delta: number } | null {
  const before = sides.baseline?.slide ?? null;
  if (before === null) return null;
  const change = changeIn(sides, allRows(sides), metricNamed(metric), sides.positive ?? NO_ANSWER);
  const delta = 'reason' in change ? 0 : direction === 'higher' ? change.delta : -change.delta;
  return { before, after: Math.max(0, before - delta), delta };
}

export const driftGate: GateFunction = (sides, settings) => {
  const [limit, slide] = [limitOf(settings), slideOf(sides, settings)];
  // With nothing to add to, a limit above the tolerance could only repeat the main gate.
  if (limit === undefined || !slide || (slide.before === 0 && limit >= settings.tolerance)) return [];
  const outcome = slide.delta < 0 && slide.after > limit + NOISE ? 'failed' : 'passed';
  const check = {
    outcome,
    reason: 'drift',
    metric: settings.metric,
    baseline: slide.before,
    candidate: slide.after,
    limit,
  } as const;
  return [rulingOn('drift', `max-drift ${limit}`, [check])];
};
