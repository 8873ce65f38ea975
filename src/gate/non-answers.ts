// F1 cannot see a model that stops answering on negatives, so this gate does.
import { changeBetween, type Measure } from '../compare/change.js';
import type { Contest } from '../compare/contest.js';
import type { Tally } from '../metrics/tally.js';
import { decimalsToTell, percent } from '../text/prose.js';
import type { Gate } from '../model/result.js';
import { NO_ANSWER, restLabel, type Run } from '../model/run.js';

const SMALLEST_LIMIT = 0.01;

function answeredShare({ rows, predicted }: Tally, isClass: (code: number) => boolean): Measure {
  const answered = predicted.reduce((sum, count, code) => (isClass(code) ? sum + count : sum), 0);
  return { value: answered / rows, exact: [BigInt(answered), BigInt(rows)], slack: 0 };
}

/** Null against a report JSON, which does not tell. */
export function judgeNonAnswers({ overall, match, alignment }: Contest, run: Run, tolerance: number): Gate | null {
  const [before, after] = [overall.baseline.tally, overall.candidate.tally];
  if (!before || !after) return null;
  const rest =
    run.threshold !== null && run.positive !== null
      ? alignment.labels.indexOf(restLabel(run.labels[run.positive]!))
      : -1;
  const isClassNow = (code: number): boolean => code === rest || (code !== NO_ANSWER && code <= run.classCount);
  const wasClass = (code: number): boolean =>
    'rows' in match ? isClassNow(code) : code === rest || before.support[code]! > 0;
  const change = changeBetween(answeredShare(before, wasClass), answeredShare(after, isClassNow));
  const limit = Math.max(SMALLEST_LIMIT, tolerance);
  const decimals = decimalsToTell([-change.delta, limit]) - 2;
  const [from, to] = [change.baseline, change.candidate].map((share) => `${((1 - share) * 100).toFixed(decimals)}%`);
  return {
    kind: 'non-answers',
    rule: 'missing or unknown predictions',
    passed: !change.dropsMoreThan(limit),
    inconclusive: false,
    message: `Predictions that are missing or no class of the truth went from ${from!} to ${to!} of rows; they may rise by ${percent(limit)}.`,
  };
}
