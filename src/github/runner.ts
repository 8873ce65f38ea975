// Inputs, outputs, the log and the job summary.
import { appendFileSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import * as core from '@actions/core';
import { logSafe } from '../text/prose.js';
import { flagName, type OUTPUTS, type Setting } from '../settings/table.js';

/** A summary over 1 MiB is dropped whole, and a character can take three bytes. */
export const SUMMARY_LIMIT = 340_000;

export function inputsFor(table: Record<string, Setting>): Record<string, string | string[]> {
  const read = (key: string, { shape }: Setting): string | string[] =>
    shape === 'list' ? core.getMultilineInput(flagName(key)) : core.getInput(flagName(key));
  return Object.fromEntries(Object.entries(table).map(([key, setting]) => [key, read(key, setting)]));
}

export function setOutputs(outputs: Partial<Record<keyof typeof OUTPUTS, string | number>>): void {
  for (const [name, value] of Object.entries<string | number | undefined>(outputs)) core.setOutput(name, value ?? '');
}

export function log(text: string): void {
  core.info(logSafe(text));
}

export function warn(message: string): void {
  core.warning(logSafe(message));
}

export function failStep(message: string): void {
  core.setFailed(logSafe(message));
}

export function writeSummary(markdown: string): void {
  const file = process.env.GITHUB_STEP_SUMMARY;
  if (file) appendFileSync(file, `${markdown}\n`);
}

/** Enterprise Server has no artifacts that can be written or read during a run. */
export function isEnterpriseServer(): boolean {
  const { hostname } = new URL(process.env.GITHUB_SERVER_URL ?? 'https://github.com');
  return !/^github\.com$|\.(ghe\.com|localhost)$/.test(hostname);
}

/** Outside the workspace, and emptied by the runner when the job ends. */
export function temporaryFolder(): string {
  return mkdtempSync(path.join(process.env.RUNNER_TEMP ?? tmpdir(), 'f1-gate-'));
}
