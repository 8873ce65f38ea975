// The first screen of a report: what happened, where, why, and what to do. Each part is short, and absent if it has nothing to say.
import type { Check, Gate, Result, Slice } from '../model/result.js';
import { ENOUGH_ROWS } from '../model/rows.js';
import { counted, listOf, quote, quoteAll } from '../text/prose.js';
import { byConcern, trueClasses } from './class-tables.js';
import { confusionSentence, labelSentence } from './confusions.js';
import { bullets, led, paragraph, type Block } from './document.js';
import { movement } from './headline.js';
import { originCaveat } from './origin.js';
import { basisNote, errorsOnPositive, flips, kindOfNumbers, sizeOfChange } from './what-happened.js';
import { hasClasses, hasLabelSets, isWorse, rate, subjectOf, type ClassResult } from './wording.js';

const [LISTED_GATES, LISTED_CLASSES, LISTED_FINDINGS] = [6, 3, 2];
const IN_TABLE = ['f1', 'precision', 'recall'];
const OLD_BASELINE_DAYS = 30;
/** These mean that the gate protects nothing, or judged another model, so even a pass shows them. */
const ALARMS = ['same-as-older', 'never-predicts', 'no-better-than-trivial'];
const ACCEPTING = ['add-label', 'set-accept', 'dispatch-accept'];
/** The rest come after these, which say most about a cause. */
const CAUSES = [...ALARMS, 'cut-off-moved', 'ranking-held', 'ranking-worse', 'noisy-history', 'few-positives'];

/** Where a rule failed for several classes, the table has their numbers. */
function inBrief({ rule, message, checks }: Gate): string {
  const failed = checks.filter(({ outcome }) => outcome === 'failed');
  const isInTable = ({ label, slice, where, metric, candidate }: Check): boolean =>
    label !== undefined && candidate !== undefined && (slice ?? where) === undefined && IN_TABLE.includes(metric!);
  if (failed.length < 2 || !failed.every(isInTable)) return message;
  const labels = failed.map(({ label }) => label!);
  return `The rule ${quote(rule)} failed for ${quoteAll(labels, 5)}.`;
}

function whatHappened(result: Result): Block[] {
  const { comparison, gates } = result;
  // The headline and the first paragraph already tell a plain failure of the main gate.
  const isTold = ({ kind, checks }: Gate): boolean => kind === 'main' && comparison !== null && !checks[0]?.inexcusable;
  const telling = gates.filter((gate) => (!gate.passed || gate.inconclusive) && !isTold(gate));
  const leadsWithMain = gates.find(({ passed }) => !passed)?.kind === 'main' || telling.length === 0;
  const others =
    telling.length > LISTED_GATES ? [`${counted(telling.length - LISTED_GATES, 'more gate')} failed.`] : [];
  const gateList = bullets([...telling.slice(0, LISTED_GATES).map(inBrief), ...others]);
  const moved = comparison !== null && comparison.delta !== 0;
  const change = paragraph(
    !leadsWithMain && `Overall, ${movement(result)}.`,
    moved && leadsWithMain && sizeOfChange(comparison, result),
    errorsOnPositive(result) ?? (comparison && flips(comparison)),
    kindOfNumbers(result),
  );
  return leadsWithMain ? [...change, ...gateList] : [...gateList, ...change];
}

function worstSlice(result: Result): string | undefined {
  // A failed rule has named its slices already.
  if (result.gates.some(({ passed, checks }) => !passed && checks.some(({ slice }) => slice !== undefined)))
    return undefined;
  const fell = ({ support, baseline, candidate }: Slice): boolean =>
    support >= ENOUGH_ROWS && baseline !== null && isWorse(candidate - baseline, result);
  const slice = result.slices.find(fell);
  return (
    slice &&
    `The worst slice is ${quote(slice.column)} = ${quote(slice.value)}, where ${subjectOf(result)} went from ${rate(slice.baseline!)} to ${rate(slice.candidate)}.`
  );
}

function worstClasses(result: ClassResult): string[] {
  if (trueClasses(result).length <= 2 && !hasLabelSets(result)) return [];
  const fallen = byConcern(result)
    .filter(({ fall }) => fall > 0)
    .slice(0, LISTED_CLASSES);
  if (hasLabelSets(result)) return fallen.map(({ label }) => labelSentence(label, result));
  const sentences = fallen
    .flatMap(({ label }) => result.classErrors.filter((item) => item.label === label).map(confusionSentence))
    .filter(Boolean);
  return sentences.length > 0 || fallen.length === 0
    ? sentences
    : [`F1 fell most for ${quoteAll(fallen.map(({ label }) => label))}.`];
}

function where(result: Result): Block[] {
  const [slice, classes] = [worstSlice(result), hasClasses(result) ? worstClasses(result) : []];
  if (classes.length <= 1) return led('Where', slice, ...classes);
  return [...led('Where', slice ?? 'These classes fell most.'), ...bullets(classes)];
}

