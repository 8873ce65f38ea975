import type { SideBySide } from '../compare/side-by-side.js';
import type { Check } from '../model/result.js';
import type { Ruling } from '../model/ruling.js';
import type { Settings } from '../settings/parse.js';

/** A gate gives no ruling where it does not apply, and several where it stands for several rules. */
export type GateFunction = (sides: SideBySide, settings: Settings) => Ruling[];

const ORDER: Check['outcome'][] = ['failed', 'excused', 'passed', 'not-judged'];

/** How close to failing a check is, or how far past it. */
function severityOf({ reason, delta, candidate, limit }: Check): number {
  const sign = reason === 'rise' || reason === 'ceiling' ? -1 : 1;
  if (delta !== undefined) return -sign * delta;
  return limit === undefined ? Number.MAX_VALUE : sign * (limit - candidate!);
}

/** A class or slice that is new has nothing to fall from, but a gate with nothing at all to judge must not pass. */
export function rulingOn(kind: Ruling['kind'], rule: string, checks: Check[]): Ruling {
  const has = (outcome: Check['outcome']): boolean => checks.some((check) => check.outcome === outcome);
  const passed = !has('failed') && (has('passed') || has('excused') || checks.length === 0);
  const ordered = checks.toSorted(
    (a, b) => ORDER.indexOf(a.outcome) - ORDER.indexOf(b.outcome) || severityOf(b) - severityOf(a),
  );
  return { kind, rule, passed, inconclusive: passed && has('excused'), checks: ordered };
}
