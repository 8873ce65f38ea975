// Makes predictions from scores, and refuses wherever that would be a guess.
import { UserError } from '../../errors.js';
import { labelFinder } from '../../labels.js';
import { quote } from '../../prose.js';
import { NO_ANSWER, restLabel } from '../../run.js';
import { placeOf } from '../collect/dataset.js';
import type { Column } from '../collect/column.js';
import { meansMissing, parseNumber } from '../numbers.js';
import { ambiguous, columnError } from '../collect/plan.js';
import { encodeAnswers, type Context, type Predicted } from './predictions.js';
import { firstMissing, orientScores, type ScoreColumn, type ScoreColumns } from './score-columns.js';

const DEFAULT_THRESHOLD = 0.5;
/** Room for a probability that rounding pushed past 0 or 1. */
const ROUNDING = 0.001;

export interface FromScores {
  predicted: Predicted;
  threshold: number | null;
  /** What the predictions came from, for the report. */
  source: string;
}

function requireComplete(column: ScoreColumn, { data }: Context): void {
  const row = firstMissing(column);
  if (row < 0) return;
  throw new UserError(
    `${placeOf(data, row)}: the score in ${quote(column.name)} is missing or no number, and the prediction depends on it. Fill it in.`,
  );
}

function labelsOnlyTest({ truth, settings }: Context): (column: Column) => boolean {
  const find = labelFinder(truth.labels, settings.caseSensitive);
  // Codes such as 250.01 are kept as numbers, in which any other label is NaN.
  const asNumbers = new Set(truth.labels.map(parseNumber));
  return (column) => {
    if (column.kind === 'text') return false;
    if (column.kind === 'numbers') return column.numbers.every((value) => asNumbers.has(value));
    const present = column.values.filter((value) => !meansMissing(value));
    return present.length > 0 && present.every((value) => find(value) !== undefined);
  };
}

function refuseHiddenPredictions(context: Context, used: number[]): void {
  const { data } = context;
  const holdsOnlyLabels = labelsOnlyTest(context);
  for (const position of data.plan.others) {
    const column = data.columns.get(position)!;
    if (used.includes(position) || !holdsOnlyLabels(column)) continue;
    throw columnError(
      data.header,
      `${quote(column.name)} holds only the truth's labels, so it may be the predictions. If so, set \`prediction-column\`; if not, set \`threshold\` or \`score-column\`.`,
    );
  }
}

/** For each row, the place in `columns` of the largest score. The first wins a tie. */
function largest(columns: ScoreColumn[], context: Context): Uint16Array {
  const codes = new Uint16Array(context.data.rows);
  const best = new Float64Array(codes.length).fill(-Infinity);
  columns.forEach((column, place) => {
    requireComplete(column, context);
    const { values } = column;
    for (let row = 0; row < codes.length; row++) {
      if (values[row]! <= best[row]!) continue;
      best[row] = values[row]!;
      codes[row] = place;
    }
  });
  return codes;
}

function covers(columns: ScoreColumn[], classes: string[]): boolean {
  const labels = new Set(columns.map(({ label }) => label));
  return columns.length > 0 && labels.size === columns.length && classes.every((label) => labels.has(label));
}

/** A column for a class that the truth lacks may be no class at all, such as score_total, unless all are probabilities. */
function predictLargest(columns: ScoreColumn[], context: Context): FromScores {
  const predicted = encodeAnswers(
    columns.map(({ label }) => label!),
    largest(columns, context),
    context,
  );
  const stranger = columns.find(({ label }) => predicted.labels.indexOf(label!) >= context.truth.labels.length);
  const addsUpToOne = (_: number, row: number): boolean =>
    Math.abs(columns.reduce((sum, { values }) => sum + values[row]!, 0) - 1) < 0.05;
  if (stranger && !stranger.values.every(addsUpToOne)) {
    throw columnError(
      context.data.header,
      `${quote(stranger.name)} is named like the score of a class that the truth lacks. Rename it, or write the predictions too.`,
    );
  }
  return { predicted, threshold: null, source: `the largest of ${columns.length} scores` };
}

