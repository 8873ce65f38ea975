// What comparing and judging found → the messages of a result.
import type { BaselineOrigin, Check, Gate } from '../model/result.js';
import type { Ruling, Unpaired } from '../model/ruling.js';
import { counted, listOf, percent, quote, whole } from '../text/prose.js';
import { describeCheck } from './check-wording.js';
import { whyMissing } from './origin.js';

const [TOLD_CHECKS, KEPT_CHECKS] = [3, 100];

interface WordingOptions {
  confidence: number | undefined;
  rowDetails: boolean;
  origin: BaselineOrigin;
}

function testSetMessage(checks: Check[]): string {
  if (checks.length === 0) return 'The test set did not change in a way that could hide a drop.';
  const edits = listOf(
    checks.map((check) => describeCheck(check)),
    4,
  );
  return `In the test set, ${edits}. If it changes by design, set \`allow-test-set-change\`.`;
}

/** The checks that decided a ruling: all that failed or were excused, or else the one that came closest. */
function decisive({ checks }: Ruling): Check[] {
  const outcome = checks[0]?.outcome;
  if (outcome === 'failed' || outcome === 'excused') return checks.filter((check) => check.outcome === outcome);
  return checks.filter(({ reason }) => reason !== 'too-few-rows').slice(0, 1);
}

function notJudged({ checks }: Ruling, rowDetails: boolean): string[] {
  const skipped = checks.filter(({ outcome }) => outcome === 'not-judged');
  if (skipped.length === 0 || skipped.length === checks.length) return [];
  const hasClasses = new Set(checks.flatMap(({ label }) => label ?? [])).size > 1;
  const nameOf = ({ label, slice }: Check): string =>
    [hasClasses || slice === undefined ? label : undefined, slice]
      .flatMap((name) => (name === undefined ? [] : quote(name)))
      .join(' in ');
  // A small slice's value can point to a single row.
  const mayName = rowDetails || skipped.every(({ slice }) => slice === undefined);
  return [`Not judged, as too small or new: ${mayName ? listOf(skipped.map(nameOf), 5) : whole(skipped.length)}.`];
}

function asSentence(text: string): string {
  return text.endsWith('.') ? text : `${text[0]!.toUpperCase()}${text.slice(1)}.`;
}

function openingOf({ kind, passed, checks }: Ruling): string[] {
  if (kind === 'settings' && !/^(base-settings-|baseline-moved)/.test(checks[0]!.reason))
    return ["This change edits the settings, and fails by its base's."];
  return passed && checks[0]?.outcome === 'not-judged'
    ? ['This is new, so it waits for a baseline that can answer it.']
    : [];
}

function messageOf(ruling: Ruling, checks: Check[], { confidence, rowDetails, origin }: WordingOptions): string {
  if (ruling.kind === 'test-set') return testSetMessage(checks);
  if (ruling.kind === 'baseline' && origin.how === 'missing') return whyMissing(origin);
  return [
    ...openingOf(ruling),
    ...checks.slice(0, TOLD_CHECKS).map((check) => asSentence(describeCheck(check, confidence))),
    ...(checks.length > TOLD_CHECKS ? [`The same goes for ${counted(checks.length - TOLD_CHECKS, 'other')}.`] : []),
    ...notJudged(ruling, rowDetails),
  ].join(' ');
}

export function gateOf(ruling: Ruling, options: WordingOptions): Gate {
  const checks = decisive(ruling);
  return {
    ...ruling,
    checks: checks.slice(0, KEPT_CHECKS),
    notJudged: ruling.checks.filter(({ outcome }) => outcome === 'not-judged').length,
    message: messageOf(ruling, checks, options),
  };
}

const UNPAIRED_BECAUSE: Record<Exclude<Unpaired['cause'], 'too-few-kept'>, string> = {
  summary:
    'a summary has no rows to pair. Predictions for each row would also show which rows broke, whether it could be luck, and whether the test set changed.',
  'count-table': 'a count table has no rows to pair. Pass the rows themselves to see which ones changed.',
  'sets-against-labels': 'only one of them is multi-label.',
  'no-ids':
    'the truths are not in the same order, and there are no ids on both sides to match rows by. Write an `id` column that stays with each row.',
  'counting-ids':
    'the truths are not in the same order, and the ids merely count the rows. If each stays with its row, name their column in `id-column` to make them ids.',
  'ids-dropped': 'the baseline has ids, and this run has none to match its rows by. Write the same ids again.',
  'no-keys':
    'the test set changed, and the baseline holds no row keys to show how. Add new rows at the end only, or turn on `row-details`.',
};

/** Finishes the sentence "Each side is scored on its own rows, because …". */
export function unpairedBecause({ cause, kept }: Unpaired): string {
  if (cause !== 'too-few-kept') return UNPAIRED_BECAUSE[cause];
  const { rows, of, share, positives } = kept!;
  const ofClasses =
    positives > 0
      ? `${whole(Math.round(share * positives))} of its ${counted(positives, 'positive')}`
      : `${percent(share)} of the average class`;
  return `only ${whole(rows)} of the baseline's ${counted(of, 'row')}, and ${ofClasses}, are still there with the same id and truth. Give each row an id that stays with it.`;
}
