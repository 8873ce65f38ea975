// The prediction column → codes that agree with the truth's.
import { isSets } from '../../columns/labels.js';
import { countCodes, recode } from '../../columns/typed-arrays.js';
import { UserError } from '../../text/errors.js';
import { asWholeNumber, byLabel, labelFinder, listClasses, spell } from '../../model/labels.js';
import { quote, quoteAll, sensitive } from '../../text/prose.js';
import { NO_ANSWER } from '../../model/rows.js';
import type { Settings } from '../../settings/parse.js';
import { rowOf } from '../collect/column.js';
import { mention } from '../collect/header.js';
import type { ScorePlan } from '../collect/score-plan.js';
import { spellColumn } from '../spelling.js';
import { relabel, type Chosen } from './choose.js';
import type { Counts } from './count-table.js';
import type { Dataset } from '../collect/dataset.js';
import { placeOf } from '../../model/place.js';
import { LIMITS, tooManyClasses } from '../limits.js';
import { meansMissing } from '../numbers.js';
import { LIST_CELL, OBJECT_CELL } from '../formats/table.js';
import { refuseLabelAsHeading, shapeProblem, type Truth } from './truth.js';

export interface Predicted {
  /** The truth's labels, then the answers that are none of them. */
  labels: string[];
  codes: Uint16Array;
  /** The labels that some row has. */
  given: string[];
}

export interface Context {
  data: Dataset;
  truth: Truth;
  counts: Counts | null;
  /** The columns of the truth and the counts. */
  taken: number[];
  previews: ScorePlan['previews'];
  /** A metric that cannot do without probabilities. */
  probabilityMetric?: string;
  settings: Settings;
}

/** Gives rows that are coded by `names` the truth's codes. A name that no row has makes no label. `own` is their column, if its codes can go. */
export function encodeAnswers(names: string[], codes: Uint16Array, context: Context, own?: Chosen): Predicted {
  const { data, truth, counts, settings } = context;
  const find = labelFinder(truth.labels, settings.caseSensitive);
  const sizes = countCodes(codes, names.length, counts?.counts ?? null);
  const others = [...new Set(names.filter((name, at) => sizes[at]! > 0 && find(name) === undefined))].sort(byLabel);
  const otherCodes = new Map(others.map((name, at) => [name, truth.labels.length + at]));
  const table = names.map((name) => find(name) ?? otherCodes.get(name) ?? NO_ANSWER);
  const labels = [...truth.labels, ...others];
  const used = new Set(table.filter((code, at) => code !== NO_ANSWER && sizes[at]! > 0));
  return {
    labels,
    codes: own ? relabel(data, own, labels, table) : recode(codes, table),
    given: labels.filter((_, code) => used.has(code)),
  };
}

function applyLabelMap(names: string[], { labelMap, caseSensitive }: Settings): string[] {
  const sources = labelMap.map(({ from }) => spell(from));
  const find = labelFinder(
    sources.map((from) => (names.includes(from) ? from : (asWholeNumber(from) ?? from))),
    caseSensitive,
  );
  return names.map((name) => {
    const entry = name === '' ? undefined : find(name);
    return entry === undefined ? name : spell(labelMap[entry]!.to);
  });
}

function checkAgreement(title: string, { labels, given: answers }: Predicted, { data, truth }: Context): void {
  if (labels.length - 1 > LIMITS.classes) throw tooManyClasses(data.header.file, title);
  const shared = answers.length - (labels.length - truth.labels.length);
  if (shared > 1 || (shared === 1 && !(truth.labels.length === 3 && answers.length === 2))) return;
  const subject = `${quote(data.header.file)}: the predictions in ${title}`;
  if (answers.length === 0)
    throw new UserError('bad-label', `${subject} are all missing. Check the step that writes them.`);
  throw new UserError(
    'bad-label',
    `${subject} share ${shared === 0 ? 'no label' : 'only one label'} with the truth, which has ${listClasses(truth.labels, truth.sizes)}. Translate them with \`label-map\`, as \`from=to\`. ${sensitive(`The predictions are ${quoteAll(answers)}.`)}`,
  );
}

function encodeColumn(chosen: Chosen, context: Context, isFinal = false): Predicted {
  const { column, position } = chosen;
  const { data, truth, settings } = context;
  const truthIsNumbers = truth.labels.slice(1).every((label) => asWholeNumber(label) !== undefined);
  const names = spellColumn(column.values).map((name) => (truthIsNumbers && meansMissing(name) ? '' : name));
  // A language model may now and then answer with something like a list; that is only a wrong answer.
  const nested =
    column.codes.length > 0 && names.every(shapeProblem)
      ? 0
      : names.findIndex((name) => name === LIST_CELL || name === OBJECT_CELL);
  if (nested >= 0) {
    throw new UserError(
      'bad-label',
      `${placeOf(data, rowOf(column, column.codes.indexOf(nested)))}: the prediction in ${mention(data.header, position)} ${shapeProblem(names[nested]!)!}`,
    );
  }
  return encodeAnswers(applyLabelMap(names, settings), column.codes, context, isFinal ? chosen : undefined);
}

export function countRight(chosen: Chosen, context: Context): number {
  const { truth, counts } = context;
  const { codes } = encodeColumn(chosen, context);
  const trueCodes = truth.codes;
  if (isSets(trueCodes)) return codes.filter((code) => code < truth.labels.length).length;
  return codes.reduce((right, code, row) => (code === trueCodes[row] ? right + (counts?.counts[row] ?? 1) : right), 0);
}

/** The items of a column of lists. A model may well give no label at all, or only one of the truth's. */
export function readPredictedItems(chosen: Chosen, context: Context): Predicted {
  const predicted = encodeColumn(chosen, context);
  const known = new Set(context.truth.labels);
  const isAtOdds = predicted.given.length > 0 && !predicted.given.some((label) => known.has(label));
  if (isAtOdds || predicted.labels.length - 1 > LIMITS.classes)
    checkAgreement(mention(context.data.header, chosen.position), predicted, context);
  return predicted;
}

export function readPredictions(chosen: Chosen, context: Context): Predicted {
  const { data, truth, settings } = context;
  refuseLabelAsHeading(data, chosen, settings.predictionColumn, truth.labels);
  const predicted = encodeColumn(chosen, context, true);
  checkAgreement(mention(data.header, chosen.position), predicted, context);
  return predicted;
}
