// F1 cannot see a model that stops answering on negatives, so this gate does.
import { changeIn } from '../compare/change.js';
import { allRows } from '../compare/side-by-side.js';
import { metricNamed } from '../metrics/definitions.js';
import { nonAnswers } from '../metrics/overall.js';
import { NO_ANSWER } from '../model/rows.js';
import { checkChanges } from './rules.js';
import { rulingOn, type GateFunction } from './ruling.js';

const SMALLEST_LIMIT = 0.01;

export const nonAnswerGate: GateFunction = (sides, { metric, tolerance, confidence, rules }) => {
  const isReplaced = rules.some((rule) => rule.metric === nonAnswers.name);
  const pair = sides.baseline?.pair;
  // A summary does not tell.
  if (isReplaced || !pair?.baseline.repeats.length || pair.candidate.repeats.length === 0) return [];
  const change = changeIn(sides, allRows(sides), nonAnswers, NO_ANSWER);
  if ('reason' in change) return [];
  const limit = Math.max(SMALLEST_LIMIT, metricNamed(metric).range?.[1] === Infinity ? 0 : tolerance);
  const checks = checkChanges([[{}, change]], { kind: 'rise', limit }, confidence).map((check) => ({
    ...check,
    reason: 'non-answers' as const,
  }));
  return [rulingOn('non-answers', 'missing or unknown predictions', checks)];
};
