// Reads an input as a summary or as rows. A report or a matrix is told by its head. JSON can hold rows in so many
// layouts that it is figures only once it has proved to be none of them.
import type { Run } from '../../model/run.js';
import { UserError } from '../../text/errors.js';
import { quote } from '../../text/prose.js';
import { givenNames, isNone } from '../collect/header.js';
import type { Input, InputFile } from '../files.js';
import type { RunRequest } from '../read-tables.js';
import { findInWhole, findMatrix, findReport, type Finder, type Found } from './find.js';
import { baselineOfSummary, runOfSummary } from './run.js';
import { textsIn } from './texts.js';

type RowReader = (request: RunRequest) => Promise<Run>;

/** The summaries in some files, the files that hold anything else, and whether one archive holds both. */
export async function sortOut(
  { files }: Input,
  find: Finder,
): Promise<{ summaries: Found[]; others: InputFile[]; isMixed: boolean }> {
  const sorted = { summaries: [] as Found[], others: [] as InputFile[], isMixed: false };
  for (const file of files) {
    const results: (Found | undefined)[] = [];
    for await (const text of textsIn(file)) results.push(await find(text));
    const summaries = results.filter((found) => found !== undefined);
    sorted.summaries.push(...summaries);
    if (summaries.length === 0) sorted.others.push(file);
    else sorted.isMixed ||= summaries.length < results.length;
  }
  return sorted;
}

function refuseRowSettings({ name }: Found, { settings, truthInput }: RunRequest): void {
  const columns = (['truth', 'prediction', 'score', 'count', 'id'] as const).map((role): [string, boolean] => [
    `${role}-column`,
    [settings[`${role}Column`] ?? []]
      .flat()
      .some((column) => column.startsWith('#') || givenNames(settings).includes(column)),
  ]);
  const given: [string, boolean][] = [
    ['where', settings.where.length > 0],
    [settings.rules.some(({ by }) => by !== null) ? 'by' : 'slice-by', settings.sliceBy.length > 0],
    ['show-columns', settings.showColumns.length > 0],
    ['threshold', settings.threshold !== undefined],
    ['truth-file', truthInput !== null],
    ['weight-column', !isNone(settings.weightColumn ?? 'none')],
    ['repeat-column', !isNone(settings.repeatColumn ?? 'none')],
    ['label-columns', settings.labelColumns.length > 0],
    ['label-pattern', settings.labelPattern !== undefined],
    ...columns,
  ];
  const setting = given.find(([, isSet]) => isSet)?.[0];
  if (setting === undefined) return;
  throw new UserError(
    'bad-setting',
    `${quote(name)} is a summary, and has no rows for ${setting === 'by' ? 'a rule with ' : ''}\`${setting}\`. Remove that, or pass a prediction for each row.`,
  );
}

/** Undefined if `find` finds no summary. */
async function readFound(
  request: RunRequest,
  find: Finder,
  readRows: RowReader,
  isBaseline: boolean,
): Promise<Run | undefined> {
  const { input, settings } = request;
  const { summaries, others, isMixed } = await sortOut(input, find);
  const [found] = summaries;
  if (!found) return undefined;
  if (isBaseline && others.length > 0 && !isMixed) {
    const notes = summaries.map(({ name }) => `${quote(name)} is a summary among rows, so it was passed over.`);
    return readEither({ ...request, input: { files: others, notes: [...input.notes, ...notes] } }, readRows, true);
  }
  if (summaries.length + others.length > 1 || isMixed) {
    throw new UserError(
      'bad-setting',
      `${quote(found.name)} is a summary, which cannot be pooled with other files. Let \`${isBaseline ? 'baseline' : 'predictions'}\` name it alone, or only the rows. Figures beside rows go in \`metrics-file\`.`,
    );
  }
  if (!isBaseline) refuseRowSettings(found, request);
  const run = isBaseline ? baselineOfSummary(found, settings) : runOfSummary(found, settings);
  return { ...run, notes: [...input.notes, ...run.notes] };
}

export async function readEither(request: RunRequest, readRows: RowReader, isBaseline: boolean): Promise<Run> {
  const { settings } = request;
  const hasTruthFile = request.truthInput !== null;
  const byHead: Finder = async (text) => (await findReport(text)) ?? findMatrix(text, settings, hasTruthFile);
  const summary = await readFound(request, byHead, readRows, isBaseline);
  if (summary) return summary;
  try {
    return await readRows(request);
  } catch (error) {
    if (!(error instanceof UserError) || error.code === 'past-limit') throw error;
    const run = await readFound(request, (text) => findInWhole(text, settings, hasTruthFile), readRows, isBaseline);
    if (run) return run;
    throw error;
  }
}
