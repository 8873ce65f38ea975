// What the model answered where each row has a set of labels.
import { setsOf, type LabelSets } from '../../columns/labels.js';
import { labelFinder, spell } from '../../model/labels.js';
import { quote, sensitive } from '../../text/prose.js';
import { UserError } from '../../text/errors.js';
import { rowOf, type CodedColumn } from '../collect/column.js';
import { placeOf } from '../../model/place.js';
import { columnError, columnName, mention } from '../collect/header.js';
import { sourceName, type Chosen } from './choose.js';
import { cut, DEFAULT_THRESHOLD, requireComplete, requireProbabilities } from './from-scores.js';
import { joiningMark, separatorAdvice } from './joined-labels.js';
import { listsOfFlags, numbersOfLabel } from './label-sets.js';
import { listedScores } from './listed-scores.js';
import { refuseImprobable } from './losses.js';
import type { ModelAnswers } from './model-answers.js';
import { readPredictedItems, type Context } from './predictions.js';
import { covers, findScoreColumns, firstMissing, type ScoreColumn } from './score-columns.js';

function inLabelColumns({ data, truth, settings }: Context): ScoreColumn[] {
  const find = labelFinder(truth.labels, settings.caseSensitive);
  return data.plan.labelColumns.predicted.map((position, at) => {
    const label = settings.labelColumns[at]!;
    const title = mention(data.header, position);
    return {
      position,
      title,
      values: numbersOfLabel(data, position),
      label: truth.labels[find(label)!] ?? spell(label),
    };
  });
}

function isFlag(value: number): boolean {
  return value === 0 || value === 1;
}

function cutEach(columns: ScoreColumn[], context: Context): CodedColumn {
  const { data, settings } = context;
  const flags = columns.map((column) => {
    requireComplete(column, context);
    if (settings.threshold === undefined) requireProbabilities(column, column.values, context);
    const isAbove = new Uint16Array(data.rows);
    cut(column.values, settings.threshold ?? DEFAULT_THRESHOLD, data.singlePrecision.has(column.position), isAbove, 1);
    return isAbove;
  });
  return listsOfFlags(
    columns.map(({ label }) => label!),
    flags,
  );
}

function requireCuttable(columns: ScoreColumn[], areScores: boolean, { data, truth, settings }: Context): void {
  const lacking = truth.labels.slice(1).find((label) => !columns.some((column) => column.label === label));
  if (!covers(columns, truth.labels.slice(1))) {
    const problem =
      columns.length > 0 && lacking !== undefined
        ? `no column has the score of the label ${sensitive(quote(lacking), 'of some rows')}`
        : 'the truth is multi-label, and there is no single score for each label';
    throw columnError(
      data.header,
      `${problem}. Name a column for each label in \`label-columns\`, or write lists of labels as \`y_pred\` and set no \`threshold\`.`,
    );
  }
  const { starts } = truth.codes as LabelSets;
  if (areScores && settings.threshold === undefined && starts.every((start, row) => start === row)) {
    throw columnError(
      data.header,
      'the truth is written as multi-label, but each row has one label. Set `threshold` to cut each score, or write the truth as plain labels to take the largest.',
    );
  }
}

/** Beside a truth of lists, each joined answer would count as one unknown label. */
function refuseJoined({ column, position }: Chosen, { data, truth, settings }: Context): void {
  if (settings.labelSeparator !== undefined) return;
  const classes = new Set(truth.labels.slice(1));
  const marks = column.values.map((value) => (classes.has(spell(value)) ? undefined : joiningMark(value, classes)));
  // Among lists, it is only a model's wrong answer.
  const joined = data.lists.has(position) ? -1 : marks.findIndex(Boolean);
  if (joined < 0) return;
  throw new UserError(
    'bad-label',
    `${placeOf(data, rowOf(column, column.codes.indexOf(joined)))}: the prediction in ${mention(data.header, position)} joins labels. ${separatorAdvice(marks[joined]!)}`,
  );
}

export function readSetAnswers(own: Chosen | undefined, positive: number | null, context: Context): ModelAnswers {
  const { data, truth, taken, settings, probabilityMetric } = context;
  const listed = listedScores(context);
  const declared = inLabelColumns(context);
  const used = [...taken, ...declared.map(({ position }) => position), ...(own ? [own.position] : [])];
  const found = findScoreColumns(context, positive, used, [], typeof listed === 'string' ? [] : listed);
  const areFlags = declared.length > 0 && declared.every(({ values }) => values.every(isFlag));
  const hasOwn = own !== undefined || areFlags;
  if (typeof listed === 'string' && !hasOwn)
    throw columnError(data.header, `${listed}. Write a column for each label, and name them in \`label-columns\`.`);
  const byLabel = declared.length > 0 && !areFlags ? declared : found.byClass;
  const stands = hasOwn && settings.threshold === undefined;
  const threshold = stands ? null : (settings.threshold ?? DEFAULT_THRESHOLD);

  if (own && stands) refuseJoined(own, context);
  let chosen = own;
  if (!chosen || !stands) {
    const columns = stands ? declared : byLabel;
    requireCuttable(columns, !stands, context);
    chosen = {
      position: columns[0]!.position,
      more: new Set(columns.map(({ position }) => position)).size - 1,
      column: cutEach(columns, context),
    };
  }
  const { codes, ...answered } = readPredictedItems(chosen, context);
  // A lone score says nothing of which label it is for.
  const isNamed = settings.scoreColumn !== undefined && declared !== byLabel;
  const [score, rival] = isNamed
    ? found.forPositive
    : byLabel.filter(({ label }) => positive !== null && label === truth.labels[positive]);
  const ranks = score !== undefined && !rival && positive !== null && firstMissing(score) < 0;
  if (score && probabilityMetric !== undefined) refuseImprobable([score], probabilityMetric, context);
  return {
    predicted: { ...answered, codes: setsOf(chosen.column.starts!, codes) },
    threshold,
    scores: ranks ? score.values : null,
    notes: [],
    columns: [
      { role: 'prediction', name: sourceName(data, chosen) + (threshold === null ? '' : ` ≥ ${threshold}`) },
      ...(ranks ? [{ role: 'score', name: columnName(data.header, score.position) }] : []),
    ],
  };
}
