// Gates that come from where a change stands in history, and not from its predictions alone.
import type { Check } from '../model/result.js';
import type { Ruling } from '../model/ruling.js';
import { rulingOn } from './ruling.js';

/** A floor or a ceiling is a promise about the model, and not about a change. */
export function isBound({ kind }: Ruling): boolean {
  return kind === 'floor' || kind === 'ceiling';
}

const RULES = { baseline: "the base's result", settings: "the base's settings" };

export function failedGate(kind: keyof typeof RULES, checks: Omit<Check, 'outcome'>[]): Ruling {
  return rulingOn(
    kind,
    RULES[kind],
    checks.map((check) => ({ ...check, outcome: 'failed' })),
  );
}

/** Why these rulings failed, where they did. */
export function failuresIn(rulings: Ruling[]): Check[] {
  return rulings
    .filter(({ passed }) => !passed)
    .flatMap(({ checks }) =>
      checks[0]?.outcome === 'failed'
        ? checks.filter(({ outcome }) => outcome === 'failed')
        : checks.filter(({ reason }) => reason !== 'too-few-rows').slice(0, 1),
    );
}

/** The nearest snapshot may be shown, but only what needs no baseline is judged. */
export function withoutBaseResult(rulings: Ruling[]): Ruling[] {
  return [failedGate('baseline', [{ reason: 'no-base-result' }]), ...rulings.filter(isBound)];
}

/** `main` is the main gate against a later commit. */
export function againstLater(main: Ruling[]): Ruling[] {
  const checks = failuresIn(main).map((check) => ({ ...check, reason: 'below-later-commit' as const }));
  return checks.length > 0 ? [failedGate('baseline', checks)] : [];
}

/** A rule that is new has nothing to fall from until a snapshot was made for it. */
export function lettingNewRulesWait(rulings: Ruling[], isNew: (ruling: Ruling) => boolean): Ruling[] {
  return rulings.map((ruling) =>
    !ruling.passed && ruling.checks.every(({ outcome }) => outcome === 'not-judged') && isNew(ruling)
      ? { ...ruling, passed: true }
      : ruling,
  );
}
