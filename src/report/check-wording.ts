// One sentence, or part of one, for each thing that a gate can find.
import { metricNamed } from '../metrics/definitions.js';
import type { Check, Reason } from '../model/result.js';
import { ENOUGH_ROWS } from '../model/rows.js';
import { counted, decimalsToTell, percent, quote, quoteAll, whole } from '../text/prose.js';

/** Each sentence reads only the fields that its reason calls for. */
type Wording = (check: Required<Check>, confidence: number | undefined) => string;

const IF_RENAMED = 'If a class was renamed, set `label-map: old=new`';

/** Such as "F1 for `spam` where `region` is `south`". */
function titleOf({ metric, label, column, slice, where }: Check): string {
  const ofClass = label === undefined ? '' : ` for ${quote(label)}`;
  const inSlice = slice === undefined ? '' : ` where ${quote(column!)} is ${quote(slice)}`;
  const among = where === undefined ? '' : ` ${inSlice ? 'and' : 'where'} ${quote(where)}`;
  return metricNamed(metric!).title + ofClass + inSlice + among;
}

/** Rates keep their zeros, but a latency of 40 needs none. */
function fixed(value: number, decimals = 3): string {
  return Math.abs(value) > 1 ? String(Number(value.toFixed(decimals))) : value.toFixed(decimals);
}

const change: Wording = (check, confidence) => {
  const { outcome, reason, baseline, candidate, delta, limit, relative, inexcusable } = check;
  const size = Math.abs(delta);
  const decimals = decimalsToTell([baseline, baseline + delta], [size, relative ? limit * Math.abs(baseline) : limit]);
  if (delta === 0) return `${titleOf(check)} is unchanged at ${fixed(candidate)}.`;
  const moved = `${titleOf(check)} ${delta < 0 ? 'fell' : 'rose'} from ${fixed(baseline, decimals)} to ${fixed(candidate, decimals)}`;
  if (outcome === 'passed' && delta < 0 !== (reason === 'drop')) return `${moved}.`;
  const allowed = relative ? percent(limit) : limit;
  if (outcome === 'passed') return `${moved}, within the limit of ${allowed}.`;
  const far = `${moved}, by ${relative && baseline !== 0 ? percent(size / Math.abs(baseline)) : fixed(size, decimals)} against a limit of ${allowed}`;
  if (outcome === 'excused') return `${far}, but the ${percent(confidence!)} interval reaches zero.`;
  return inexcusable
    ? `${far}. \`confidence\` excuses only counts of paired rows, with at least ${ENOUGH_ROWS} in the class, or a baseline of three repeats or more.`
    : `${far}.`;
};

const bound: Wording = (check) => {
  const { outcome, reason, candidate, limit } = check;
  const place = outcome === 'passed' ? 'which meets' : reason === 'floor' ? 'below' : 'above';
  return `${titleOf(check)} is ${check.metric === 'broken' ? whole(candidate) : fixed(candidate, decimalsToTell([candidate, limit]))}, ${place} the ${reason} of ${limit}.`;
};

function namedRows({ rows, count }: Check): string {
  return rows?.length ? ` (${rows.length < count! ? 'such as ' : ''}${quoteAll(rows)})` : '';
}

function incomparable(why: string): Wording {
  return (check) => `${titleOf(check)} cannot be compared with the baseline: ${why}.`;
}

const WORDINGS: Record<Reason, Wording> = {
  floor: bound,
  ceiling: bound,
  drop: change,
  rise: change,
  'non-answers'({ outcome, baseline, candidate, delta, limit }) {
    const [from, to] = [baseline, candidate].map((share) => (share * 100).toFixed(decimalsToTell([delta, limit]) - 2));
    return `Predictions that are missing or no class of the truth went from ${from!}% to ${to!}% of rows; they may rise by ${percent(limit)}${outcome === 'excused' ? ', and this could be luck' : ''}.`;
  },
  'too-few-rows': (check) => `${titleOf(check)} has too few rows to judge.`,
  'baseline-lacks-class': incomparable(`it has no rows of this class. ${IF_RENAMED}`),
  'baseline-lacks-slice': incomparable('it has no such slice'),
  'baseline-lacks-counts': incomparable('a classification report lacks the counts for this metric'),
  'baseline-lacks-scores': incomparable('it has no scores for this class'),
  'baseline-lacks-figure': incomparable('it has no such figure, or several that fit'),
  'baseline-too-few-rows': incomparable('it has too few rows of this class'),
  'scores-of-other-rows': incomparable(
    'rows were removed, relabelled or reweighted, and a snapshot keeps no scores of single rows. Use its predictions as `baseline`, or record it again',
  ),
  'classes-renamed': (check, confidence) =>
    incomparable(`its rows of ${quoteAll(check.classes, 3)} now have a class that it lacks. ${IF_RENAMED}`)(
      check,
      confidence,
    ),
  'classes-gone': ({ classes }) => `The truth no longer has the baseline's ${quoteAll(classes, 3)}. ${IF_RENAMED}.`,
  'slices-gone': ({ count, column }) =>
    `${counted(count, 'slice')} of ${quote(column)} in the baseline ${count === 1 ? 'is' : 'are'} gone, so a drop there cannot be judged. Keep the values as they were, or give each row an id so that rows can be paired.`,
  'rows-removed': (check) =>
    `${counted(check.count, 'row')} of the baseline ${check.count === 1 ? 'is' : 'are'} gone, of ${quoteAll(check.classes, 3)}${namedRows(check)}`,
  'rows-rewritten': (check) =>
    `in ${counted(check.count, 'row')} the truth and the prediction both changed${namedRows(check)}`,
  'class-resized': ({ label, baseline, candidate }) =>
    `${quote(label)} went from ${whole(baseline)} to ${counted(candidate, 'row')}`,
  'weights-differ': () => 'the same rows have other weights',
  'weighted-against-unweighted': incomparable('only one side has weights, and the rows cannot be paired'),
  'sets-against-labels': incomparable('only one side is multi-label'),
  'rows-unpaired': (check) =>
    `${titleOf(check)} cannot be told, because these rows cannot be paired with the baseline's. Give each row an id.`,
  'ids-differ': () => "its rows no longer match the baseline's ids",
  'no-errors': () => 'no row is wrong any more, so the truth may be a copy of the predictions',
  drift({ outcome, metric, candidate, limit }) {
    const slide = `${metricNamed(metric).title} is now ${candidate.toFixed(decimalsToTell([candidate, limit]))} worse than the branch's best`;
    return outcome === 'failed'
      ? `Small drops have added up: ${slide}, and \`max-drift\` is ${limit}.`
      : `${slide}; \`max-drift\` is ${limit}.`;
  },
  'no-base-result': () => 'The base has no result.',
  'below-later-commit': (check: Check) =>
    check.delta === undefined
      ? `${titleOf(check)} cannot be compared with the later commit.`
      : `Against the later commit, ${change(check as Required<Check>, undefined)}`,
  'base-settings-unusable': () => "These files cannot be read or judged with the base's settings.",
  'base-settings-unknown': () =>
    "This change edits the workflows, and the baseline file cannot be read as its base read it, because the base's settings are unknown.",
  'baseline-moved': () => 'This change moves the baseline file, and no snapshot is stored to take its place.',
};

export function describeCheck(check: Check, confidence?: number): string {
  return WORDINGS[check.reason](check as Required<Check>, confidence);
}
