// Files → a run: roles and labels are decided here, once for all formats.
import { countCodes, gather, recode } from '../typed-arrays.js';
import { byLabel, labelFinder, tidy, unknownClass } from '../labels.js';
import { quote } from '../prose.js';
import type { Run, ShownColumn, SliceColumn } from '../run.js';
import type { Settings } from '../settings/parse.js';
import type { Progress } from './collect/collector.js';
import type { CodedColumn } from './collect/column.js';
import { readCounts } from './roles/count-table.js';
import { readDataset, type Dataset } from './collect/dataset.js';
import type { Input } from './files.js';
import { readModelAnswers } from './roles/model-answers.js';
import { columnTitle, noSuchColumn } from './collect/plan.js';
import { choosePrediction, chooseTruth } from './roles/choose.js';
import { joinTruthFile } from './roles/truth-file.js';
import { readTruth, spellColumn, type Truth } from './roles/truth.js';

export interface RunRequest {
  input: Input;
  truthInput: Input | null;
  settings: Settings;
  /** A baseline may lack the positive class and the slices, and keeps its own predictions. */
  isBaseline?: boolean;
  onProgress?: Progress;
}

/** A file, and where each row of the predictions is in it. */
interface Side {
  data: Dataset;
  rows: Uint32Array | null;
}

function sliceColumn(name: string, { data, rows }: Side): SliceColumn {
  const column = data.columns.get(data.plan.slices.get(name)!) as CodedColumn;
  const spelled = spellColumn(column.values);
  const values = [...new Set(spelled)].sort(byLabel);
  const codeOfValue = spelled.map((value) => values.indexOf(value));
  const spellings = values.map((value) => [
    ...new Set(column.values.filter((_, at) => spelled[at] === value).map(tidy)),
  ]);
  // A copy, because the column may also be the truth or the predictions, whose codes are rewritten in place.
  const codes = column.codes.slice();
  return { name, values, spellings, codes: gather(recode(codes, codeOfValue, codes), rows) };
}

/** Slices, shown columns and filters may be in either file. */
function extraColumns(
  sides: Side[],
  { settings, isBaseline }: RunRequest,
): { slices: SliceColumn[]; shown: ShownColumn[] } {
  const sideWith = (setting: string, name: string, has: (data: Dataset) => boolean): Side[] => {
    const side = sides.find(({ data }) => has(data));
    if (!side && (!isBaseline || setting === 'where')) throw noSuchColumn(sides[0]!.data.header, setting, name);
    return side ? [side] : [];
  };
  for (const { column } of settings.where)
    sideWith('where', column, ({ plan }) => plan.where.some((item) => item.column === column));
  return {
    slices: settings.sliceBy.flatMap((name) =>
      sideWith('slice-by', name, ({ plan }) => plan.slices.has(name)).map((side) => sliceColumn(name, side)),
    ),
    shown: settings.showColumns.flatMap((name) =>
      sideWith('show-columns', name, ({ shown }) => shown.has(name)).map(({ data, rows }) => ({
        name,
        text: data.shown.get(name)!,
        rows,
      })),
    ),
  };
}

function findPositive(truth: Truth, weights: Float64Array | null, { settings, isBaseline }: RunRequest): number | null {
  if (settings.positiveClass === undefined) return null;
  const code = labelFinder(truth.labels, settings.caseSensitive)(settings.positiveClass);
  if (code !== undefined || isBaseline) return code ?? null;
  throw unknownClass(
    `\`positive-class\` ${quote(settings.positiveClass)}`,
    truth.labels,
    countCodes(truth.codes, truth.labels.length, weights),
  );
}

export async function readRun(request: RunRequest, readOthers = false): Promise<Run> {
  const { input, truthInput, settings, isBaseline = false, onProgress } = request;
  const options = { keepsIdText: !isBaseline || truthInput !== null, readOthers, onProgress };
  const data = await readDataset(input, settings, { ...options, holds: truthInput ? 'predictions' : 'both' });
  const truthData = truthInput ? await readDataset(truthInput, settings, { ...options, holds: 'truth' }) : data;
  const truthColumn = chooseTruth(truthData, settings);
  const prediction = choosePrediction(data, truthColumn.column);
  const hasUnreadColumns = data.header.names.length > data.columns.size + data.plan.id.length;
  // What was named like predictions turned out to be scores, so the columns that were skipped matter after all.
  if (!prediction.chosen && hasUnreadColumns && data.plan.others.length === 0 && !readOthers)
    return readRun(request, true);

  const truthRows = truthInput ? joinTruthFile(data, truthData) : null;
  const sides = [{ data, rows: null }, ...(truthInput ? [{ data: truthData, rows: truthRows }] : [])];
  const extras = extraColumns(sides, request);
  const taken = truthInput ? [] : [truthColumn.position];
  const counts = readCounts(data, prediction.chosen ? [...taken, prediction.chosen.position] : taken, settings);
  const weights = counts?.weights ?? null;
  const unjoined = readTruth(truthData, truthColumn.column, truthInput ? null : weights, settings);
  const truth = { ...unjoined, codes: gather(unjoined.codes, truthRows) };
  const positive = findPositive(truth, weights, request);
  const model = readModelAnswers(prediction, positive, counts ? [...taken, counts.position] : taken, {
    data,
    truth,
    weights,
    settings,
    isBaseline,
  });

  const identified = counts
    ? undefined
    : (sides.find((side) => side.data.ids && !side.data.ids.counting) ?? sides.find((side) => side.data.ids));
  const idSide = truthRows ? data : identified?.data;
  return {
    labels: model.predicted.labels,
    classCount: truth.labels.length - 1,
    positive,
    answers: { truth: truth.codes, predicted: model.predicted.codes, weights },
    scores: model.scores,
    threshold: model.threshold,
    ids: idSide?.ids ?? null,
    ...extras,
    source: {
      files: sides.flatMap((side) => side.data.files),
      columns: [
        { role: 'truth', name: truthColumn.column.name },
        ...model.columns,
        ...(idSide?.plan.id.map((position) => ({ role: 'id', name: columnTitle(idSide.header, position) })) ?? []),
        ...(counts ? [{ role: 'count', name: counts.name }] : []),
      ],
    },
    notes: [...sides.flatMap((side) => side.data.notes), ...model.notes],
  };
}
