// The text of a config file → its settings. Values are checked later, so that a bad one stops only its own model.
import { isAlias, isMap, isScalar, isSeq, LineCounter, parseDocument, type Document, type ParsedNode } from 'yaml';
import { UserError } from '../text/errors.js';
import { quote } from '../text/prose.js';
import { CONFIG_KEYS, whyNoKey } from './config-keys.js';
import { SETTINGS } from './table.js';

/** By camel-case key. An empty list takes back what the top level sets. */
type Written = Record<string, string[]>;

export interface Config {
  fileName: string;
  settings: Written;
  /** In the file's order. Null without `models`. */
  models: { name: string; settings: Written }[] | null;
}

interface Source {
  document: Document.Parsed;
  refuse: (offset: number, problem: string) => UserError;
}

interface Entry {
  name: string;
  offset: number;
  /** Null if nothing follows the colon. */
  value: ParsedNode | null;
}

const USE_QUOTES = 'Put quotes round a value that starts with a sign such as `*`, `!` or `#`, or holds a colon.';

function resolved(node: ParsedNode | null, { document, refuse }: Source): ParsedNode | null {
  const target = isAlias(node) ? (node.resolve(document) as ParsedNode | undefined) : node;
  if (target === undefined) throw refuse(node!.range[0], `YAML takes \`*\` for an alias. ${USE_QUOTES}`);
  return isScalar(target) && target.type === 'PLAIN' && target.source === '' ? null : target;
}

function entriesOf(node: ParsedNode | null, expected: string, source: Source): Entry[] {
  if (node === null) return [];
  if (!isMap(node)) throw source.refuse(node.range[0], expected);
  return node.items.map(({ key, value }) => {
    if (!isScalar(key)) throw source.refuse(key.range[0], expected);
    return { name: key.source, offset: key.range[0], value: resolved(value, source) };
  });
}

function textsOf({ name, offset, value }: Entry, isList: boolean, source: Source): string[] {
  if (isSeq(value) && !isList) throw source.refuse(offset, `${quote(name)} takes one value, but has a list.`);
  const items = isSeq(value) ? value.items.map((item) => resolved(item, source)) : [value];
  return items.flatMap((item) => {
    if (item === null) throw source.refuse(offset, `${quote(name)} lacks a value. ${USE_QUOTES}`);
    if (isScalar(item)) return isList ? item.source.split('\n') : item.source;
    const { expected } = CONFIG_KEYS.get(name)!.setting.kind;
    throw source.refuse(item.range[0], `${quote(name)} has a nested value. It must be ${expected}. ${USE_QUOTES}`);
  });
}

function settingsOf(entries: Entry[], source: Source): Written {
  const pairs = entries.map((entry) => {
    const known = CONFIG_KEYS.get(entry.name);
    if (!known) throw source.refuse(entry.offset, whyNoKey(entry.name));
    const texts = textsOf(entry, known.setting.shape === 'list', source).map((text) => text.trim());
    return [known.key, texts.filter(Boolean)] as const;
  });
  return Object.fromEntries(pairs);
}

function refuseName(entries: Entry[], source: Source): void {
  const named = entries.find(({ name }) => name === 'name');
  if (named) throw source.refuse(named.offset, "With `models`, each key is a model's name. Leave out `name`.");
}

function modelsIn({ offset, value }: Entry, source: Source): Config['models'] {
  const expected = '`models` must hold names, each with its settings, such as `fraud: { predictions: fraud.csv }`.';
  const entries = entriesOf(value, expected, source);
  if (entries.length === 0) throw source.refuse(offset, expected);
  const seen = new Map<string, string>();
  return entries.map((model) => {
    const name = model.name.trim();
    const { kind } = SETTINGS.name;
    if (kind.parse(name) === undefined)
      throw source.refuse(model.offset, `A model is named ${quote(name)}. Its name must be ${kind.expected}.`);
    const twin = seen.get(name.toLowerCase());
    if (twin !== undefined)
      throw source.refuse(
        model.offset,
        `The models ${quote(twin)} and ${quote(name)} differ only in letter case, which labels ignore. Rename one.`,
      );
    seen.set(name.toLowerCase(), name);
    const own = entriesOf(model.value, expected, source);
    refuseName(own, source);
    const nested = own.find((entry) => entry.name === 'models');
    if (nested) throw source.refuse(nested.offset, '`models` belongs at the top level.');
    return { name, settings: settingsOf(own, source) };
  });
}

export function configFrom(text: string, fileName: string): Config {
  const lineCounter = new LineCounter();
  // In the failsafe schema every scalar is text, so `1.10`, `no` and `007` stay as typed.
  const document = parseDocument(text, { schema: 'failsafe', lineCounter, prettyErrors: false });
  const refuse = (offset: number, problem: string): UserError =>
    new UserError('bad-setting', `${quote(fileName)}, line ${lineCounter.linePos(offset).line}: ${problem}`);
  const source = { document, refuse };

  const [fault] = [...document.errors, ...document.warnings];
  if (fault?.code === 'DUPLICATE_KEY') throw refuse(fault.pos[0], 'This key is there twice. Keep one.');
  if (fault?.code === 'MULTIPLE_DOCS') throw refuse(fault.pos[0], 'A second YAML document starts here. Keep one.');
  if (fault) throw refuse(fault.pos[0], `This is not valid YAML: ${quote(fault.message)}. ${USE_QUOTES}`);

  const expected = 'The file must hold settings, one a line, such as `positive-class: fraud`.';
  const entries = entriesOf(resolved(document.contents, source), expected, source);
  const models = entries.find(({ name }) => name === 'models');
  const shared = entries.filter((entry) => entry !== models);
  if (models) refuseName(shared, source);
  return { fileName, settings: settingsOf(shared, source), models: models ? modelsIn(models, source) : null };
}
