// Every gate. To add one, write it and give it a line in GATES.
import type { SideBySide } from '../compare/side-by-side.js';
import type { Gate, Result, Status } from '../model/result.js';
import type { Ruling } from '../model/ruling.js';
import type { Settings } from '../settings/parse.js';
import { nonAnswerGate } from './non-answers.js';
import { mainGate, ruleGates } from './rules.js';
import { testSetGate } from './test-set.js';

const GATES = [mainGate, testSetGate, nonAnswerGate, ruleGates];

export interface Verdict {
  status: Status;
  gates: Ruling[];
}

export function judge(sides: SideBySide, settings: Settings): Verdict {
  const gates = GATES.flatMap((gate) => gate(sides, settings));
  return { status: gates.some(({ passed }) => !passed) ? 'fail' : sides.baseline ? 'pass' : 'no-baseline', gates };
}

export function hasFailed({ gates }: Pick<Verdict, 'gates'>, kind: Gate['kind']): boolean {
  return gates.some((gate) => gate.kind === kind && !gate.passed);
}

/** A floor is a promise about the model and not about a change, so no one can wave it through. */
export function canBeAccepted(result: Result): boolean {
  return result.status === 'fail' && !hasFailed(result, 'floor');
}
