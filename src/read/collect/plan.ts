// Decides from the header alone which columns could play each role, so that only those are read.
import { UserError } from '../../errors.js';
import { asWholeNumber, spell } from '../../labels.js';
import { listOf, quote } from '../../prose.js';
import type { Settings } from '../../settings/parse.js';
import type { Condition } from '../../settings/values.js';
import { classInName, columnsCalled, findUnnamedIndex, tiersFor, type Role } from './names.js';

export interface Header {
  file: string;
  names: string[];
}

/** What a file holds: everything, or one half when there is a `truth-file`. */
export type Holds = 'both' | 'predictions' | 'truth';

/** Positions in the header. */
export interface Plan {
  truth: number[][];
  prediction: number[][];
  /** Columns that may be scores. */
  scores: number[];
  count: number[];
  id: number[];
  /** The id is an unnamed index, and counts only if its values are unique. */
  idIsIndex: boolean;
  /** By the name that the setting gave. */
  slices: Map<string, number>;
  shown: Map<string, number>;
  where: (Condition & { position: number })[];
  /** Columns without a role, which are read when the predictions may have to come from scores. */
  others: number[];
}

export function columnTitle({ names }: Header, position: number): string {
  const name = names[position]!;
  return name === '' || names.indexOf(name) !== names.lastIndexOf(name) ? `#${position + 1}` : name;
}

/** The header is evidence only: in a file without one, it is a row of data. */
export function columnError(header: Header, problem: string): UserError {
  const titles = header.names.map((_, position) => quote(columnTitle(header, position)));
  const hasHeader = (['truth', 'prediction', 'score', 'id'] as const).some(
    (role) => tiersFor(role, header.names).flat().length > 0,
  );
  const [message, columns] = [`${quote(header.file)}: ${problem}`, `Its columns are ${listOf(titles, 40)}.`];
  return hasHeader ? new UserError(`${message} ${columns}`) : new UserError(message, columns);
}

export function ambiguous(header: Header, role: Role, positions: number[]): UserError {
  const titles = listOf(positions.map((position) => quote(columnTitle(header, position))));
  return columnError(header, `${titles} fit the ${role} equally. Choose with \`${role}-column\`.`);
}

export function noSuchColumn(header: Header, setting: string, given: string): UserError {
  return columnError(header, `\`${setting}\` names ${quote(given)}, but there is no such column.`);
}

function tryColumn(header: Header, setting: string, given: string): number | undefined {
  const [position, another] = columnsCalled(given, header.names);
  if (another === undefined) return position;
  throw columnError(
    header,
    `\`${setting}\` names ${quote(given)}, which fits several columns. Give a position, such as \`#${another + 1}\`.`,
  );
}

export function isNone(given: string | undefined): boolean {
  return given?.toLowerCase() === 'none';
}

function givenColumn(header: Header, role: Role, given: string): number {
  const position = tryColumn(header, `${role}-column`, given);
  if (position === undefined) throw noSuchColumn(header, `${role}-column`, given);
  return position;
}

/** Columns that may be in the other file instead, so their absence is judged later. */
function optionalColumns(header: Header, setting: string, given: string[]): Map<string, number> {
  const entries = given.map((name) => [name, tryColumn(header, setting, name)] as const);
  return new Map(entries.filter((entry): entry is [string, number] => entry[1] !== undefined));
}

function planId(header: Header, { idColumn }: Settings, taken: number[]): Pick<Plan, 'id' | 'idIsIndex'> {
  if (isNone(idColumn[0]) || header.names.length === 1) return { id: [], idIsIndex: false };
  if (idColumn.length > 0) return { id: idColumn.map((given) => givenColumn(header, 'id', given)), idIsIndex: false };
  const named = tiersFor('id', header.names)[0]!.filter((position) => !taken.includes(position));
  if (named.length > 1) throw ambiguous(header, 'id', named);
  const index = findUnnamedIndex(header.names);
  if (named.length === 1 || index === undefined || taken.includes(index)) return { id: named, idIsIndex: false };
  return { id: [index], idIsIndex: true };
}

function positiveScoreColumns(header: Header, { positiveClass, caseSensitive }: Settings): number[] {
  if (positiveClass === undefined) return [];
  const label = spell(positiveClass);
  const find = classInName([label, asWholeNumber(label) ?? label], caseSensitive);
  return [...header.names.keys()].filter((position) => find(header.names[position]!) !== undefined);
}

export function planColumns(header: Header, settings: Settings, holds: Holds, readOthers: boolean): Plan {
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
  const byName = Object.values(chosen).flatMap((positions) => positions ?? []);
  if (chosen.truth?.[0] !== undefined && chosen.truth[0] === chosen.prediction?.[0]) {
    throw columnError(header, '`truth-column` and `prediction-column` name the same column. Name two different ones.');
  }
  const { id, idIsIndex } = planId(header, settings, byName);
  const free = (position: number): boolean => !byName.includes(position) && !id.includes(position);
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
    count: chosen.count ?? (holds === 'both' && (idIsIndex || id.length === 0) ? tiers('count').flat() : []),
    id,
    idIsIndex,
    slices: optionalColumns(header, 'slice-by', settings.sliceBy),
    shown: optionalColumns(header, 'show-columns', settings.showColumns),
    where: settings.where.flatMap((item) =>
      filters.has(item.column) ? [{ ...item, position: filters.get(item.column)! }] : [],
    ),
    others: [],
  };

  const rest = [...header.names.keys()].filter(
    (position) => free(position) && position !== findUnnamedIndex(header.names),
  );
  // Beside a truth file, a lone column is what its file is for, whatever it is called.
  if (holds === 'truth' && !chosen.truth && rest.length === 1) plan.truth = [rest];
  if (holds === 'predictions' && !chosen.prediction && !chosen.score?.length && rest.length === 1)
    plan.prediction = [rest];
  const needsScores = readOthers || settings.threshold !== undefined || plan.prediction.flat().length === 0;
  if (holds !== 'truth' && needsScores) plan.others = rest;
  return plan;
}
