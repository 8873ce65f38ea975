// The parts of a report below its first screen.
import { metricNamed } from '../metrics/definitions.js';
import { pathsFor } from '../metrics/figures.js';
import { mean, standardDeviation } from '../metrics/spread.js';
import type { ModelSummary, Result } from '../model/result.js';
import { ENOUGH_ROWS } from '../model/rows.js';
import { bare, counted, listOf, quote, quoteAll, whole } from '../text/prose.js';
import { bullets, paragraph, section, type Block, type Section, type TableBlock } from './document.js';
import { answerName, hasLabelSets, arrow, figure, rate, subjectOf, type ClassResult } from './wording.js';

export function brokenRowsSection(result: Result, most: number): Section[] {
  const { comparison, brokenRows: listed } = result;
  const labels = (text: string): string => (text === '' && hasLabelSets(result) ? 'no labels' : answerName(text));
  if (!comparison?.broken) return [];
  const rows = listed?.rows
    .slice(0, most)
    .map(({ id, truth, predicted, cells }) => [quote(id), labels(truth), labels(predicted), ...cells.map(quote)]);
  const summary = paragraph(
    `${counted(comparison.broken, 'row')} went from right to wrong, and ${whole(comparison.fixed!)} from wrong to right.`,
    rows
      ? rows.length < comparison.broken &&
          `Here are the first ${rows.length}. In CI, broken.csv in the run's report artifact has them all.`
      : 'Rows are not named, because `row-details` is off.',
  );
  const head = ['Row', 'Truth', 'Now predicted', ...(listed?.columns.map(quote) ?? [])];
  return section(`Rows that broke (${whole(comparison.broken)})`, 7, [
    ...summary,
    ...(rows ? [{ kind: 'table', title: 'Rows that broke', head, rows, leftColumns: head.length } as const] : []),
  ]);
}

/** Folds of a cross-validation are slices, and are read by their mean. */
function spreadsOver({ slices }: Result): string[] {
  return [...new Set(slices.map(({ column }) => column))].flatMap((column) => {
    const values = slices
      .filter((slice) => slice.column === column && slice.support > 0)
      .map(({ candidate }) => candidate);
    return values.length > 1
      ? `Over the ${whole(values.length)} values of ${quote(column)}, the mean is ${rate(mean(values))} ± ${rate(standardDeviation(values))}.`
      : [];
  });
}

export function slicesSection(result: Result, most: number): Section[] {
  const isSmall = ({ support }: { support: number }): number => Number(support < ENOUGH_ROWS);
  const shown = result.slices.toSorted((a, b) => isSmall(a) - isSmall(b)).slice(0, most);
  if (shown.length === 0) return [];
  const compared = shown.some(({ baseline }) => baseline !== null);
  // The change comes first, so that a narrow screen shows it.
  const rows = shown.map((slice) => [
    `${quote(slice.column)} = ${quote(slice.value)}${isSmall(slice) ? ' (too small to judge)' : ''}`,
    ...(compared ? [arrow(slice.candidate - (slice.baseline ?? slice.candidate))] : []),
    rate(slice.candidate),
    ...(compared ? [slice.baseline === null ? '' : rate(slice.baseline)] : []),
    whole(slice.support),
    whole(slice.rows),
  ]);
  const cut = shown.length < result.slices.length ? ` (${shown.length} of ${whole(result.slices.length)})` : '';
  const head = ['Slice', ...(compared ? ['Change', 'This run', 'Baseline'] : ['This run']), 'Support', 'Rows'];
  return section('Slices', 6, [
    ...paragraph(`${subjectOf(result)} by slice, the worst first${cut}.`, ...spreadsOver(result).slice(0, 5)),
    { kind: 'table', title: 'Slices', head, rows, leftColumns: 1 },
  ]);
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
    title: 'Models',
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

export function trivialSection(result: ClassResult): Section[] {
  if (result.trivial.length === 0) return [];
  const { value, candidate } = result;
  return section('Trivial models', 4, [
    modelTable(
      [{ name: 'this run', value, accuracy: candidate.accuracy, positive: candidate.positive }, ...result.trivial],
      result,
    ),
  ]);
}

/** The figures that gates are about come first. */
export function figureBlocks({ figures, gates, metric }: Result, most: number): Block[] {
  const gated = [metric, ...gates.flatMap(({ checks }) => checks.flatMap((check) => check.metric ?? []))].map(
    metricNamed,
  );
  const all = new Map(figures.map(({ name, candidate }) => [name, candidate]));
  const first = new Set(gated.flatMap((item) => pathsFor(item, all)));
  const show = (value: number | null): string => (value === null ? '' : figure(value));
  const compared = figures.some(({ baseline }) => baseline !== null);
  const rows = figures
    .toSorted((a, b) => Number(first.has(b.name)) - Number(first.has(a.name)))
    .slice(0, most)
    .map(({ name, baseline, candidate }) => {
      const delta = baseline === null || candidate === null ? 0 : candidate - baseline;
      const change = delta === 0 ? '' : `${delta < 0 ? '−' : '+'}${Number(Math.abs(delta).toPrecision(3))}`;
      return [quote(name), show(candidate), ...(compared ? [show(baseline), change] : [])];
    });
  const head = ['Figure', 'This run', ...(compared ? ['Baseline', 'Change'] : [])];
  return rows.length > 0 ? [{ kind: 'table', title: 'Figures', head, rows, leftColumns: 1 }] : [];
}

export function historySection(result: Result): Section[] {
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

export function gatesSection(result: Result): Section[] {
  const rows = result.gates.map(({ rule, passed, inconclusive, message }) => [
    quote(rule),
    inconclusive ? 'inconclusive' : passed ? 'passed' : 'failed',
    message,
  ]);
  return section(
    'Gates',
    3,
    rows.length === 0 ? [] : [{ kind: 'table', title: 'Gates', head: ['Gate', 'Result', 'Why'], rows, leftColumns: 3 }],
  );
}

export function whatWasRead({ source, candidate, notes }: Result): Section[] {
  const columns = listOf(source.columns.map(({ role, name }) => `the ${role} from ${quote(name)}`));
  const title = notes.length > 0 ? `What was read (${counted(notes.length, 'note')})` : 'What was read';
  return section(title, 8, [
    ...paragraph(
      `${candidate ? `${counted(candidate.rows, 'row')} of` : 'The figures in'} ${quoteAll(source.files, 5)}${columns && `, with ${columns}`}.`,
    ),
    ...bullets(notes.slice(0, 20)),
  ]);
}
