// Columns → a run: labels are decided here, once for all formats.
import { byLabel, labelFinder, tidy, unknownClass } from '../model/labels.js';
import { disclose, quote } from '../text/prose.js';
import type { Run, ShownColumn, SliceColumn } from '../model/run.js';
import { probabilityMetric, type Settings } from '../settings/parse.js';
import { gatherLabels, isSets } from '../columns/labels.js';
import type { CountTable, Rows } from '../model/rows.js';
import { gather, recode } from '../columns/typed-arrays.js';
import type { CodedColumn } from './collect/column.js';
import type { Dataset } from './collect/dataset.js';
import { columnError, columnName, isNone, mention, noSuchColumn } from './collect/header.js';
import { readTables, type RunRequest, type Tables } from './read-tables.js';
import { sourceName } from './roles/choose.js';
import { readCounts } from './roles/count-table.js';
import { readModelAnswers } from './roles/model-answers.js';
import type { Context } from './roles/predictions.js';
import { readSetAnswers } from './roles/set-answers.js';
import { withRepeatsApart } from './roles/split-repeats.js';
import { readWeights, unusedWeightNotes } from './roles/weights.js';
import { readTruth, refuseIgnoreIndex } from './roles/truth.js';
import { spellColumn } from './spelling.js';
import { readEither } from './summary/index.js';
import { withMetricsFile, withoutMetricsFile } from './summary/metrics-file.js';

export type { RunRequest };

/** A file, and where each row of the predictions is in it. */
interface JoinedFile {
  data: Dataset;
  rows: Uint32Array | null;
}

function filesOf({ data, truthData, join }: Tables): JoinedFile[] {
  return [{ data, rows: null }, ...(join ? [{ data: truthData, rows: join.truthRows }] : [])];
}

function sliceColumn(name: string, { data, rows }: JoinedFile): SliceColumn {
  const column = data.columns.get(data.plan.slices.get(name)!) as CodedColumn;
  const spelled = spellColumn(column.values);
  const values = [...new Set(spelled)].sort(byLabel);
  const spellings = values.map((value) => [
    ...new Set(column.values.filter((_, at) => spelled[at] === value).map(tidy)),
  ]);
  const codes = recode(
    column.codes,
    spelled.map((value) => values.indexOf(value)),
  );
  return { name, values, spellings, codes: gather(codes, rows) };
}

/** Slices, shown columns and filters may be in either file. */
function extraColumns(files: JoinedFile[], settings: Settings): { slices: SliceColumn[]; shown: ShownColumn[] } {
  const fileWith = (setting: string, name: string, has: (data: Dataset) => boolean): JoinedFile => {
    const file = files.find(({ data }) => has(data));
    if (!file) throw noSuchColumn(files[0]!.data.header, setting, name);
    return file;
  };
  for (const { column } of settings.where)
    fileWith('where', column, ({ plan }) => plan.where.some((item) => item.column === column));
  return {
    slices: settings.sliceBy.map((name) =>
      sliceColumn(
        name,
        fileWith('slice-by', name, ({ plan }) => plan.slices.has(name)),
      ),
    ),
    shown: settings.showColumns.map((name) => {
      const { data, rows } = fileWith('show-columns', name, ({ shown }) => shown.has(name));
      return { name, text: data.shown.get(name)!, rows };
    }),
  };
}

/** They belong to the test set, so a truth file's come first. */
function weightedFile(files: JoinedFile[], { weightColumn }: Settings): JoinedFile | undefined {
  const file = files.findLast(({ data }) => data.plan.weight !== undefined);
  if (file || weightColumn === undefined || isNone(weightColumn)) return file;
  throw noSuchColumn(files[0]!.data.header, 'weight-column', weightColumn);
}

function countsIn(tables: Tables): Context['counts'] {
  const { data, truthData, join, truthColumn, prediction, settings } = tables;
  const hasSets = truthColumn.column.starts !== undefined;
  const labelled = [join ? [] : truthColumn.position, prediction.chosen?.position ?? []].flat();
  const counts = readCounts(data, hasSets ? [] : labelled, settings);
  const isWeighted = (data.plan.weight ?? truthData.plan.weight) !== undefined;
  const feature = hasSets ? 'multi-label data' : isWeighted ? 'weights' : data.repeats && 'repeats';
  if (!counts || !feature) return counts;
  throw columnError(
    data.header,
    `${mention(data.header, counts.position)} makes this a count table, which is not supported with ${feature}. Write a line for each row, or set \`count-column\` to \`none\`.`,
  );
}

