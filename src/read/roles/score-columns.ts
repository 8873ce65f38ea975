// Which columns hold scores, and whose scores they are.
import { extremesOf } from '../../columns/extremes.js';
import { spell } from '../../model/labels.js';
import { quote } from '../../text/prose.js';
import { NO_ANSWER } from '../../model/rows.js';
import { numbersIn } from '../collect/column.js';
import { classInName, splitScoreName } from '../collect/names.js';
import { isNone, mention } from '../collect/header.js';
import type { Context, Predicted } from './predictions.js';

export interface ScoreColumn {
  position: number;
  /** As a message mentions it. */
  title: string;
  values: Float64Array;
  /** The class in the column's name. */
  label: string | null;
}

export interface ScoreColumns {
  byClass: ScoreColumn[];
  /** The columns that fit best as the positive class's score. More than one is a tie. */
  forPositive: ScoreColumn[];
}

export function firstMissing({ values }: ScoreColumn): number {
  return values.includes(NaN) ? values.findIndex(Number.isNaN) : -1;
}

export function covers(columns: ScoreColumn[], classes: string[]): boolean {
  const labels = new Set(columns.map(({ label }) => label));
  return columns.length > 0 && labels.size === columns.length && classes.every((label) => labels.has(label));
}

/** In every row, give or take some rounding. */
export function addUpToOne(columns: ScoreColumn[]): boolean {
  const sumAt = (row: number): number => columns.reduce((sum, { values }) => sum + values[row]!, 0);
  return columns[0]!.values.every((_, row) => Math.abs(sumAt(row) - 1) < 0.05);
}

/** `taken` have other roles. `fractions` are named like predictions. */
export function findScoreColumns(
  context: Context,
  positive: number | null,
  taken: number[],
  fractions: number[],
  listed: ScoreColumn[],
): ScoreColumns {
  const { data, truth, settings } = context;
  const load = (position: number, label: string | null): ScoreColumn[] => {
    const column = data.columns.get(position)!;
    const values = taken.includes(position) ? null : numbersIn(column);
    return values ? [{ position, title: mention(data.header, position), values, label }] : [];
  };
  if (isNone(settings.scoreColumn)) return { byClass: [], forPositive: [] };
  const ofPositive = (columns: ScoreColumn[]): ScoreColumn[] =>
    columns.filter(({ label }) => positive !== null && label === truth.labels[positive]);
  const inLists = listed.filter(({ label }) => label !== null);
  const loadUnnamed = (positions: number[]): ScoreColumn[] => [
    ...positions.flatMap((position) => load(position, null)),
    ...listed.filter(({ label }) => label === null),
  ];
  if (settings.scoreColumn !== undefined)
    return { byClass: inLists, forPositive: [...ofPositive(inLists), ...loadUnnamed(data.plan.scores)] };

  const find = classInName(truth.labels, settings.caseSensitive);
  const positions = [...data.columns.keys()].filter((at) => at < data.header.names.length).sort((a, b) => a - b);
  const matches = positions.map((position) => find(data.header.names[position]!));
  const prefixes = new Set(matches.map((match) => match?.prefix));
  // prob_c beside prob_a and prob_b is a class too, even if this test set happens to lack it.
  const sibling = (name: string): string | undefined =>
    splitScoreName(name).find(
      ({ prefix, label }) => prefix !== '' && prefixes.has(prefix) && (prefix.length > 1 || /^\d+$/.test(label)),
    )?.label;
  const inColumns = positions.flatMap((position, at) => {
    const label = matches[at] ? truth.labels[matches[at].code] : sibling(data.header.names[position]!);
    return label === undefined ? [] : load(position, spell(label));
  });

  const byClass = inColumns.length > 0 ? inColumns : inLists;
  const named = ofPositive(byClass);
  const unnamed = [...new Set([...data.plan.scores, ...fractions])].filter(
    (at) => !byClass.some(({ position }) => position === at),
  );
  return { byClass, forPositive: named.length > 0 ? named : loadUnnamed(unnamed) };
}

/** The scores as a ranking of the positive class, or why they are not one. */
export function orientScores(
  column: ScoreColumn,
  predicted: Predicted,
  positive: number,
  context: Context,
): Float64Array | string {
  const { values } = column;
  const { codes } = predicted;
  if (column.label !== null) return values;
  const { lowestYes, highestYes, lowestNo, highestNo } = extremesOf(values, codes, positive, NO_ANSWER);
  const couldBeConfidence =
    context.truth.labels.length === 3 && Math.min(lowestYes, lowestNo) >= 0.5 && Math.max(highestYes, highestNo) <= 1;
  // Any scores reproduce a model that never says yes, so there the range decides.
  if (lowestYes > highestNo && !(couldBeConfidence && lowestYes === Infinity)) return values;
  if (couldBeConfidence) return values.map((value, row) => (codes[row] === positive ? value : 1 - value));
  if (context.settings.scoreColumn !== undefined) return values;
  return `no cut-off on ${column.title} gives the predictions, so it may not rank ${quote(predicted.labels[positive]!)}. If it does, name it in \`score-column\``;
}
