// Files → the columns of the predictions and of the truth, joined row by row.
import { probabilityMetric, type Settings } from '../settings/parse.js';
import { quote } from '../text/prose.js';
import type { IdText, Progress } from './collect/collector.js';
import { collect, type Dataset } from './collect/dataset.js';
import { columnError, type Header } from './collect/header.js';
import { openInput, type OpenInput } from './collect/open-input.js';
import type { Crew } from './collect/shares.js';
import { planColumns, type Holds } from './collect/plan.js';
import { planScores, type ScorePlan } from './collect/score-plan.js';
import { findSharedKey, type PlannedInput } from './collect/shared-key.js';
import { sizeOf, type Input } from './files.js';
import { choosePrediction, chooseTruth, type Chosen, type PredictionChoice } from './roles/choose.js';
import { choosePredictedSets, chooseTruthSets } from './roles/label-sets.js';
import { joinTruthFile, type Join } from './roles/truth-file.js';
import { refuseHeadingAsLabel } from './roles/truth.js';

export interface RunRequest {
  input: Input;
  truthInput: Input | null;
  /** `metrics-file` */
  figuresInput: Input | null;
  settings: Settings;
  /** A snapshot may later be asked for metrics that nobody names now. */
  isForLater?: boolean;
  /** No fixed row is listed, so right rows need no names. */
  onlyCompares?: boolean;
  crew?: Crew;
  onProgress?: Progress;
}

export interface Tables {
  data: Dataset;
  /** The same as `data` without a `truth-file`. */
  truthData: Dataset;
  join: Join | null;
  truthColumn: Chosen;
  prediction: PredictionChoice;
  previews: ScorePlan['previews'];
  /** As `fit` left them. */
  settings: Settings;
}

export interface TableOptions {
  isBaseline?: boolean;
  /** Changes the settings once the headers of the predictions and of any truth file are known. */
  fit?: (headers: Header[]) => Settings;
}

/** Each score for a class takes 8 bytes a row, so many are read only for a metric that needs them. */
const SCORES_FOR_LATER = 20;
/** In bytes. Past this, naming the rows that were removed or relabelled is not worth the memory. */
const NAMES_ALL_UP_TO = 5_000_000;

async function planFiles(inputs: OpenInput[], settings: Settings): Promise<PlannedInput[]> {
  const holds: Holds[] = inputs.length > 1 ? ['predictions', 'truth'] : ['both'];
  const planWith = (keys: number[]): PlannedInput[] =>
    inputs.map((opened, at) => ({ opened, plan: planColumns(opened.header, settings, holds[at]!, keys[at]) }));
  const files = planWith(inputs.length > 1 ? await findSharedKey(planWith([]), settings) : []);
  const [first, last] = [files[0]!, files.at(-1)!];
  const { truth } = last.plan.labelColumns;
  const { predicted } = first.plan.labelColumns;
  const [label] = settings.labelColumns;
  if (label !== undefined && truth.length + predicted.length === 0) {
    throw columnError(
      first.opened.header,
      `\`label-columns\` names ${quote(label)}, but no column has that name, alone or with \`_true\` or \`_pred\` after it.`,
    );
  }
  if ([truth, last.plan.truth].flat(2).length === 0) {
    throw columnError(
      last.opened.header,
      'no column has a name for the truth, such as `y_true`. Set `truth-column` and `prediction-column`, or `truth-file`.',
    );
  }
  if (
    first !== last &&
    [predicted, first.plan.prediction.flat(), first.plan.scores, first.plan.rest].flat().length === 0
  )
    throw columnError(first.opened.header, 'no column holds predictions. Set `prediction-column`.');
  return files;
}

function idTextFor({ input, settings, onlyCompares }: RunRequest, { isBaseline }: TableOptions): IdText {
  if (sizeOf(input) < NAMES_ALL_UP_TO) return 'all';
  if (isBaseline) return 'none';
  const cellsDecide = settings.threshold === undefined && settings.labelMap.length === 0;
  return cellsDecide && (onlyCompares || !settings.rowDetails) ? 'wrong' : 'all';
}

async function readOpened(inputs: OpenInput[], request: RunRequest, options: TableOptions): Promise<Tables> {
  const settings = options.fit?.(inputs.map(({ header }) => header)) ?? request.settings;
  const [file, truthFile] = (await planFiles(inputs, settings)) as [PlannedInput, PlannedInput?];
  const mostScores = probabilityMetric(settings) ? Infinity : request.isForLater ? SCORES_FOR_LATER : 0;
  const { plan, classScores, previews } = await planScores(file, truthFile ?? file, settings, mostScores);
  const idText = truthFile || plan.repeat !== undefined ? 'all' : idTextFor(request, options);
  const collecting = { ...request, idText, defersSort: !truthFile };
  const data = await collect(file.opened, { ...plan, classScores }, collecting);
  const truthData = truthFile ? await collect(truthFile.opened, truthFile.plan, collecting) : data;
  const sets = chooseTruthSets(truthData, settings);
  const truthColumn = sets ?? chooseTruth(truthData, settings);
  const prediction = sets ? choosePredictedSets(data, truthData, sets) : choosePrediction(data, truthColumn.column);
  const isOneFile = request.truthInput?.files[0]?.path === request.input.files[0]!.path;
  if (isOneFile && (prediction.chosen?.position ?? plan.labelColumns.predicted[0]) === truthColumn.position)
    throw columnError(
      data.header,
      'one column is both the predictions and the `truth-file`. Name two different files.',
    );
  if (!truthFile && !sets) refuseHeadingAsLabel(data, truthColumn, prediction.chosen);
  const join = truthFile ? joinTruthFile(data, truthData, truthColumn) : null;
  return { data, truthData, join, truthColumn, prediction, previews, settings };
}

export async function readTables(request: RunRequest, options: TableOptions = {}): Promise<Tables> {
  const inputs: OpenInput[] = [];
  try {
    for (const input of [request.input, request.truthInput])
      if (input) inputs.push(await openInput(input, request.settings, inputs.length > 0));
    return await readOpened(inputs, request, options);
  } finally {
    for (const { close } of inputs) await close();
  }
}