/** The truth in the order of the predictions, with the counts of a count table. */
export function contextOf(tables: Tables): Context {
  const { data, truthData, join, truthColumn, previews, settings } = tables;
  const counts = countsIn(tables);
  const truth = readTruth(truthData, truthColumn, join ? null : (counts?.counts ?? null), settings);
  const { weight, repeat, labelColumns } = data.plan;
  const taken = [join ? [] : truthColumn.position, labelColumns.truth, counts?.position, weight, repeat].flatMap(
    (positions) => positions ?? [],
  );
  const codes = gatherLabels(truth.codes, join?.truthRows ?? null);
  return { data, truth: { ...truth, codes }, counts, taken, previews, settings };
}

function findPositive({ truth, settings }: Context): number | null {
  if (settings.positiveClass === undefined) return null;
  const code = labelFinder(truth.labels, settings.caseSensitive)(settings.positiveClass);
  if (code !== undefined) return code;
  throw unknownClass(`\`positive-class\` ${quote(settings.positiveClass)}`, truth.labels, truth.sizes);
}

export function runOf(tables: Tables, context: Context): Run {
  const { data, truthData, truthColumn, join } = tables;
  const { truth, counts, settings } = context;
  const files = filesOf(tables);
  const extras = extraColumns(files, settings);
  const positive = findPositive(context);
  const model = isSets(truth.codes)
    ? readSetAnswers(tables.prediction.chosen, positive, context)
    : readModelAnswers(tables.prediction, positive, context);
  refuseIgnoreIndex(truthData, truthColumn, truth, model.predicted.given);

  const coded = { truth: truth.codes, predicted: model.predicted.codes };
  const weighted = weightedFile(files, settings);
  const weights = weighted ? gather(readWeights(weighted.data, weighted.data.plan.weight!), weighted.rows) : null;
  const rows: Rows = { kind: 'rows', ...coded, weights, scores: model.scores, losses: model.losses };
  const withIds = counts ? [] : files.map((file) => file.data).filter(({ ids }) => ids);
  const idData = join?.isById ? data : (withIds.find(({ ids }) => !ids!.counting) ?? withIds[0]);
  const notes = [
    ...files.flatMap((file) => [...file.data.notes, ...(weighted ? [] : unusedWeightNotes(file.data, settings))]),
    ...(join ? [join.note] : []),
    ...model.notes,
  ];
  const named = (role: string, { header }: Dataset, position: number | undefined): Run['source']['columns'] =>
    position === undefined ? [] : [{ role, name: columnName(header, position) }];
  const run: Run = {
    labels: model.predicted.labels,
    classCount: truth.labels.length - 1,
    positive,
    answers: counts ? ({ kind: 'counts', ...coded, counts: counts.counts } as CountTable) : rows,
    figures: new Map(),
    threshold: model.threshold,
    ids: idData?.ids ?? null,
    ...extras,
    source: {
      files: files.flatMap((file) => file.data.files),
      columns: [
        { role: 'truth', name: sourceName(truthData, truthColumn) },
        ...model.columns,
        ...(idData?.plan.id.flatMap((position) => named('id', idData, position)) ?? []),
        ...named('count', data, counts?.position),
        ...named('weight', weighted?.data ?? data, weighted?.data.plan.weight),
        ...named('repeat', data, data.plan.repeat),
      ],
    },
    notes: notes.map((note) => disclose(note, settings.rowDetails)),
  };
  return withRepeatsApart(run, rows, data);
}

async function readRows(request: RunRequest): Promise<Run> {
  const tables = await readTables(request);
  return runOf(tables, { ...contextOf(tables), probabilityMetric: probabilityMetric(request.settings) });
}

export async function readRun(request: RunRequest): Promise<Run> {
  const { input, figuresInput } = request;
  const run = await readEither({ ...request, input: withoutMetricsFile(input, figuresInput) }, readRows, false);
  return { ...run, figures: await withMetricsFile(run.figures, figuresInput) };
}
