// Makes predictions from scores, and refuses wherever that would be a guess.
import { UserError } from '../../text/errors.js';
import { labelFinder } from '../../model/labels.js';
import { quote } from '../../text/prose.js';
import { NO_ANSWER } from '../../model/rows.js';
import { restLabel } from '../../model/run.js';
import { placeOf } from '../../model/place.js';
import { meansMissing } from '../numbers.js';
import { ambiguous, columnError, columnName, mention } from '../collect/header.js';
import { encodeAnswers, type Context, type Predicted } from './predictions.js';
import {
  addUpToOne,
  covers,
  firstMissing,
  orientScores,
  type ScoreColumn,
  type ScoreColumns,
} from './score-columns.js';

export const DEFAULT_THRESHOLD = 0.5;
/** Room for a probability that rounding pushed past 0 or 1. */
const ROUNDING = 0.001;

export interface FromScores {
  predicted: Predicted;
  threshold: number | null;
  /** What the predictions came from, for the report. */
  source: string;
}

export function requireComplete(column: ScoreColumn, { data }: Context): void {
  const row = firstMissing(column);
  if (row < 0) return;
  throw new UserError(
    'bad-score',
    `${placeOf(data, row)}: the score in ${column.title} is missing or no number, and the prediction depends on it. Fill it in.`,
  );
}

function refuseHiddenPredictions({ data, truth, previews, settings }: Context, used: number[]): void {
  const advice = 'If so, set `prediction-column`; if not, set `threshold` or `score-column`.';
  const unused = data.plan.rest.filter((position) => !used.includes(position));
  if (!previews && unused.length > 0) {
    throw columnError(
      data.header,
      `the predictions turn out to be scores, so another column may hold the labels. ${advice}`,
    );
  }
  const find = labelFinder(truth.labels, settings.caseSensitive);
  for (const position of unused) {
    const present = previews!.get(position)!.filter((value) => !meansMissing(value));
    if (present.length === 0 || present.some((value) => find(value) === undefined)) continue;
    throw columnError(
      data.header,
      `${mention(data.header, position)} holds only the truth's labels in its first rows, so it may be the predictions. ${advice}`,
    );
  }
}

/** 0.5 is a fair cut-off only for a probability of the positive class. */
export function requireProbabilities({ title }: ScoreColumn, values: Float64Array, { data }: Context): void {
  const outside = values.findIndex((value) => value < -ROUNDING || value > 1 + ROUNDING);
  if (outside >= 0) {
    throw new UserError(
      'bad-score',
      `${placeOf(data, outside)}: the score in ${title} is outside 0 to 1, so 0.5 is no safe cut-off. Set \`threshold\`.`,
    );
  }
}

function refuseConfidence({ title }: ScoreColumn, values: Float64Array, { data }: Context): void {
  if (values.some((value) => value < DEFAULT_THRESHOLD)) return;
  throw columnError(
    data.header,
    `${title} never goes below 0.5, so it is probably the confidence of a predicted label. Set \`truth-column\` and \`prediction-column\`, or set \`threshold\` if it is the score of the positive class.`,
  );
}

/** NumPy compares float32 scores with the float32 nearest to the threshold, so 0.7 is at least 0.7. */
export function cut(
  values: Float64Array,
  threshold: number,
  isSingle: boolean,
  codes: Uint16Array,
  code: number,
): void {
  const { fround } = Math;
  const bar = isSingle ? fround(threshold) : threshold;
  for (let row = 0; row < codes.length; row++)
    if ((isSingle ? fround(values[row]!) : values[row]!) >= bar) codes[row] = code;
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

/** A column for a class that the truth lacks may be no class at all, such as score_total, unless all are probabilities. */
function predictLargest(columns: ScoreColumn[], context: Context): FromScores {
  const predicted = encodeAnswers(
    columns.map(({ label }) => label!),
    largest(columns, context),
    context,
  );
  const stranger = columns.find(({ label }) => predicted.labels.indexOf(label!) >= context.truth.labels.length);
  if (stranger && !addUpToOne(columns)) {
    throw columnError(
      context.data.header,
      context.data.columns.has(stranger.position)
        ? `${stranger.title} is named like the score of a class that the truth lacks. Rename it, or write the predictions too.`
        : `${stranger.title} stands for a class that the truth lacks, so it may be no score. Write probabilities, or the predictions too.`,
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
      `nothing says that ${column.title} is the score of ${quote(truth.labels[positive]!)}. If it is, name it in \`score-column\`.`,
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
  if (settings.threshold === undefined) {
    if (settings.scoreColumn === undefined)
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
  if (settings.threshold === undefined) {
    requireProbabilities(column, values, context);
    refuseConfidence(column, values, context);
  }
  const threshold = settings.threshold ?? DEFAULT_THRESHOLD;
  const { names, codes } = alternatives(scores, own, positive, context);
  cut(values, threshold, data.singlePrecision.has(column.position), codes, names.length);
  return {
    predicted: encodeAnswers([...names, truth.labels[positive]!], codes, context),
    threshold,
    source: `${columnName(data.header, column.position)} ≥ ${threshold}`,
  };
}
