// Every gate. To add one, write it and give it a line in GATES.
import type { SideBySide } from '../compare/side-by-side.js';
import type { Gate, Status } from '../model/result.js';
import type { Ruling } from '../model/ruling.js';
import type { Settings } from '../settings/parse.js';
import { driftGate } from './drift.js';
import { nonAnswerGate } from './non-answers.js';
import { mainGate, ruleGates } from './rules.js';
import { testSetGate } from './test-set.js';

const GATES = [mainGate, testSetGate, nonAnswerGate, driftGate, ruleGates];

export interface Verdict {
  status: Status;
  gates: Ruling[];
}

export function verdictOn(gates: Ruling[], hasBaseline: boolean): Verdict {
  return { status: gates.some(({ passed }) => !passed) ? 'fail' : hasBaseline ? 'pass' : 'no-baseline', gates };
}

export function judge(sides: SideBySide, settings: Settings): Verdict {
  return verdictOn(
    GATES.flatMap((gate) => gate(sides, settings)),
    sides.baseline !== null,
  );
}

export function hasFailed({ gates }: Pick<Verdict, 'gates'>, kind: Gate['kind']): boolean {
  return gates.some((gate) => gate.kind === kind && !gate.passed);
}
