// How each model's run ended, and what that means for the step.
import type { SideBySide } from '../compare/side-by-side.js';
import type { Failure, ModelReport } from '../model/result.js';
import { inline } from '../report/markdown.js';
import { isResult } from '../report/models.js';
import { parseTable, type ActionSettings } from '../settings/parse.js';
import { ACTION_SETTINGS } from '../settings/table.js';
import type { Snapshot } from '../snapshot/snapshot.js';
import { quote } from '../text/prose.js';
import { logStatus } from './gate-jobs.js';
import { failStep, setOutputs, warn, writeSummary } from './runner.js';
import type { Written } from './setup.js';

export interface UsedBaseline {
  content: Snapshot;
  /** A snapshot as it was stored. */
  bytes?: Buffer;
  file: string | undefined;
  rowDetails: boolean;
}

export interface Outcome {
  written: Written;
  report: ModelReport;
  baseline?: UsedBaseline;
  /** Both sides' rows, where they may be named. */
  rows?: SideBySide;
  /** Why the store lacks a result that it should have. */
  unrecorded?: string;
}

export function failureOf(name: string, message: string): Failure {
  return { schema: 1, status: 'error', name, message };
}

/** One setting of a model that may have a mistake in any. Where this one is wrong, it is its default. */
export function lenient<Key extends 'comment' | 'failOnRegression' | 'acceptLabel' | 'upload'>(
  written: Written,
  key: Key,
): ActionSettings[Key] {
  try {
    return parseTable(ACTION_SETTINGS, { [key]: written[key] })[key];
  } catch {
    return parseTable(ACTION_SETTINGS, {})[key];
  }
}

function failuresIn(report: ModelReport): string {
  if (!isResult(report)) return report.message;
  return report.gates
    .filter(({ passed }) => !passed)
    .map(({ message }) => message)
    .join(' ');
}

/** Annotates the run, and fails the step if any model calls for that. */
export function conclude(outcomes: Outcome[]): void {
  for (const { written, report, unrecorded } of outcomes) {
    const { status, name } = report;
    const about = outcomes.length > 1 ? `${quote(name)}: ` : '';
    // One line for each model: a label can matter to one whose status is not the worst.
    logStatus(status);
    if (report.status === 'no-baseline') warn(`${about}Nothing was compared. ${report.origin}.`);
    if (status === 'error') failStep(about + failuresIn(report));
    if (status === 'fail') (lenient(written, 'failOnRegression') ? failStep : warn)(about + failuresIn(report));
    if (status === 'accepted') warn(`${about}Accepted: ${failuresIn(report)}`);
    if (unrecorded === undefined) continue;
    writeSummary(`### ❌ ${inline(about + unrecorded)}`);
    setOutputs({ status: 'error' });
    failStep(about + unrecorded);
  }
}
