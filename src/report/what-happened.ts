// How large the change is, and on which rows it was measured.
import { standardDeviation } from '../metrics/spread.js';
import type { Comparison, Result } from '../model/result.js';
import { counted, decimalsToTell, listOf, percent, quote, whole } from '../text/prose.js';
import { decimalsOf } from './headline.js';
import { comparedScores, isWorse, rate, subjectOf } from './wording.js';

export function sizeOfChange(comparison: Comparison, result: Result): string {
  const { delta, interval, level } = comparison;
  const decimals = decimalsOf(comparison, result.tolerance);
  const limit = isWorse(delta, result) ? `, against a limit of ${result.tolerance}` : '';
  const size = `That is ${Math.abs(delta).toFixed(decimals)} ${delta < 0 ? 'lower' : 'higher'}${limit}`;
  if (!interval) return `${size}.`;
  const [low, high] = interval.map((end) =>
    `${end > 0 ? '+' : ''}${end.toFixed(Math.min(decimalsToTell([0, delta], interval), decimals))}`.replace('-', '−'),
  );
  const luck = `${interval[0] <= 0 && interval[1] >= 0 ? 'could be' : 'too much to be'} luck of ${result.repeats ? 'training' : 'the test set'}`;
  return `${size}, and ${luck} (${percent(level)} interval ${low!} to ${high!}).`;
}

export function errorsOnPositive(result: Result): string | null {
  const { baseline, candidate } = comparedScores(result);
  const [before, now] = [baseline?.positive, candidate?.positive];
  if (!now || !('tp' in now)) return null;
  const was = (count: 'fn' | 'fp'): string => {
    if (!before || !('tp' in before)) return '';
    return before[count] === now[count] ? ' (as before)' : ` (was ${whole(before[count])})`;
  };
  const rows = counted(now.tp + now.fn, `${quote(result.positiveClass!)} row`);
  return `The model misses ${whole(now.fn)} of ${rows}${was('fn')} and raises ${counted(now.fp, 'false alarm')}${was('fp')}.`;
}

export function flips({ broken, fixed }: Comparison): string | false {
  return (
    broken !== null &&
    broken + fixed! > 0 &&
    `In all, ${counted(broken, 'row')} broke and ${fixed === 0 ? 'none' : whole(fixed!)} ${fixed! <= 1 ? 'was' : 'were'} fixed.`
  );
}

/** What kind of numbers these are, where they are not plain counts of rows. */
export function kindOfNumbers({ repeats, isWeighted }: Result): string {
  const spread = (values: number[]): string =>
    values.length > 1
      ? `the mean of ${whole(values.length)} repeats (±\u00a0${rate(standardDeviation(values))})`
      : 'one run';
  const before = repeats?.baseline.length ? `, against ${spread(repeats.baseline)}` : '';
  const mean = repeats ? `This is ${spread(repeats.candidate)}${before}.` : '';
  return [mean, isWeighted ? 'Rates are weighted, and counts are rows.' : ''].filter(Boolean).join(' ');
}

export function basisNote({ comparison, candidate, ...result }: Result): string | null {
  if (comparison?.unpairedBecause) return `Each side is scored on its own rows, because ${comparison.unpairedBecause}`;
  if (comparison?.basis !== 'shared-rows') return null;
  const edits = (['added', 'removed', 'relabelled'] as const)
    .filter((edit) => comparison[edit])
    .map((edit) => `${whole(comparison[edit]!)} ${edit}`);
  const onAll = comparison.added
    ? ` The added rows are not judged; on all ${whole(candidate!.rows)}, ${subjectOf(result)} is ${rate(result.value)}.`
    : '';
  return `The test set changed (${listOf(edits)}), so both models are scored on the ${whole(comparison.rows)} rows they share, against today's truth.${onAll}`;
}
