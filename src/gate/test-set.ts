// Changing the test set must not be a way to hide a drop.
import type { Contest } from '../compare/contest.js';
import { counted, listOf, quote, whole } from '../prose.js';
import type { Gate } from '../result.js';
import type { Run } from '../run.js';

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
  return resized.length === 0 && hadIds ? ["its rows no longer match the baseline's ids"] : resized;
}

export function judgeTestSet(contest: Contest, run: Run): Gate {
  const changes = changesTo(contest, run);
  const message =
    changes.length === 0
      ? 'The test set did not change in a way that could hide a drop.'
      : `The test set changed in a way that could hide a drop: ${listOf(changes, 4)}. If it changes by design, set \`allow-test-set-change\`.`;
  return { kind: 'test-set', rule: 'test set', passed: changes.length === 0, inconclusive: false, message };
}
