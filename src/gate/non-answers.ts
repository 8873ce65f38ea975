// F1 cannot see a model that stops answering on negatives, so this gate does.
import { movementBetween } from '../compare/change.js';
import { answeredShare } from '../metrics/answered.js';
import { metricNamed } from '../metrics/definitions.js';
import { NO_ANSWER } from '../model/rows.js';
import { restLabel } from '../model/run.js';
import { rulingOn, type GateFunction } from './ruling.js';

const SMALLEST_LIMIT = 0.01;

export const nonAnswerGate: GateFunction = ({ baseline, run, labels, classCount, positive }, { metric, tolerance }) => {
  if (!baseline?.pair.baseline.sample || !baseline.pair.candidate.sample) return [];
  const { pair } = baseline;
  const rest = run.threshold !== null && positive !== null ? labels.indexOf(restLabel(labels[positive]!)) : -1;
  const isClass = (code: number): boolean => code === rest || (code !== NO_ANSWER && code <= classCount);
  const wasClass = pair.paired ? isClass : (code: number): boolean => code === rest || pair.baseline.sizes[code]! > 0;
  const before = pair.baseline.measure(answeredShare(wasClass), NO_ANSWER);
  const after = pair.candidate.measure(answeredShare(isClass), NO_ANSWER);
  // A classification report does not tell.
  if (!before || !after) return [];
  const answered = movementBetween(before, after);
  const limit = Math.max(SMALLEST_LIMIT, metricNamed(metric).range?.[1] === Infinity ? 0 : tolerance);
  const outcome = answered.goesPast({ kind: 'drop', limit }) ? 'failed' : 'passed';
  const shares = { baseline: 1 - answered.baseline, candidate: 1 - answered.candidate, delta: 0 - answered.delta };
  return [
    rulingOn('non-answers', 'missing or unknown predictions', [{ outcome, reason: 'non-answers', ...shares, limit }]),
  ];
};
