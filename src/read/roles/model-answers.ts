// Settles what the model answered, and which scores rank the positive class.
import { listOf, quote } from '../../text/prose.js';
import type { Labels } from '../../columns/labels.js';
import type { Rows } from '../../model/rows.js';
import type { Run } from '../../model/run.js';
import { placeOf } from '../../model/place.js';
import { predictFromScores } from './from-scores.js';
import { columnError, columnName, isNone } from '../collect/header.js';
import { listedScores } from './listed-scores.js';
import { lossColumns, lossesOf, refuseImprobable } from './losses.js';
import { readPredictions, type Context, type Predicted } from './predictions.js';
import type { PredictionChoice } from './choose.js';
import { findScoreColumns, firstMissing, orientScores, type ScoreColumn } from './score-columns.js';

export interface ModelAnswers extends Pick<Run, 'threshold' | 'notes'> {
  scores: Float64Array | null;
  losses?: Rows['losses'];
  predicted: Omit<Predicted, 'codes'> & { codes: Labels };
  columns: Run['source']['columns'];
}

/** The scores to rank by, or why there are none. */
function rankingScores(
  columns: ScoreColumn[],
  own: Predicted | null,
  positive: number,
  context: Context,
): Float64Array | string {
  const column = columns[0]!;
  if (columns.length > 1)
    return `${listOf(columns.map(({ title }) => title))} fit equally. Choose with \`score-column\``;
  if (context.counts) return 'a count table is not ranked';
  const missing = firstMissing(column);
  if (missing >= 0) return `the score is missing or no number at ${placeOf(context.data, missing)}`;
  if (context.truth.labels.length < 3) return 'the truth has only one class';
  return own ? orientScores(column, own, positive, context) : column.values;
}

export function readModelAnswers(
  prediction: PredictionChoice,
  positive: number | null,
  context: Context,
): ModelAnswers {
  const { data, settings, taken } = context;
  const { chosen } = prediction;
  const isOwnScore = settings.scoreColumn !== undefined && chosen?.position === data.plan.scores[0];
  const listed = listedScores(context);
  const isMisfit = typeof listed === 'string';
  const scores = findScoreColumns(
    context,
    positive,
    chosen && !isOwnScore ? [...taken, chosen.position] : taken,
    prediction.scores,
    isMisfit ? [] : listed,
  );
  const lacksScores = isMisfit && scores.forPositive.length + scores.byClass.length === 0;
  if (lacksScores && (!chosen || settings.threshold !== undefined || settings.scoreColumn !== undefined))
    throw columnError(data.header, `${listed}. Write a column for each class, such as \`prob_cat\`.`);
  if (
    settings.scoreColumn !== undefined &&
    !isNone(settings.scoreColumn) &&
    scores.forPositive.length + data.scoreLists.length === 0
  ) {
    throw columnError(data.header, `\`score-column\` names ${quote(settings.scoreColumn)}, which holds no scores.`);
  }

  const own = chosen ? readPredictions(chosen, context) : null;
  const used = [...taken, ...data.plan.slices.values(), ...data.plan.where.map(({ position }) => position)];
  const { predicted, threshold, source } =
    own && settings.threshold === undefined
      ? { predicted: own, threshold: null, source: columnName(data.header, chosen!.position) }
      : predictFromScores(scores, own, positive, used, context);

  const ofLosses = context.counts ? [] : lossColumns(scores.byClass, positive, context);
  if (context.probabilityMetric !== undefined)
    refuseImprobable(ofLosses.length > 0 ? ofLosses : scores.forPositive, context.probabilityMetric, context);
  const answers: ModelAnswers = {
    losses: lossesOf(ofLosses, context),
    predicted,
    threshold,
    scores: null,
    notes: lacksScores && positive !== null ? [`Scores are left out: ${listed}.`] : [],
    columns: [{ role: 'prediction', name: source }],
  };
  if (positive === null || scores.forPositive.length === 0) return answers;
  const ranking = rankingScores(scores.forPositive, own, positive, context);
  if (typeof ranking === 'string') return { ...answers, notes: [`Scores are left out: ${ranking}.`] };
  const { position, title, values } = scores.forPositive[0]!;
  const notes =
    ranking === values
      ? []
      : [`${title} is the confidence in the predicted class, and was converted to a score of the positive class.`];
  return {
    ...answers,
    scores: ranking,
    notes,
    columns: [...answers.columns, { role: 'score', name: columnName(data.header, position) }],
  };
}
