// A baseline of predictions is older than today's settings, so those that do not fit it are set aside.
import { labelFinder, looseSpelling } from '../model/labels.js';
import { quote } from '../text/prose.js';
import type { Run } from '../model/run.js';
import type { Settings } from '../settings/parse.js';
import { isNone, type Header } from './collect/header.js';
import { columnsCalled } from './collect/names.js';
import { contextOf, runOf } from './read-run.js';
import { readTables, type RunRequest, type Tables } from './read-tables.js';
import { countRight, type Context } from './roles/predictions.js';
import { readEither } from './summary/index.js';

const ROLES = ['truth', 'prediction', 'score', 'count', 'repeat'] as const;

function withoutAbsentColumns(headers: Header[], { settings, truthInput }: RunRequest, notes: string[]): Settings {
  const header = headers[0]!;
  const isAbsent = (role: string, name: string | undefined, names = header.names): boolean => {
    if (name === undefined || isNone(name) || header.fromPath.includes(name) || columnsCalled(name, names).length > 0)
      return false;
    notes.push(
      `\`${role}-column\` ${quote(name)} is not in this file, so ${role === 'repeat' ? 'it is one run' : role === 'weight' ? 'it has no such weights' : 'its own column was detected'}.`,
    );
    return true;
  };
  const fitted = { ...settings, showColumns: [] };
  for (const role of ROLES.slice(truthInput ? 1 : 0))
    if (isAbsent(role, settings[`${role}Column`])) fitted[`${role}Column`] = undefined;
  if (settings.idColumn.some((name) => isAbsent('id', name))) fitted.idColumn = [];
  if (
    isAbsent(
      'weight',
      settings.weightColumn,
      headers.flatMap(({ names }) => names),
    )
  )
    fitted.weightColumn = undefined;
  const hasColumn = (label: string): boolean =>
    [label, `${label}_pred`].some((name) => columnsCalled(name, header.names).length > 0);
  if (settings.labelColumns.some(hasColumn)) fitted.labelColumns = settings.labelColumns.filter(hasColumn);
  else if (!truthInput) fitted.labelColumns = [];
  return fitted;
}

/** Under its old name, if `label-map` renamed it since. Undefined if the baseline lacks it. */
function positiveClassIn({ truth, settings }: Context): string | undefined {
  const { positiveClass, labelMap, caseSensitive } = settings;
  if (positiveClass === undefined) return undefined;
  const oldNames = labelMap
    .filter(({ to }) => looseSpelling(to) === looseSpelling(positiveClass))
    .map(({ from }) => from);
  return [positiveClass, ...oldNames].find((name) => labelFinder(truth.labels, caseSensitive)(name) !== undefined);
}

function fitToValues({ data, truthData, prediction: { chosen } }: Tables, context: Context): Settings {
  const { settings } = context;
  const unmapped = { ...context, settings: { ...settings, labelMap: [] } };
  const needsMap = settings.labelMap.length > 0 && chosen && countRight(chosen, context) > countRight(chosen, unmapped);
  return {
    ...settings,
    positiveClass: positiveClassIn(context),
    labelMap: needsMap ? settings.labelMap : [],
    threshold: chosen ? undefined : settings.threshold,
    sliceBy: settings.sliceBy.filter((name) => data.plan.slices.has(name) || truthData.plan.slices.has(name)),
  };
}

async function readRows(request: RunRequest): Promise<Run> {
  const notes: string[] = [];
  const tables = await readTables(request, {
    isBaseline: true,
    fit: (headers) => withoutAbsentColumns(headers, request, notes),
  });
  const context = contextOf(tables);
  const run = runOf(tables, { ...context, settings: fitToValues(tables, context) });
  return { ...run, notes: [...notes, ...run.notes] };
}

export function readBaselineRun(request: RunRequest): Promise<Run> {
  return readEither(request, readRows, true);
}
