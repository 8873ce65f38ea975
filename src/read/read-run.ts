// Columns → a run: labels are decided here, once for all formats.
import { byLabel, labelFinder, tidy, unknownClass } from '../model/labels.js';
import { disclose, quote } from '../text/prose.js';
import type { Run, ShownColumn, SliceColumn } from '../model/run.js';
import type { Settings } from '../settings/parse.js';
import { gather, recode } from '../columns/typed-arrays.js';
import type { CodedColumn } from './collect/column.js';
import type { Dataset } from './collect/dataset.js';
import { columnName, noSuchColumn } from './collect/header.js';
import { readTables, type RunRequest, type Tables } from './read-tables.js';
import { readCounts } from './roles/count-table.js';
import { readModelAnswers } from './roles/model-answers.js';
import type { Context } from './roles/predictions.js';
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

/** The truth in the order of the predictions, with the counts of a count table. */
export function contextOf(tables: Tables): Context {
  const { data, truthData, join, truthColumn, prediction, previews, settings } = tables;
  const labelled = [join ? [] : truthColumn.position, prediction.chosen?.position ?? []].flat();
  const counts = readCounts(data, labelled, settings);
  const truth = readTruth(truthData, truthColumn, join ? null : (counts?.counts ?? null), settings);
  const taken = [join ? [] : truthColumn.position, counts?.position ?? []].flat();
  const codes = gather(truth.codes, join?.truthRows ?? null);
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
  const model = readModelAnswers(tables.prediction, positive, context);
  refuseIgnoreIndex(truthData, truthColumn, truth, model.predicted.given);

  const coded = { truth: truth.codes, predicted: model.predicted.codes };
  const withIds = counts ? [] : files.map((file) => file.data).filter(({ ids }) => ids);
  const idData = join?.truthRows ? data : (withIds.find(({ ids }) => !ids!.counting) ?? withIds[0]);
  const notes = [...files.flatMap((file) => file.data.notes), ...(join ? [join.note] : []), ...model.notes];
  return {
    labels: model.predicted.labels,
    classCount: truth.labels.length - 1,
    positive,
    answers: counts
      ? { kind: 'counts', ...coded, counts: counts.counts }
      : { kind: 'rows', ...coded, weights: null, scores: model.scores },
    figures: new Map(),
    threshold: model.threshold,
    ids: idData?.ids ?? null,
    ...extras,
    source: {
      files: files.flatMap((file) => file.data.files),
      columns: [
        { role: 'truth', name: columnName(truthData.header, truthColumn.position) },
        ...model.columns,
        ...(idData?.plan.id.map((position) => ({ role: 'id', name: columnName(idData.header, position) })) ?? []),
        ...(counts ? [{ role: 'count', name: columnName(data.header, counts.position) }] : []),
      ],
    },
    notes: notes.map((note) => disclose(note, settings.rowDetails)),
  };
}

async function readRows(request: RunRequest): Promise<Run> {
  const tables = await readTables(request);
  return runOf(tables, contextOf(tables));
}

export async function readRun(request: RunRequest): Promise<Run> {
  const { input, figuresInput } = request;
  const run = await readEither({ ...request, input: withoutMetricsFile(input, figuresInput) }, readRows, false);
  return { ...run, figures: await withMetricsFile(run.figures, figuresInput) };
}
