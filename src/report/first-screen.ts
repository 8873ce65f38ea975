// The first screen of a report: the answer, and the reason.
import { metricNamed } from '../metrics/definitions.js';
import { counted, decimalsToTell, listOf, percent, quote, quoteAll, whole } from '../text/prose.js';
import type { Comparison, Gate, Outcomes, Rates, Result } from '../model/result.js';
import { bullets, paragraph, type Block, type TableBlock, type Tone } from './document.js';
import { arrow, comparedScores, isWorse, rate, subjectOf, underName } from './wording.js';
import { originCaveat } from './origin.js';
import { sliceBlocks } from './sections.js';

const LISTED_GATES = 10;
const LISTED_SLICES = 5;

function decimalsOf({ baseline, delta }: Comparison, tolerance: number): number {
  return decimalsToTell([baseline, baseline + delta], [0, delta], [Math.abs(delta), tolerance]);
}

function movement(result: Result): string {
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

function sizeOfChange(comparison: Comparison, result: Result): string {
  const { tolerance } = result;
  const { delta, interval, level } = comparison;
  const size = `That is ${Math.abs(delta).toFixed(decimalsOf(comparison, tolerance))} ${delta < 0 ? 'lower' : 'higher'}`;
  const limit = isWorse(delta, result) ? ` The limit is ${tolerance}.` : '';
  if (!interval) return `${size}.${limit}`;
  const decimals = Math.min(decimalsToTell([0, delta], interval), decimalsOf(comparison, tolerance));
  const [low, high] = interval.map((end) => `${end > 0 ? '+' : ''}${end.toFixed(decimals)}`.replace('-', '−'));
  const luck = interval[0] <= 0 && interval[1] >= 0 ? 'which could be' : 'too much to be';
  return `${size} (${percent(level)} interval of the change: ${low!} to ${high!}), ${luck} luck of the test set.${limit}`;
}

function errorsOnPositive(result: Result): string | null {
  const { baseline, candidate } = comparedScores(result);
  const [before, now] = [baseline?.positive, candidate?.confusion && candidate.positive];
  if (!now) return null;
  const counts: Partial<Outcomes & Rates> = before ?? {};
  const was = (count: 'fn' | 'fp'): string => (counts[count] === undefined ? '' : ` (was ${whole(counts[count])})`);
  const rows = counted(now.tp + now.fn, `${quote(result.positiveClass!)} row`);
  return `The model ${before ? 'now ' : ''}misses ${whole(now.fn)} of ${rows}${was('fn')} and raises ${counted(now.fp, 'false alarm')}${was('fp')}.`;
}

function flips({ broken, fixed }: Comparison): string | false {
  return (
    broken !== null &&
    broken + fixed! > 0 &&
    `In all, ${counted(broken, 'row')} broke and ${whole(fixed!)} ${fixed === 1 ? 'was' : 'were'} fixed.`
  );
}

function basisNote({ comparison, candidate, ...result }: Result): string | null {
  if (comparison?.unpairedBecause) return `Each side is scored on its own rows, because ${comparison.unpairedBecause}`;
  if (comparison?.basis !== 'shared-rows') return null;
  const edits = (['added', 'removed', 'relabelled'] as const)
    .filter((edit) => comparison[edit])
    .map((edit) => `${whole(comparison[edit]!)} ${edit}`);
  const onAll = comparison.added
    ? ` On all ${whole(candidate!.rows)} rows, ${subjectOf(result)} is ${rate(result.value)}.`
    : '';
  return `The test set changed (${listOf(edits)}), so both models are scored on the ${whole(comparison.rows)} rows they share, against today's truth.${onAll}`;
}

function keyRates(result: Result): TableBlock {
  const { comparison, positiveClass } = result;
  const { baseline, candidate } = comparedScores(result);
  const gated = metricNamed(result.metric).title;
  const others: [string, number | null | undefined, number | undefined][] = [
    ['F1', baseline?.positive?.f1, candidate?.positive?.f1],
    ['Precision', baseline?.positive?.precision, candidate?.positive?.precision],
    ['Recall', baseline?.positive?.recall, candidate?.positive?.recall],
    [
      'Balanced accuracy',
      baseline?.balancedAccuracy,
      candidate?.positive ? undefined : (candidate?.balancedAccuracy ?? undefined),
    ],
    ['Accuracy', baseline?.accuracy, candidate?.accuracy],
  ];
  const shown = others.filter(([title, , now]) => title !== gated && now !== undefined);
  const corner = !candidate ? 'Figure' : positiveClass === null ? 'All classes' : quote(positiveClass);
  if (!comparison) {
    const rows = [[gated, rate(result.value)], ...shown.map(([title, , now]) => [title, rate(now!)])];
    return { kind: 'table', head: [corner, 'This run'], rows, leftColumns: 1, keyRow: 0 };
  }
  const decimals = decimalsOf(comparison, result.tolerance);
  const rows = [
    [
      gated,
      comparison.baseline.toFixed(decimals),
      comparison.candidate.toFixed(decimals),
      arrow(comparison.delta, decimals),
    ],
    ...shown.map(([title, before, now]) =>
      typeof before === 'number'
        ? [title, rate(before), rate(now!), arrow(now! - before)]
        : [title, '', rate(now!), ''],
    ),
  ];
  return { kind: 'table', head: [corner, 'Baseline', 'This run', 'Change'], rows, leftColumns: 1, keyRow: 0 };
}

export function reasonBlocks(result: Result): Block[] {
  const { comparison, gates } = result;
  // The headline and the paragraph below it already tell a plain failure of the main gate.
  const isTold = ({ kind, checks }: Gate): boolean => kind === 'main' && comparison !== null && !checks[0]?.inexcusable;
  const telling = gates.filter((gate) => (!gate.passed || gate.inconclusive) && !isTold(gate));
  const leadsWithMain = gates.find(({ passed }) => !passed)?.kind === 'main' || telling.length === 0;
  const gateList = bullets(telling.slice(0, LISTED_GATES).map(({ message }) => message));
  const worstSlices = telling.some(({ checks }) => checks.some(({ column }) => column !== undefined))
    ? sliceBlocks(result, LISTED_SLICES)
    : [];
  const change = paragraph(
    !leadsWithMain && `Overall, ${movement(result)}.`,
    comparison && comparison.delta !== 0 && sizeOfChange(comparison, result),
    errorsOnPositive(result) ?? (comparison && flips(comparison)),
  );
  return [
    ...(leadsWithMain ? [...change, ...gateList] : [...gateList, ...worstSlices, ...change]),
    ...paragraph(basisNote(result)),
    keyRates(result),
  ];
}

/** What bears on the verdict whatever it is, and what to do about it. */
export function standingBlocks({ basis, changedSettings, acceptance }: Result): Block[] {
  const value = (texts: string[]): string => (texts.length > 0 ? quoteAll(texts, 3) : 'unset');
  const edits = changedSettings.map(({ name, from, to }) => `${quote(name)} from ${value(from)} to ${value(to)}`);
  return [
    ...paragraph(originCaveat(basis), edits.length > 0 && `This changes ${listOf(edits, 5)}.`),
    ...paragraph(acceptance),
  ];
}

export function accuracyCaveat({ trivial: [majority], candidate, findings }: Result): string[] {
  const isImbalanced = majority !== undefined && majority.accuracy >= 0.8 && candidate!.classes.length > 1;
  const isSaid = findings.some(({ id }) => id === 'positive-is-majority');
  return isImbalanced && !isSaid ? [`Accuracy flatters here: ${majority.name} scores ${rate(majority.accuracy)}.`] : [];
}

export function footerOf({ origin, comparison, candidate }: Result): string[] {
  if (!candidate) return [origin];
  const rows = counted(comparison?.rows ?? candidate.rows, 'row');
  const basis = comparison
    ? { 'same-rows': `same ${rows}`, 'shared-rows': `${rows} shared`, unpaired: `${rows}, unpaired` }[comparison.basis]
    : rows;
  return [origin, basis];
}
