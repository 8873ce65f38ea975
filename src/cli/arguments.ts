import { parseArgs } from 'node:util';
import { UserError } from '../text/errors.js';
import { quote } from '../text/prose.js';
import { CLI_SETTINGS, flagName, SETTINGS, type Setting } from '../settings/table.js';
import { flag } from '../settings/values.js';

export interface Arguments {
  command: string | undefined;
  /** In camel case, each with every value that it was given. */
  settings: Record<string, string[]>;
  own: Partial<Record<'format' | 'out' | 'help' | 'version', string>>;
}

export const FLAGS: Record<string, Setting> = { ...CLI_SETTINGS, ...SETTINGS };

const KEYS = new Map(Object.keys(FLAGS).map((key) => [flagName(key), key]));

const OPTIONS = {
  ...Object.fromEntries(
    Object.entries(FLAGS).map(([key, { kind }]) => [
      flagName(key),
      { type: kind === flag ? 'boolean' : 'string' } as const,
    ]),
  ),
  format: { type: 'string' },
  out: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean' },
} as Record<string, { type: 'string' | 'boolean' }>;

export function parseArguments(args: string[]): Arguments {
  // Strict mode would refuse `--positive-class -1` and `--threshold -2`.
  const { tokens, positionals } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  const [command, ...predictions] = positionals;
  const parsed: Arguments = { command, settings: { predictions }, own: {} };
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    if (!Object.hasOwn(OPTIONS, token.name))
      throw new UserError('bad-setting', `${quote(token.rawName)} is no option. See \`f1-gate --help\`.`);
    const value = token.value ?? (OPTIONS[token.name]!.type === 'boolean' ? 'true' : '');
    // An empty value is usually a shell variable that was not set, and `--baseline ""` must not pass as no baseline.
    if (value.trim() === '' || (value.startsWith('--') && !token.inlineValue))
      throw new UserError('bad-setting', `${quote(token.rawName)} needs a value.`);
    const key = KEYS.get(token.name);
    if (key === undefined) parsed.own[token.name as keyof Arguments['own']] = value;
    else (parsed.settings[key] ??= []).push(value);
  }
  return parsed;
}
