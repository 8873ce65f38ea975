import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { messageOf, UserError } from '../text/errors.js';
import { quote, quoteAll } from '../text/prose.js';
import { isNamedLikeUnread } from './formats/unread.js';

export interface InputFile {
  /** What messages call it. */
  name: string;
  path: string;
  size: number;
  /** The bytes of a pipe, which can be read only once. */
  content?: Uint8Array;
}

export interface Input {
  files: InputFile[];
  notes: string[];
}

/** A folder that patterns start from, and what messages put before the names of its files. */
export interface Root {
  path: string;
  prefix: string;
}

const DATA_FILE = /^[^.]*$|\.(csv|tsv|tab|psv|txt|dat|jsonl?|ndjson|parquet|pq|gz|zip|snapshot)$/i;
/** Beside other data files, these are more often embeddings or a copy for people than shards. */
const SIDE_FILE = /\.(np[yz]|xls[xm])$/i;

export function sizeOf({ files }: Input): number {
  return files.reduce((sum, { size }) => sum + size, 0);
}

/** Spark's _SUCCESS and .crc files, __MACOSX, .DS_Store and the like. */
function isBookkeeping(relative: string): boolean {
  return /(^|\/)([._](?![./])|~\$)|\.crc$/.test(relative);
}

/** So that part-2 comes before part-10, on every machine. */
export function inNaturalOrder(names: string[]): string[] {
  const key = (name: string): string => name.replace(/\d+/g, (digits) => digits.padStart(20, '0'));
  return names.toSorted((a, b) => (key(a) + a < key(b) + b ? -1 : 1));
}

/** The data files among the contents of a folder or archive, in order. Says in `notes` what it passed over. */
export function dataFilesAmong(contents: string[], container: string, notes: string[]): string[] {
  const visible = inNaturalOrder(contents.filter((name) => !isBookkeeping(name)));
  // Where only formats that are not read are there, opening one names it.
  const kinds = [
    (name: string): boolean => DATA_FILE.test(path.posix.basename(name)),
    (name: string): boolean => SIDE_FILE.test(name),
    isNamedLikeUnread,
  ];
  const isData = kinds.find((fits) => visible.some(fits)) ?? kinds[0]!;
  const others = visible.filter((name) => !isData(name));
  if (others.length > 0) notes.push(`Passed over in ${quote(container)}, as no data files: ${quoteAll(others, 5)}.`);
  return visible.filter(isData);
}

export function withSlashes(name: string): string {
  return name.replaceAll(path.sep, '/');
}

async function expand(pattern: string, root: string, notes: string[]): Promise<string[]> {
  const target = path.resolve(root, pattern);
  const stats = statSync(target, { throwIfNoEntry: false });
  if (stats?.isDirectory()) {
    const contents = readdirSync(target, { recursive: true, encoding: 'utf8' })
      .filter((name) => statSync(path.join(target, name)).isFile())
      .map(withSlashes);
    return dataFilesAmong(contents, pattern, notes).map((name) => path.posix.join(withSlashes(pattern), name));
  }
  if (stats) return [pattern];
  const { glob } = await import('tinyglobby');
  const options = { cwd: root, onlyFiles: false, expandDirectories: false, absolute: path.isAbsolute(pattern) };
  const matches = (await glob(withSlashes(pattern), options)).filter((name) => !name.endsWith('/_SUCCESS'));
  const expanded = await Promise.all(inNaturalOrder(matches).map((name) => expand(name, root, notes)));
  return expanded.flat();
}

function describe(name: string, root: Root): InputFile {
  const file = path.resolve(root.path, name);
  const stats = statSync(file);
  return {
    name: root.prefix + name,
    path: file,
    size: stats.size,
    content: stats.isFIFO() ? readFileSync(file) : undefined,
  };
}

/** The files that paths, globs and folders stand for, each once. Every pattern must find something. */
export async function findFiles(
  setting: string,
  patterns: string[],
  roots: Root[] = [{ path: '.', prefix: '' }],
): Promise<Input> {
  if (patterns.length === 0)
    throw new UserError('bad-setting', `\`${setting}\` is not set. Name a file, such as \`predictions.csv\`.`);
  const files = new Map<string, InputFile>();
  const notes: string[] = [];
  for (const pattern of patterns) {
    try {
      const found = await Promise.all(
        roots.map(async (root) => (await expand(pattern, root.path, notes)).map((name) => describe(name, root))),
      );
      if (found.flat().length === 0) throw new Error('no data file is there');
      for (const file of found.flat()) files.set(file.path, file);
    } catch (error) {
      throw new UserError(
        'no-file',
        `\`${setting}\` names ${quote(pattern)}, but ${messageOf(error)}. Check the path, and that the step which writes it ran.`,
      );
    }
  }
  return { files: [...files.values()], notes };
}
