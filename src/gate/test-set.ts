// Changing the test set must not be a way to hide a drop.
import type { Contest, Side } from '../compare/contest.js';
import { countMetricNamed } from '../metrics/definitions.js';
import { counted, listOf, quote, whole } from '../text/prose.js';
import type { Gate } from '../model/result.js';
import { NO_ANSWER, type Run } from '../model/run.js';

function isFlawless(side: Side): boolean {
  return side.measure(countMetricNamed('accuracy'), NO_ANSWER)?.value === 1;
}

function changesTo({ match, overall, alignment, baseline }: Contest, run: Run): string[] {
  if ('rows' in match) {
    return [
      ...(match.removed > 0
        ? [`${counted(match.removed, 'row')} of the baseline ${match.removed === 1 ? 'is' : 'are'} gone`]
        : []),
      ...(match.rewritten > 0
        ? [`in ${counted(match.rewritten, 'row')} the truth and the prediction both changed`]
        : []),
    ];
  }
  const resized = alignment.labels.flatMap((label, code) => {
    const [before, after] = [overall.baseline.support[code]!, overall.candidate.support[code]!];
    return before === after ? [] : [`${quote(label)} went from ${whole(before)} to ${counted(after, 'row')}`];
  });
  const ids = baseline.kind === 'snapshot' ? baseline.ids : null;
  const hadIds = ids !== null && !(ids.counting && (run.ids?.counting ?? true));
  const changes = resized.length === 0 && hadIds ? ["its rows no longer match the baseline's ids"] : resized;
  return isFlawless(overall.candidate) && !isFlawless(overall.baseline)
    ? ['no row is wrong any more, so the truth may be a copy of the predictions', ...changes]
    : changes;
}

export function judgeTestSet(contest: Contest, run: Run): Gate {
  const changes = changesTo(contest, run);
  const message =
    changes.length === 0
      ? 'The test set did not change in a way that could hide a drop.'
      : `The test set changed in a way that could hide a drop: ${listOf(changes, 4)}. If it changes by design, set \`allow-test-set-change\`.`;
  return { kind: 'test-set', rule: 'test set', passed: changes.length === 0, inconclusive: false, message };
}
