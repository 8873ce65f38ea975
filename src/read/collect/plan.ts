// Decides from the header alone which columns could play each role, so that only those are read.
import { asWholeNumber, spell } from '../../model/labels.js';
import type { Settings } from '../../settings/parse.js';
import type { Condition } from '../../settings/values.js';
import { ambiguous, columnError, findColumn, isNone, noSuchColumn, type Header } from './header.js';
import { planLabelColumns, type LabelColumns } from './label-columns.js';
import { classInName, findUnnamedIndex, tiersFor, type Role } from './names.js';
import type { ScoreList } from './score-list.js';

/** What a file holds: everything, or one half when there is a `truth-file`. */
export type Holds = 'both' | 'predictions' | 'truth';

/** Positions in the header. */
export interface Plan {
  truth: number[][];
  prediction: number[][];
  /** Columns that may be scores. */
  scores: number[];
  count: number[];
  weight: number | undefined;
  repeat: number | undefined;
  labelColumns: LabelColumns;
  id: number[];
  /** How the id was found. An unnamed index, or a column shared with the truth file, counts only if it is unique. */
  idFrom: 'setting' | 'name' | 'index' | 'sharing' | null;
  /** By the name that the setting gave. */
  slices: Map<string, number>;
  shown: Map<string, number>;
  where: (Condition & { position: number })[];
  /** The columns that the settings and the id leave free. */
  rest: number[];
  /** Those of `rest` that may each be the score of a class. */
  classScores: number[];
  /** The columns that list a score for each class. They are in no other role. */
  scoreLists: ScoreList[];
  labelPattern: string | undefined;
  /** What joins the labels in a cell. */
  separator: string | undefined;
}

function givenColumn(header: Header, role: Role | 'repeat', given: string): number {
  const position = findColumn(header, `${role}-column`, given);
  if (position === undefined) throw noSuchColumn(header, `${role}-column`, given);
  return position;
}

/** Columns that may be in the other file instead, so their absence is judged later. */
function optionalColumns(header: Header, setting: string, given: string[]): Map<string, number> {
  const entries = given.map((name) => [name, findColumn(header, setting, name)] as const);
  return new Map(entries.filter((entry): entry is [string, number] => entry[1] !== undefined));
}

function planId(header: Header, { idColumn }: Settings, taken: number[]): Pick<Plan, 'id' | 'idFrom'> {
  const none = { id: [], idFrom: null };
  if (isNone(idColumn[0]) || header.names.length === 1) return none;
  if (idColumn.length > 0) return { id: idColumn.map((given) => givenColumn(header, 'id', given)), idFrom: 'setting' };
  const named = tiersFor('id', header.names)[0]!.filter((position) => !taken.includes(position));
  if (named.length > 1) throw ambiguous(header, 'id', named);
  if (named.length === 1) return { id: named, idFrom: 'name' };
  const index = findUnnamedIndex(header.names);
  return index === undefined || taken.includes(index) ? none : { id: [index], idFrom: 'index' };
}

/** Like a slice, it may be in the other file instead. */
function planWeight(header: Header, { weightColumn }: Settings, taken: number[]): number | undefined {
  if (weightColumn !== undefined)
    return isNone(weightColumn) ? undefined : findColumn(header, 'weight-column', weightColumn);
  const named = tiersFor('weight', header.names)[0]!.filter((position) => !taken.includes(position));
  if (named.length > 1) throw ambiguous(header, 'weight', named);
  return named[0];
}

function separatorOf({ labelSeparator }: Settings): string | undefined {
  if (isNone(labelSeparator)) return undefined;
  return labelSeparator?.toLowerCase() === 'space' ? ' ' : labelSeparator;
}

function positiveScoreColumns(header: Header, { positiveClass, caseSensitive }: Settings): number[] {
  if (positiveClass === undefined) return [];
  const label = spell(positiveClass);
  const find = classInName([label, asWholeNumber(label) ?? label], caseSensitive);
  return [...header.names.keys()].filter((position) => find(header.names[position]!) !== undefined);
}

/** `sharedKey` is the column that joins this file to the other one. */
export function planColumns(header: Header, settings: Settings, holds: Holds, sharedKey?: number): Plan {
  const given = (role: Role, name: string | undefined): number[] | undefined => {
    if (name === undefined) return undefined;
    return isNone(name) && (role === 'score' || role === 'count') ? [] : [givenColumn(header, role, name)];
  };
  const chosen = {
    truth: holds === 'predictions' ? [] : given('truth', settings.truthColumn),
    prediction: holds === 'truth' ? [] : given('prediction', settings.predictionColumn),
    score: holds === 'truth' ? [] : given('score', settings.scoreColumn),
    count: holds === 'truth' ? [] : given('count', settings.countColumn),
  };
  const labelColumns = planLabelColumns(header, settings, holds);
  if (labelColumns.truth.length > 0) chosen.truth = [];
  if (labelColumns.predicted.length > 0) chosen.prediction = [];
  const { repeatColumn } = settings;
  const hasRepeats = repeatColumn !== undefined && !isNone(repeatColumn) && holds !== 'truth';
  const repeat = hasRepeats ? givenColumn(header, 'repeat', repeatColumn) : undefined;
  const named = [...Object.values(chosen), labelColumns.truth, labelColumns.predicted, repeat].flatMap(
    (positions) => positions ?? [],
  );
  const weight = planWeight(header, settings, named);
  const byName = weight === undefined ? named : [...named, weight];
  if (chosen.truth?.[0] !== undefined && chosen.truth[0] === chosen.prediction?.[0]) {
    throw columnError(header, '`truth-column` and `prediction-column` name the same column. Name two different ones.');
  }
  const ownId = planId(header, settings, byName);
  const { id, idFrom } = sharedKey === undefined ? ownId : { id: [sharedKey], idFrom: 'sharing' as const };
  const index = findUnnamedIndex(header.names);
  const free = (position: number): boolean => ![byName, id, ownId.id].some((used) => used.includes(position));
  const rest = [...header.names.keys()].filter((position) => free(position) && position !== index);
  const tiers = (role: keyof typeof chosen): number[][] =>
    chosen[role] ? [chosen[role]] : tiersFor(role, header.names).map((tier) => tier.filter(free));

  const filters = optionalColumns(
    header,
    'where',
    settings.where.map(({ column }) => column),
  );
  const plan: Plan = {
    truth: tiers('truth'),
    prediction: tiers('prediction'),
    scores: chosen.score ?? [...tiers('score').flat(), ...positiveScoreColumns(header, settings).filter(free)],
    count: chosen.count ?? (holds === 'both' && (idFrom === 'index' || idFrom === null) ? tiers('count').flat() : []),
    weight,
    repeat,
    labelColumns,
    id,
    idFrom,
    slices: optionalColumns(header, 'slice-by', settings.sliceBy),
    shown: optionalColumns(header, 'show-columns', settings.showColumns),
    where: settings.where.flatMap((item) =>
      filters.has(item.column) ? [{ ...item, position: filters.get(item.column)! }] : [],
    ),
    rest,
    classScores: [],
    scoreLists: [],
    labelPattern: settings.labelPattern,
    separator: separatorOf(settings),
  };

  // Beside a truth file, a lone column is what its file is for, whatever it is called.
  if (holds === 'truth' && !chosen.truth && rest.length === 1) plan.truth = [rest];
  if (holds === 'predictions' && !chosen.prediction && !chosen.score?.length && rest.length === 1)
    plan.prediction = [rest];
  return plan;
}
