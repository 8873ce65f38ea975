// Settles what the model answered, and which scores rank the positive class.
import { quote, quoteAll } from '../../prose.js';
import type { Run } from '../../run.js';
import { placeOf } from '../collect/dataset.js';
import { predictFromScores } from './from-scores.js';
import { columnError, isNone } from '../collect/plan.js';
import { readPredictions, type Context, type Predicted } from './predictions.js';
import type { Chosen } from './choose.js';
import { findScoreColumns, firstMissing, orientScores, type ScoreColumn } from './score-columns.js';

export interface ModelAnswers extends Pick<Run, 'scores' | 'threshold' | 'notes'> {
  predicted: Predicted;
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
    return `${quoteAll(columns.map(({ name }) => name))} fit equally. Choose with \`score-column\``;
  if (context.weights) return 'a count table is not ranked';
  const missing = firstMissing(column);
  if (missing >= 0) return `the score is missing or no number at ${placeOf(context.data, missing)}`;
  if (context.truth.labels.length < 3) return 'the truth has only one class';
  return own ? orientScores(column, own, positive, context) : column.values;
}

/** `taken` are the columns of the truth and the counts. */
export function readModelAnswers(
  prediction: { chosen: Chosen | undefined; scores: number[] },
  positive: number | null,
  taken: number[],
  context: Context,
): ModelAnswers {
  const { data, settings, isBaseline } = context;
  const { chosen } = prediction;
  const isOwnScore = settings.scoreColumn !== undefined && chosen?.position === data.plan.scores[0];
  const scores = findScoreColumns(
    context,
    positive,
    chosen && !isOwnScore ? [...taken, chosen.position] : taken,
    prediction.scores,
  );
  if (settings.scoreColumn !== undefined && !isNone(settings.scoreColumn) && scores.forPositive.length === 0) {
    throw columnError(data.header, `\`score-column\` names ${quote(settings.scoreColumn)}, which holds no scores.`);
  }

  const own = chosen ? readPredictions(chosen.column, context) : null;
  const used = [...taken, ...data.plan.slices.values(), ...data.plan.where.map(({ position }) => position)];
  const { predicted, threshold, source } =
    own && (isBaseline || settings.threshold === undefined)
      ? { predicted: own, threshold: null, source: chosen!.column.name }
      : predictFromScores(scores, own, positive, used, context);

  const answers: ModelAnswers = {
    predicted,
    threshold,
    scores: null,
    notes: [],
    columns: [{ role: 'prediction', name: source }],
  };
  if (positive === null || scores.forPositive.length === 0) return answers;
  const ranking = rankingScores(scores.forPositive, own, positive, context);
  if (typeof ranking === 'string') return { ...answers, notes: [`Scores are left out: ${ranking}.`] };
  const { name, values } = scores.forPositive[0]!;
  const notes =
    ranking === values
      ? []
      : [
          `${quote(name)} is the confidence in the predicted class, and was converted to a score of the positive class.`,
        ];
  return { ...answers, scores: ranking, notes, columns: [...answers.columns, { role: 'score', name }] };
}
