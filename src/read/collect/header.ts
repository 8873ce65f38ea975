// A table's column names, and how messages speak of them.
import { UserError } from '../../text/errors.js';
import { listOf, quote, sensitive } from '../../text/prose.js';
import type { Settings } from '../../settings/parse.js';
import { columnsCalled, isListedName, squash, type Role } from './names.js';

export interface Header {
  file: string;
  names: string[];
  /** The columns that come from the files' paths. Their positions follow those of `names`. */
  fromPath: string[];
  /** The column names in the settings. */
  given: string[];
}

export function isNone(given: string | undefined): boolean {
  return given?.toLowerCase() === 'none';
}

/** The names that settings give to the columns of labels, scores, counts, weights, repeats and ids. */
export function givenNames(settings: Settings): string[] {
  const { truthColumn, predictionColumn, scoreColumn, countColumn, weightColumn, repeatColumn, idColumn } = settings;
  return [truthColumn, predictionColumn, scoreColumn, countColumn, weightColumn, repeatColumn, ...idColumn].filter(
    (name): name is string => name !== undefined && !/^(#\d+|none)$/i.test(name),
  );
}

/** What a setting would call the column. */
export function columnName({ names, fromPath }: Header, position: number): string {
  if (position >= names.length) return fromPath[position - names.length]!;
  const name = names[position]!;
  return name === '' || names.indexOf(name) !== names.lastIndexOf(name) ? `#${position + 1}` : name;
}

/** A column in a message. A name that we neither know nor were given may be a cell of a file without a header. */
export function mention(header: Header, position: number): string {
  const name = columnName(header, position);
  const isPublic = isListedName(name) || header.given.some((given) => squash(given) === squash(name));
  return isPublic ? quote(name) : sensitive(quote(name), quote(`#${position + 1}`));
}

export function mentionAll(header: Header, positions: number[], most = 12): string {
  return listOf(
    positions.map((position, at) => (at < most ? mention(header, position) : '')),
    most,
  );
}

export function columnError(header: Header, problem: string): UserError {
  const columns = mentionAll(header, [...header.names.keys()], 40);
  return new UserError('unclear-columns', `${quote(header.file)}: ${problem} Its columns are ${columns}.`);
}

export function ambiguous(header: Header, role: Role, positions: number[]): UserError {
  return columnError(
    header,
    `${mentionAll(header, positions)} fit the ${role} equally. Choose with \`${role}-column\`.`,
  );
}

export function noSuchColumn(header: Header, setting: string, given: string): UserError {
  return columnError(header, `\`${setting}\` names ${quote(given)}, but there is no such column.`);
}

/** Undefined if the setting names no column. */
export function findColumn(header: Header, setting: string, given: string): number | undefined {
  if (header.fromPath.includes(given) && /^(where|slice-by|(id|repeat)-column|show-columns)$/.test(setting))
    return header.names.length + header.fromPath.indexOf(given);
  const [position, another] = columnsCalled(given, header.names);
  if (another === undefined) return position;
  throw columnError(
    header,
    `\`${setting}\` names ${quote(given)}, which fits several columns. Give a position, such as \`#${another + 1}\`.`,
  );
}
