import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { explainError, messageOf, UserError } from '../text/errors.js';
import { evaluateLocally } from '../pipeline/evaluate.js';
import { logSafe, quote } from '../text/prose.js';
import { recordLocally } from '../pipeline/record.js';
import { FORMATS, renderDocument, renderResult, toJson, type Format } from '../report/render.js';
import type { Terminal } from '../report/text.js';
import { parseSettings, type Settings } from '../settings/parse.js';
import { flagName } from '../settings/table.js';
import { choice } from '../settings/values.js';
import { parseArguments } from './arguments.js';
import { helpText } from './help.js';
import { withProgress } from './progress.js';

const EXIT = { pass: 0, fail: 1, error: 2 };

interface Output {
  format: Format;
  file: string | undefined;
  terminal: Terminal | undefined;
}

function save(file: string, content: string | Uint8Array): void {
  try {
    writeFileSync(file, content);
  } catch (error) {
    throw new UserError('bad-setting', `\`--out\` ${quote(file)} cannot be written: ${messageOf(error)}.`);
  }
}

function print(report: string, { file }: Output): void {
  if (file === undefined) process.stdout.write(logSafe(report));
  else save(file, report);
}

function warn(message: string): void {
  process.stderr.write(`${logSafe(`f1-gate: ${message}`)}\n`);
}

const COMMANDS: Record<string, (settings: Settings, output: Output) => Promise<number>> = {
  async check(settings, output) {
    const result = await withProgress((onProgress) => evaluateLocally(settings, onProgress));
    print(await renderResult(result, output.format, output.terminal), output);
    if (result.status === 'no-baseline') warn('warning: there is no baseline, so nothing was compared.');
    return result.status === 'fail' ? EXIT.fail : EXIT.pass;
  },

  async record(settings, { file }) {
    if (file === undefined)
      throw new UserError('bad-setting', '`record` needs `--out FILE`, such as `--out baseline.snapshot`.');
    const { bytes, notes } = await withProgress((onProgress) => recordLocally(settings, onProgress));
    save(file, bytes);
    notes.forEach(warn);
    return EXIT.pass;
  },

  async compare(settings, output) {
    const [{ lineUp }, { lineUpDocument }] = await Promise.all([
      import('./compare.js'),
      import('../report/line-up.js'),
    ]);
    const models = await withProgress((onProgress) => lineUp(settings, onProgress));
    const { format, terminal } = output;
    print(
      format === 'json' ? toJson(models) : await renderDocument(lineUpDocument(models), format, undefined, terminal),
      output,
    );
    return EXIT.pass;
  },
};

const OF_A_VERDICT = ['baseline', 'name', 'tolerance', 'confidence', 'allowTestSetChange', 'showColumns'] as const;
const UNUSED: Record<string, (keyof Settings | 'format')[]> = {
  record: [...OF_A_VERDICT, 'format'],
  compare: [...OF_A_VERDICT, 'rules', 'sliceBy'],
};

function refuseUnused(command: string, given: object): void {
  const unused = UNUSED[command]?.find((key) => key in given);
  if (unused !== undefined)
    throw new UserError(
      'bad-setting',
      `\`${command}\` does not use \`--${flagName(unused)}\`. Leave it out, or run \`check\`.`,
    );
}

function outputOf(name = 'text', file?: string): Output {
  const formats = choice(...FORMATS);
  const format = formats.parse(name);
  if (format === undefined)
    throw new UserError('bad-setting', `\`--format\` is ${quote(name)}. It must be ${formats.expected}.`);
  const { stdout, env } = process;
  const terminal =
    file === undefined && stdout.isTTY
      ? { colour: !env.NO_COLOR && env.TERM !== 'dumb', width: Math.min(stdout.columns || 80, 120) }
      : undefined;
  return { format, file, terminal };
}

function version(): string {
  const manifest = readFileSync(path.join(import.meta.dirname, '..', '..', 'package.json'), 'utf8');
  return `${(JSON.parse(manifest) as { version: string }).version}\n`;
}

/** Returns the exit code. */
export async function runCli(args: string[]): Promise<number> {
  let rowDetails = true;
  try {
    const { command = '', settings: given, own } = parseArguments(args);
    if (own.help || own.version || command === 'help') {
      process.stdout.write(own.version ? version() : helpText());
      return EXIT.pass;
    }
    if (!Object.hasOwn(COMMANDS, command))
      throw new UserError('bad-setting', 'Start with a command: `check`, `record` or `compare`. See `f1-gate --help`.');
    refuseUnused(command, { ...given, ...own });
    const settings = parseSettings(given);
    rowDetails = settings.rowDetails;
    return await COMMANDS[command]!(settings, outputOf(own.format, own.out));
  } catch (error) {
    warn(explainError(error, rowDetails));
    return EXIT.error;
  }
}
