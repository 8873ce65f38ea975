import type { Gate, Result, Status } from '../model/result.js';
import type { Rule } from '../settings/rule.js';
import { judgeNonAnswers } from './non-answers.js';
import { judgeRule } from './rules.js';
import type { Drop, Evidence } from './targets.js';
import { judgeTestSet } from './test-set.js';

export interface Verdict {
  status: Status;
  gates: Gate[];
  /** The change that the main gate judged. */
  drop: Drop | null;
}

export function judge(evidence: Evidence): Verdict {
  const { run, contest, settings } = evidence;
  const { metric, tolerance } = settings;
  const mainRule: Rule = {
    text: `${metric} drop <= ${tolerance}`,
    metric,
    label: null,
    kind: 'drop',
    limit: tolerance,
    by: null,
  };
  const main = judgeRule(mainRule, 'main', evidence);
  const gates = [
    main?.gate,
    contest && !settings.allowTestSetChange ? judgeTestSet(contest, run) : null,
    contest && judgeNonAnswers(contest, run, tolerance),
    ...settings.rules.map((rule) => judgeRule(rule, rule.kind, evidence)?.gate),
  ].filter((gate) => gate !== null && gate !== undefined);
  const status = gates.some(({ passed }) => !passed) ? 'fail' : contest ? 'pass' : 'no-baseline';
  return { status, gates, drop: main?.drop ?? null };
}

export function hasFailed({ gates }: Pick<Result, 'gates'>, kind: Gate['kind']): boolean {
  return gates.some((gate) => gate.kind === kind && !gate.passed);
}

/** A floor is a promise about the model and not about a change, so no one can wave it through. */
export function canBeAccepted(result: Result): boolean {
  return result.status === 'fail' && !hasFailed(result, 'floor');
}
