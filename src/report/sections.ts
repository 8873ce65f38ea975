// The folded parts of a report.
import { metricNamed } from '../metrics/definitions.js';
import { ratesOf } from '../metrics/ratios.js';
import { bare, counted, listOf, quote, quoteAll, whole } from '../text/prose.js';
import type { ModelSummary, Ranking, Rates, Result } from '../model/result.js';
import { ENOUGH_ROWS } from '../model/rows.js';
import { confusionBlocks } from './class-tables.js';
import { bullets, paragraph, section, type Block, type Section, type TableBlock } from './document.js';
import {
  answerName,
  arrow,
  comparedScores,
  hasClasses,
  rankingBefore,
  rate,
  subjectOf,
  type ClassResult,
} from './wording.js';

const LISTED_ROWS = 15;
const LISTED_SLICES = 30;

function brokenRows({ comparison, brokenRows: listed }: Result, most: number): Section[] {
  if (!comparison?.broken) return [];
  const rows = listed?.rows
    .slice(0, most)
    .map(({ id, truth, predicted, cells }) => [quote(id), quote(truth), answerName(predicted), ...cells.map(quote)]);
  const summary = paragraph(
    `${counted(comparison.broken, 'row')} went from right to wrong, and ${whole(comparison.fixed!)} from wrong to right.`,
    rows
      ? rows.length < comparison.broken && `The first ${rows.length}:`
      : 'Rows are not named, because `row-details` is off.',
  );
  const head = ['Row', 'Truth', 'Now predicted', ...(listed?.columns.map(quote) ?? [])];
  return section(`Rows that broke (${whole(comparison.broken)})`, 7, [
    ...summary,
    ...(rows ? [{ kind: 'table', head, rows, leftColumns: head.length } as const] : []),
  ]);
}

export function sliceBlocks(result: Result, most: number): Block[] {
  const isSmall = ({ support }: { support: number }): number => Number(support < ENOUGH_ROWS);
  const shown = result.slices.toSorted((a, b) => isSmall(a) - isSmall(b)).slice(0, most);
  if (shown.length === 0) return [];
  const compared = shown.some(({ baseline }) => baseline !== null);
  const rows = shown.map((slice) => [
    `${quote(slice.column)} = ${quote(slice.value)}${isSmall(slice) ? ' (too small to judge)' : ''}`,
    whole(slice.rows),
    whole(slice.support),
    ...(compared ? [slice.baseline === null ? '' : rate(slice.baseline)] : []),
    rate(slice.candidate),
    ...(compared ? [arrow(slice.candidate - (slice.baseline ?? slice.candidate))] : []),
  ]);
  const cut = shown.length < result.slices.length ? ` (${shown.length} of ${whole(result.slices.length)})` : '';
  return [
    ...paragraph(`${subjectOf(result)} by slice, ${compared ? 'the largest falls' : 'the lowest'} first${cut}:`),
    {
      kind: 'table',
      head: ['Slice', 'Rows', 'Support', ...(compared ? ['Baseline', 'This run', 'Change'] : ['This run'])],
      rows,
      leftColumns: 1,
    },
  ];
}

export function ratesAt({ positives, negatives }: Ranking, { tp, fp }: { tp: number; fp: number }): Rates {
  return ratesOf({ tp, fp, fn: positives - tp, tn: negatives - fp });
}

/** The highest threshold that reaches each of a few recalls. */
function tradeOffTable(ranking: Ranking): TableBlock {
  const points = [0.25, 0.5, 0.75, 0.9, 0.99].map((recall) =>
    ranking.curve.findLast(({ tp }) => tp >= recall * ranking.positives),
  );
  const rows = [...new Set(points.filter((point) => point !== undefined))].map((point) => {
    const { precision, recall, f1 } = ratesAt(ranking, point);
    return [
      String(point.threshold),
      rate(precision),
      rate(recall),
      rate(f1),
      whole(ranking.positives - point.tp),
      whole(point.fp),
    ];
  });
  return {
    kind: 'table',
    head: ['Threshold', 'Precision', 'Recall', 'F1', 'Misses', 'False alarms'],
    rows,
    leftColumns: 0,
  };
}