function accuracyCaveat({ trivial: [majority], candidate, findings }: Result): string[] {
  const isImbalanced = majority !== undefined && majority.accuracy >= 0.8 && candidate!.classes.length > 1;
  const isSaid = findings.some(({ id }) => id === 'positive-is-majority' || id === 'accuracy-hides-drop');
  return isImbalanced && !isSaid
    ? [`Accuracy is ${rate(candidate!.accuracy)}, but ${majority.name} scores ${rate(majority.accuracy)}.`]
    : [];
}

/** The findings for the first screen, and the others. */
export function sortFindings(result: Result, isGood: boolean): { open: string[]; folded: string[] } {
  const rank = (id: string): number => (CAUSES.includes(id) ? CAUSES.indexOf(id) : CAUSES.length);
  const sorted = result.findings.toSorted((a, b) => rank(a.id) - rank(b.id));
  const texts = [...sorted.map(({ text }) => text), ...accuracyCaveat(result)];
  // The remark on accuracy only fills a gap.
  const wanted = isGood || result.basis.how === 'missing' ? 0 : Math.min(LISTED_FINDINGS, sorted.length || 1);
  const count = Math.max(wanted, sorted.filter(({ id }) => ALARMS.includes(id)).length);
  return { open: texts.slice(0, count), folded: texts.slice(count) };
}

/** What a verdict of either colour must not hide. */
function caveats(result: Result): (string | false | null)[] {
  const { basis, slide, changedSettings, gates } = result;
  const value = (texts: string[]): string => (texts.length > 0 ? quoteAll(texts, 3) : 'unset');
  const edits = changedSettings.map(({ name, from, to }) => `${quote(name)} from ${value(from)} to ${value(to)}`);
  const days = Math.floor((basis.hoursOld ?? 0) / 24);
  const hasSlid =
    slide !== null &&
    slide > Math.abs(result.comparison?.delta ?? 0) + 0.0005 &&
    gates.every(({ kind, passed }) => kind !== 'drift' || passed);
  const partly = gates.filter(({ passed, notJudged }) => passed && notJudged > 0);
  return [
    basisNote(result),
    originCaveat(basis),
    days >= OLD_BASELINE_DAYS && basis.baseName === undefined && `The baseline is ${days} days old.`,
    hasSlid && `After several small steps, ${subjectOf(result)} is now ${rate(slide)} worse than the branch's best.`,
    edits.length > 0 && `This changes ${listOf(edits, 5)}.`,
    ...partly
      .slice(0, LISTED_GATES)
      .map(({ rule, notJudged, checks }) =>
        checks[0]?.outcome === 'not-judged'
          ? `The rule ${quote(rule)} is new, and waits for a baseline that can answer it.`
          : `The rule ${quote(rule)} left out ${counted(notJudged, 'class or slice', 'classes or slices')}, as too small or new.`,
      ),
    ...result.caveats,
  ];
}

export function whatToDo({ status, acceptance, basis, gates, remedies }: Result): Block[] {
  if (status === 'accepted') return paragraph(acceptance);
  if (status === 'no-baseline') {
    const inCi = basis.names !== undefined || basis.cause !== undefined;
    return led(
      'To get a baseline',
      inCi
        ? 'Every push to the default branch records one, so changes after that are compared with it.'
        : 'Pass earlier predictions as `--baseline`, or a snapshot from `f1-gate record`.',
    );
  }
  if (status !== 'fail') return [];
  const isBound = gates.some(({ kind, passed }) => !passed && (kind === 'floor' || kind === 'ceiling'));
  const onlyAccepts = remedies.length > 0 && remedies.every(({ action }) => ACCEPTING.includes(action));
  return led(
    'What to do',
    onlyAccepts && 'Undo the cause, unless it is meant.',
    acceptance ??
      (isBound
        ? 'Improve the model, or change the rule.'
        : 'Undo the cause. If the change is meant, make this run the baseline.'),
  );
}

/** Whether even a pass has something to say that its number does not. */
export function hasWarnings(result: Result): boolean {
  return sortFindings(result, true).open.length > 0 || caveats(result).some(Boolean);
}

function isQuiet({ status, comparison }: Result): boolean {
  return status === 'pass' && comparison?.delta === 0 && !comparison.broken && !comparison.fixed;
}

/** All but what to do, which comes after the classification report. */
export function openingBlocks(result: Result, isGood: boolean): Block[] {
  const { open } = sortFindings(result, isGood);
  return [
    ...(isGood && isQuiet(result) ? [] : whatHappened(result)),
    ...(isGood || result.basis.how === 'missing' ? [] : where(result)),
    ...led(isGood || !result.comparison || result.findings.length === 0 ? 'Note' : 'Why', ...open),
    ...(isGood && open.length === 0 ? led('Note', ...caveats(result)) : paragraph(...caveats(result))),
  ];
}

export function footerOf({ origin, comparison, candidate }: Result): string[] {
  if (!candidate) return [origin];
  const rows = counted(comparison?.rows ?? candidate.rows, 'row');
  const bases = { 'same-rows': `same ${rows}`, 'shared-rows': `${rows} shared`, unpaired: `${rows}, unpaired` };
  return [origin, comparison ? bases[comparison.basis] : rows];
}
