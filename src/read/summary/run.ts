// A summary → a run.
import { byLabel, labelFinder, spell, unknownClass } from '../../model/labels.js';
import type { Run } from '../../model/run.js';
import type { ClassificationReport } from '../../model/summary.js';
import type { Settings } from '../../settings/parse.js';
import { UserError } from '../../text/errors.js';
import { quote } from '../../text/prose.js';
import { spellColumn } from '../spelling.js';
import type { Found } from './find.js';
import type { Matrix } from './matrix.js';

export type Reading = Pick<Settings, 'positiveClass' | 'labelMap' | 'caseSensitive'>;

type Classified = Pick<Run, 'labels' | 'classCount' | 'answers'> & { sizes: number[] };

function mapped(labels: string[], { labelMap, caseSensitive }: Reading): string[] {
  const find = labelFinder(spellColumn(labelMap.map(({ from }) => from)), caseSensitive);
  return labels.map((label) => spell(labelMap[find(label) ?? -1]?.to ?? label));
}

/** `label-map` gives a class a new name, but never that of another class. */
function renamed(labels: string[], reading: Reading): string[] {
  const find = labelFinder(labels, reading.caseSensitive);
  const names = mapped(labels, reading);
  const isFree = (name: string): boolean => find(name) === undefined && names.indexOf(name) === names.lastIndexOf(name);
  return names.map((name, at) => (isFree(name) ? name : labels[at]!));
}

function ofReport(name: string, report: ClassificationReport, reading: Reading): Classified {
  const given = report.classes.map(({ label }) => label);
  const [names, wanted] = [renamed(given, reading), mapped(given, reading)];
  if (names.some((label, at) => label.toLowerCase() !== wanted[at]!.toLowerCase())) {
    throw new UserError(
      'bad-setting',
      `\`label-map\` would merge or swap classes, which the rates in ${quote(name)} do not allow. Map the labels before writing the report.`,
    );
  }
  const classes = report.classes.map((item, at) => ({ ...item, label: names[at]! }));
  const ordered = classes.toSorted(
    (a, b) => Number(b.support > 0) - Number(a.support > 0) || byLabel(a.label, b.label),
  );
  return {
    labels: ['', ...ordered.map(({ label }) => label)],
    classCount: classes.filter(({ support }) => support > 0).length,
    sizes: [0, ...ordered.map(({ support }) => support)],
    answers: { ...report, classes },
  };
}

function ofMatrix({ truths, predictions, counts }: Matrix, reading: Reading): Classified {
  const side = renamed(spellColumn(truths), reading);
  const top = mapped(spellColumn(predictions), reading);
  const cells = counts.flatMap((row, at) =>
    row.flatMap((count, column) => (count > 0 ? [{ truth: side[at]!, predicted: top[column]!, count }] : [])),
  );
  const distinct = (labels: string[]): string[] => [...new Set(labels)].sort(byLabel);
  const classes = ['', ...distinct(cells.map(({ truth }) => truth))];
  const findClass = labelFinder(classes, reading.caseSensitive);
  const others = distinct(cells.map(({ predicted }) => predicted)).filter((label) => findClass(label) === undefined);
  const labels = [...classes, ...others];
  const find = labelFinder(labels, reading.caseSensitive);
  const sizes = labels.map(() => 0);
  for (const { truth, count } of cells) sizes[find(truth)!]! += count;
  const answers = {
    kind: 'counts' as const,
    truth: Uint16Array.from(cells, ({ truth }) => find(truth)!),
    predicted: Uint16Array.from(cells, ({ predicted }) => find(predicted)!),
    counts: Float64Array.from(cells, ({ count }) => count),
  };
  return { labels, classCount: classes.length - 1, sizes, answers };
}

function positiveIn({ labels, classCount, sizes, answers }: Classified, reading: Reading): number | null {
  if (reading.positiveClass === undefined || answers.kind === 'figures') return null;
  const code = labelFinder(labels.slice(0, classCount + 1), reading.caseSensitive)(reading.positiveClass);
  if (code !== undefined) return code;
  throw unknownClass(`\`positive-class\` ${quote(reading.positiveClass)}`, labels, sizes);
}

export function runOfSummary({ name, report, matrix, figures, notes = [] }: Found, reading: Reading): Run {
  const onlyFigures: Classified = { labels: [''], classCount: 0, sizes: [0], answers: { kind: 'figures' } };
  const classified = report ? ofReport(name, report, reading) : matrix ? ofMatrix(matrix, reading) : onlyFigures;
  const { labels, classCount, answers } = classified;
  const orientation = `${quote(name)} is a confusion matrix. Its rows are the truth, and its columns the predictions.`;
  return {
    labels,
    classCount,
    positive: positiveIn(classified, reading),
    answers,
    figures: figures ?? new Map<string, number>(),
    threshold: null,
    ids: null,
    slices: [],
    shown: [],
    source: { files: [name], columns: [] },
    notes: matrix ? [orientation] : notes,
  };
}

function rightIn({ answers }: Run): number {
  if (answers.kind !== 'counts') return 0;
  return answers.counts.reduce((sum, count, at) => sum + (answers.truth[at] === answers.predicted[at] ? count : 0), 0);
}

/** A baseline is older than today's settings. Its classes are matched with today's when the two are compared. */
export function baselineOfSummary(found: Found, { labelMap, caseSensitive }: Omit<Reading, 'positiveClass'>): Run {
  const plain = runOfSummary(found, { positiveClass: undefined, labelMap: [], caseSensitive });
  if (!found.matrix) return plain;
  const withMap = runOfSummary(found, { positiveClass: undefined, labelMap, caseSensitive });
  return rightIn(withMap) > rightIn(plain) ? withMap : plain;
}