/** What each row is if it is not positive: the other class, the runner-up, the file's own answer, or just "not". */
function alternatives(
  scores: ScoreColumns,
  own: Predicted | null,
  positive: number,
  context: Context,
): { names: string[]; codes: Uint16Array } {
  const { labels } = context.truth;
  const others = labels.filter((_, code) => code !== NO_ANSWER && code !== positive);
  const rivals = scores.byClass.filter(({ label }) => label !== labels[positive]);
  const rest = restLabel(labels[positive]!);
  if (others.length > 1 && covers(rivals, others))
    return { names: rivals.map(({ label }) => label!), codes: largest(rivals, context) };
  if (others.length > 1 && own) return { names: own.labels.with(positive, rest), codes: own.codes.slice() };
  return { names: [others.length === 1 ? others[0]! : rest], codes: new Uint16Array(context.data.rows) };
}

function scoresToCut(column: ScoreColumn, own: Predicted | null, positive: number, context: Context): Float64Array {
  const { data, truth, settings } = context;
  requireComplete(column, context);
  if (own) {
    const oriented = orientScores(column, own, positive, context);
    if (typeof oriented !== 'string') return oriented;
    throw columnError(data.header, `\`threshold\` needs scores, but ${oriented}.`);
  }
  if (column.label === null && settings.scoreColumn === undefined && truth.labels[positive] !== '1') {
    throw columnError(
      data.header,
      `nothing says that ${quote(column.name)} is the score of ${quote(truth.labels[positive]!)}. If it is, name it in \`score-column\`.`,
    );
  }
  return column.values;
}

/** `own` are the file's predictions, which `threshold` overrides. `used` are the columns that have a role. */
export function predictFromScores(
  scores: ScoreColumns,
  own: Predicted | null,
  positive: number | null,
  used: number[],
  context: Context,
): FromScores {
  const { data, truth, settings } = context;
  const { byClass, forPositive } = scores;
  const hasAllClasses = byClass.length > 1 && covers(byClass, truth.labels.slice(1));
  const [column, rival] = forPositive;
  if (!column && !hasAllClasses) {
    if (positive === null && byClass.length > 0)
      throw columnError(data.header, 'predicting from a score needs `positive-class`.');
    const problem = own
      ? '`threshold` needs a column of scores. Set `score-column`.'
      : 'no column holds predictions, or scores of the positive class. Set `prediction-column` or `score-column`.';
    throw columnError(data.header, problem);
  }
  if (settings.threshold === undefined && settings.scoreColumn === undefined) {
    refuseHiddenPredictions(context, [...used, ...[...byClass, ...forPositive].map(({ position }) => position)]);
    if (hasAllClasses) return predictLargest(byClass, context);
  }
  if (positive === null || !column)
    throw columnError(data.header, 'predicting from a score needs a `positive-class` that the truth has.');
  if (rival)
    throw ambiguous(
      data.header,
      'score',
      forPositive.map(({ position }) => position),
    );

  const values = scoresToCut(column, own, positive, context);
  const outside =
    settings.threshold === undefined ? values.findIndex((value) => value < -ROUNDING || value > 1 + ROUNDING) : -1;
  if (outside >= 0) {
    throw new UserError(
      `${placeOf(data, outside)}: the score in ${quote(column.name)} is outside 0 to 1, so 0.5 is no safe cut-off. Set \`threshold\`.`,
    );
  }
  const threshold = settings.threshold ?? DEFAULT_THRESHOLD;
  const { names, codes } = alternatives(scores, own, positive, context);
  for (let row = 0; row < codes.length; row++) if (values[row]! >= threshold) codes[row] = names.length;
  return {
    predicted: encodeAnswers([...names, truth.labels[positive]!], codes, context),
    threshold,
    source: `${column.name} ≥ ${threshold}`,
  };
}
