import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { explainError, messageOf, UserError } from '../text/errors.js';
import { logSafe, quote } from '../text/prose.js';
import { recordLocally } from '../pipeline/record.js';
import { FORMATS, renderDocument, renderResult, toJson, type Format } from '../report/render.js';
import type { Terminal } from '../report/text.js';
import { keysFor } from '../settings/config.js';
import { parseSettings, type Settings } from '../settings/parse.js';
import { SETTINGS } from '../settings/table.js';
import { choice } from '../settings/values.js';
import { parseArguments } from './arguments.js';
import { check } from './check.js';
import { helpText } from './help.js';
import { withProgress } from './progress.js';
import { requestOf, showsRows, type Request } from './request.js';

export const EXIT = { pass: 0, fail: 1, error: 2 };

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

function settingsOf({ models }: Request): Settings {
  return parseSettings(keysFor(SETTINGS, models[0]!));
}

const COMMANDS: Record<string, (request: Request, output: Output) => Promise<number>> = {
  async check(request, output) {
    const report = await check(request);
    print(await renderResult(report, output.format, output.terminal), output);
    for (const model of 'results' in report ? report.results : [report]) {
      const whose = request.isMany ? `${quote(model.name)}: ` : '';
      if (model.status === 'error') warn(whose + model.message);
      if (model.status === 'no-baseline') warn(`${whose}warning: there is no baseline, so nothing was compared.`);
    }
    return report.status === 'error' || report.status === 'fail' ? EXIT[report.status] : EXIT.pass;
  },

  async record(request, { file }) {
    const settings = settingsOf(request);
    if (file === undefined)
      throw new UserError('bad-setting', '`record` needs `--out FILE`, such as `--out baseline.snapshot`.');
    const { bytes, notes } = await withProgress((onProgress) => recordLocally(settings, onProgress));
    save(file, bytes);
    notes.forEach(warn);
    return EXIT.pass;
  },

  async compare(request, output) {
    const settings = settingsOf(request);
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
    const parsed = parseArguments(args);
    const { command = '', own } = parsed;
    if (own.help || own.version || command === 'help') {
      process.stdout.write(own.version ? version() : helpText());
      return EXIT.pass;
    }
    if (!Object.hasOwn(COMMANDS, command))
      throw new UserError('bad-setting', 'Start with a command: `check`, `record` or `compare`. See `f1-gate --help`.');
    const request = await requestOf(command, parsed);
    rowDetails = request.models.every(showsRows);
    return await COMMANDS[command]!(request, outputOf(own.format, own.out));
  } catch (error) {
    warn(explainError(error, rowDetails));
    return EXIT.error;
  }
}