function threshold(result: ClassResult): Section[] {
  const [before, now] = [rankingBefore(result), comparedScores(result).candidate.ranking ?? result.candidate.ranking];
  if (!now) return [];
  const figure = (name: 'rocAuc' | 'averagePrecision' | 'bestF1'): string =>
    `${rate(now[name])}${before ? ` (was ${rate(before[name])})` : ''}`;
  const summary = paragraph(
    `The scores of ${quote(result.positiveClass ?? '')} have a ROC AUC of ${figure('rocAuc')} and an average precision of ${figure('averagePrecision')}.`,
    `The best F1 is ${figure('bestF1')}, at a threshold of ${Number(now.bestThreshold.toPrecision(6))}.`,
    'That threshold was tuned on the test set, so expect less on new data.',
  );
  if (now.curve.length === 0) return section('Threshold', 5, summary);
  return section('Threshold', 5, [...summary, tradeOffTable(now)], 'threshold');
}

export function modelTable(
  models: ModelSummary[],
  { metric, positiveClass }: Pick<Result, 'metric' | 'positiveClass'>,
): TableBlock {
  const rates =
    positiveClass === null ? [] : (['f1', 'precision', 'recall'] as const).filter((name) => name !== metric);
  const accuracy = metric === 'accuracy' ? [] : ['accuracy' as const];
  return {
    kind: 'table',
    head: [
      'Model',
      subjectOf({ metric, positiveClass }),
      ...[...rates, ...accuracy].map((name) => metricNamed(name).title),
    ],
    rows: models.map((model) => [
      model.name.replace(/^[a-z]/, (first) => first.toUpperCase()),
      ...[model.value, ...rates.map((name) => model.positive?.[name] ?? 0), ...accuracy.map((name) => model[name])].map(
        rate,
      ),
    ]),
    leftColumns: 1,
    keyRow: 0,
  };
}

function trivial(result: ClassResult): Section[] {
  if (result.trivial.length === 0) return [];
  const { value, candidate } = result;
  return section('Trivial models', 4, [
    modelTable(
      [{ name: 'this run', value, accuracy: candidate.accuracy, positive: candidate.positive }, ...result.trivial],
      result,
    ),
  ]);
}

function figureBlocks({ figures }: Result): Block[] {
  const show = (value: number | null): string => (value === null ? '' : String(Number(value.toPrecision(6))));
  const rows = figures.map(({ name, baseline, candidate }) => [quote(name), show(baseline), show(candidate)]);
  return rows.length > 0 ? [{ kind: 'table', head: ['Figure', 'Baseline', 'This run'], rows, leftColumns: 1 }] : [];
}

function history(result: Result): Section[] {
  if (result.history.length < 2) return [];
  const points = [
    ...result.history.map(({ commit, value }) => ({ commit: commit.slice(0, 7), value })),
    { commit: 'this run', value: result.value },
  ];
  return section('History', 2, [
    { kind: 'chart', title: bare(metricNamed(result.metric).title), points },
    ...paragraph(
      `${subjectOf(result)} at the last ${result.history.length} recorded commits, then in this run: ${points.map(({ value }) => rate(value)).join(' → ')}.`,
    ),
  ]);
}

function gates(result: Result): Section[] {
  const rows = result.gates.map(({ rule, passed, inconclusive, message }) => [
    quote(rule),
    inconclusive ? 'inconclusive' : passed ? 'passed' : 'failed',
    message,
  ]);
  return section(
    'Gates',
    3,
    rows.length === 0 ? [] : [{ kind: 'table', head: ['Gate', 'Result', 'Why'], rows, leftColumns: 3 }],
  );
}

function whatWasRead({ source, candidate, notes }: Result): Section[] {
  const columns = listOf(source.columns.map(({ role, name }) => `the ${role} from ${quote(name)}`));
  const title = notes.length > 0 ? `What was read (${counted(notes.length, 'note')})` : 'What was read';
  return section(title, 8, [
    ...paragraph(
      `${candidate ? `${counted(candidate.rows, 'row')} of` : 'The figures in'} ${quoteAll(source.files, 5)}${columns && `, with ${columns}`}.`,
    ),
    ...bullets(notes.slice(0, 20)),
  ]);
}

/** A page of its own has room for more rows than a comment does. */
export function detailSections(result: Result, roomy: boolean): Section[] {
  return [
    ...section('Confusion matrix', 9, hasClasses(result) ? confusionBlocks(result) : [], 'confusion'),
    ...brokenRows(result, roomy ? Infinity : LISTED_ROWS),
    ...section('Slices', 6, sliceBlocks(result, roomy ? 1000 : LISTED_SLICES)),
    ...section('Figures', 7, figureBlocks(result)),
    ...(hasClasses(result) ? [...threshold(result), ...trivial(result)] : []),
    ...history(result),
    ...gates(result),
    ...whatWasRead(result),
  ];
}
