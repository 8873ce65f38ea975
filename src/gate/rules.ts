// Judges one rule. The main gate is a rule like any other.
import { isBelow } from '../compare/change.js';
import { UserError } from '../text/errors.js';
import { counted, decimalsToTell, listOf, percent, quote, whole } from '../text/prose.js';
import type { Gate } from '../model/result.js';
import { ENOUGH_ROWS } from '../model/run.js';
import type { Rule } from '../settings/rule.js';
import { goneTargets, targetsOf, type Drop, type Evidence, type Target } from './targets.js';

const LISTED_TARGETS = 3;

interface Ruling {
  outcome: 'passed' | 'excused' | 'failed' | 'unanswered';
  /** How close to failing, or how far past it. */
  severity: number;
  text: string;
  short: string;
  drop: Drop | null;
}

function ruleOnFloor({ title, short, own }: Target, floor: number): Ruling {
  const failed = isBelow(own!, floor);
  const value = own!.value.toFixed(decimalsToTell([own!.value, floor]));
  const text = `${title} is ${value}, ${failed ? 'below' : 'which meets'} the floor of ${floor}.`;
  return { outcome: failed ? 'failed' : 'passed', severity: floor - own!.value, text, short, drop: null };
}

function ruleOnDrop(
  { title, short, drop }: Target,
  limit: number,
  confidence: number | undefined,
  intervals: number,
): Ruling {
  if (drop === null || typeof drop === 'string') {
    return {
      outcome: 'unanswered',
      severity: 0,
      text: `${title} cannot be compared with the baseline: ${String(drop)}.`,
      short,
      drop: null,
    };
  }
  const { baseline, candidate, delta } = drop;
  const decimals = decimalsToTell([baseline, baseline + delta], [-delta, limit]);
  const span = `from ${baseline.toFixed(decimals)} to ${candidate.toFixed(decimals)}`;
  const ruling = (outcome: Ruling['outcome'], text: string): Ruling => ({
    outcome,
    severity: -delta,
    text: `${title} ${text}`,
    short,
    drop,
  });
  if (delta === 0) return ruling('passed', `is unchanged at ${candidate.toFixed(3)}.`);
  if (delta > 0) return ruling('passed', `rose ${span}.`);
  if (!drop.dropsMoreThan(limit)) return ruling('passed', `fell ${span}, within the limit of ${limit}.`);
  const fell = `fell ${span}, by ${(-delta).toFixed(decimals)} against a limit of ${limit}`;
  if (confidence === undefined) return ruling('failed', `${fell}.`);
  if (!drop.excusable)
    return ruling(
      'failed',
      `${fell}. \`confidence\` excuses only counts of paired rows, with at least ${ENOUGH_ROWS} in the class.`,
    );
  return drop.interval(intervals)![1] < 0
    ? ruling('failed', `${fell}.`)
    : ruling('excused', `${fell}, but the ${percent(confidence)} interval reaches zero.`);
}

export interface Judged {
  gate: Gate;
  /** The change that came closest to failing, or went furthest past it. */
  drop: Drop | null;
}

/** Null for a drop that waits for a first baseline. */
export function judgeRule(rule: Rule, kind: Gate['kind'], evidence: Evidence): Judged | null {
  const waits = rule.kind === 'drop' && !evidence.contest;
  const targets = [...targetsOf(rule, evidence)];
  const tooSmall = targets.filter(({ own }) => !own).map(({ short }) => short);
  const intervals = targets.filter(
    ({ drop }) => typeof drop === 'object' && drop?.excusable && drop.dropsMoreThan(rule.limit),
  ).length;
  const rulings = targets
    .filter(({ own }) => own)
    .map((target) =>
      rule.kind === 'floor'
        ? ruleOnFloor(target, rule.limit)
        : ruleOnDrop(target, rule.limit, evidence.settings.confidence, intervals),
    );
  if (rulings.length === 0) {
    throw new UserError(
      'cannot-judge',
      `The rule ${quote(rule.text)} cannot be judged: no slice has ${ENOUGH_ROWS} rows of the class. Slice by a coarser column.`,
    );
  }
  if (waits) return null;

  rulings.sort((a, b) => b.severity - a.severity);
  const having = (outcome: Ruling['outcome']): Ruling[] => rulings.filter((ruling) => ruling.outcome === outcome);
  const [failed, excused, passed, unanswered] = [
    having('failed'),
    having('excused'),
    having('passed'),
    having('unanswered'),
  ];
  // A class or slice that is new has nothing to fall from, but a rule with nothing at all to judge must not pass.
  const nothingJudged = unanswered.length === rulings.length;
  const telling = nothingJudged
    ? unanswered.slice(0, 1)
    : [failed, excused, passed.slice(0, 1)].find(({ length }) => length > 0)!;
  const notJudged = nothingJudged ? [] : [...tooSmall, ...unanswered.map(({ short }) => short)];
  // A small slice's value can point to a single row.
  const namesSlices = rule.by === null || evidence.settings.rowDetails;
  const gone = goneTargets(rule, evidence);
  const sentences = [
    ...(gone === null ? [] : [gone]),
    ...telling.slice(0, LISTED_TARGETS).map(({ text }) => text),
    ...(telling.length > LISTED_TARGETS
      ? [`The same goes for ${counted(telling.length - LISTED_TARGETS, 'other')}.`]
      : []),
    ...(notJudged.length > 0
      ? [`Not judged, as too small or new: ${namesSlices ? listOf(notJudged, 5) : whole(notJudged.length)}.`]
      : []),
  ];
  const holds = failed.length === 0 && !nothingJudged && gone === null;
  return {
    gate: {
      kind,
      rule: rule.text,
      passed: holds,
      inconclusive: holds && excused.length > 0,
      message: sentences.join(' '),
    },
    drop: telling[0]!.drop,
  };
}
