// The one line that says what happened.
import type { Comparison, Gate, Result } from '../model/result.js';
import { decimalsToTell, quote } from '../text/prose.js';
import type { Tone } from './document.js';
import { isWorse, rate, subjectOf, underName } from './wording.js';

export function decimalsOf({ baseline, delta }: Comparison, tolerance: number): number {
  return decimalsToTell([baseline, baseline + delta], [0, delta], [Math.abs(delta), tolerance]);
}

export function movement(result: Result): string {
  const { comparison } = result;
  if (!comparison) return `${subjectOf(result)} is ${rate(result.value)}`;
  const [from, to] = [comparison.baseline, comparison.candidate].map((value) =>
    value.toFixed(decimalsOf(comparison, result.tolerance)),
  );
  const where = comparison.basis === 'shared-rows' ? ' on the shared rows' : '';
  if (comparison.delta === 0) return `${subjectOf(result)} is unchanged at ${to!}${where}`;
  return `${subjectOf(result)} ${comparison.delta < 0 ? 'fell' : 'rose'} from ${from!} to ${to!}${where}`;
}

const FAILURES: Partial<Record<Gate['kind'], string>> = {
  'test-set': 'The test set changed in a way that could hide a drop',
  'non-answers': 'More predictions are missing or unknown',
  drift: 'Small drops have added up',
  baseline: 'The commit that this was built on has no result',
  settings: 'This change may lower its own bar',
};

function failureOf(gate: Gate, result: Result): string {
  if (gate.kind === 'main')
    return result.comparison ? movement(result) : `${subjectOf(result)} cannot be compared with the baseline`;
  return FAILURES[gate.kind] ?? `The rule ${quote(gate.rule)} failed`;
}

export function headlineOf(result: Result): { tone: Tone; headline: string } {
  const { status, gates, comparison, name } = result;
  const titled = (tone: Tone, text: string): { tone: Tone; headline: string } => ({
    tone,
    headline: underName(name, text),
  });
  const failed = gates.find(({ passed }) => !passed);
  if (failed)
    return status === 'accepted'
      ? titled('unsure', `Accepted: ${failureOf(failed, result)}`)
      : titled('bad', failureOf(failed, result));
  if (status === 'no-baseline') return titled('neutral', `No baseline, so nothing was compared: ${movement(result)}`);
  if (gates.some(({ inconclusive }) => inconclusive)) return titled('unsure', `Inconclusive: ${movement(result)}`);
  return titled(
    'good',
    `${movement(result)}${comparison && isWorse(comparison.delta, result) ? ', within the tolerance' : ''}`,
  );
}
