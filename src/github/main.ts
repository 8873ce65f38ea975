// The action from start to end. It reports first and fails last.
import { rmSync } from 'node:fs';
import { explainError } from '../text/errors.js';
import type { Document } from '../report/document.js';
import { inline } from '../report/markdown.js';
import { parseSettings, parseTable, requirePositiveClass } from '../settings/parse.js';
import { ACTION_SETTINGS, SETTINGS } from '../settings/table.js';
import { connect } from './api.js';
import { keepComment } from './comment.js';
import { finishedRun, pullEvent, readEvent, runUrl } from './event.js';
import { judgeRun, noteTagOutcome, recordRun } from './gate-run.js';
import type { Job } from './job.js';
import { publishFailure, publishResult } from './publish.js';
import { restRepository } from './repository.js';
import { failStep, inputsFor, setOutputs, temporaryFolder, warn, writeSummary } from './runner.js';

/** Parsed apart from the rest, so that a mistake in any other setting still reaches the comment. */
const COMMENT_SETTINGS = { name: SETTINGS.name, token: ACTION_SETTINGS.token, comment: ACTION_SETTINGS.comment };

interface Reporter {
  name: string;
  comment: (document: Document, status: string) => Promise<void>;
}

function reporterFromInputs(): Reporter {
  const { name, token, comment: mode } = parseTable(COMMENT_SETTINGS, inputsFor(COMMENT_SETTINGS));
  const api = connect(token);
  const pull = pullEvent();
  return {
    name,
    async comment(document, status) {
      setOutputs({
        'comment-url': pull && (await keepComment(api, { pull, name, document, runUrl: runUrl(), mode, status })),
      });
    },
  };
}

async function gate(job: Job, reporter: Reporter): Promise<void> {
  const judged = await judgeRun(job);
  let unrecorded: string | undefined;
  try {
    judged.result = await recordRun(job, judged);
  } catch (error) {
    unrecorded = `The baseline could not be recorded. ${explainError(error, false)}`;
  }
  const { status, gates, origin } = judged.result;
  await reporter.comment(publishResult(judged, job.settings.rowDetails), status);

  const failures = gates
    .filter(({ passed }) => !passed)
    .map(({ message }) => message)
    .join(' ');
  if (status === 'no-baseline') warn(`Nothing was compared. ${origin}.`);
  if (status === 'fail') (job.inputs.failOnRegression ? failStep : warn)(failures);
  if (status === 'accepted') warn(`Accepted: ${failures}`);
  if (unrecorded === undefined) return;
  writeSummary(`### ❌ ${inline(unrecorded)}`);
  setOutputs({ status: 'error' });
  failStep(unrecorded);
}

export async function runAction(): Promise<void> {
  const scratch = temporaryFolder();
  let reporter: Reporter | undefined;
  let job: Job | undefined;
  try {
    reporter = reporterFromInputs();
    const inputs = parseTable(ACTION_SETTINGS, inputsFor(ACTION_SETTINGS));
    const api = connect(inputs.token);
    const finished = finishedRun();
    if (finished) {
      await (await import('./poster.js')).postReports(api, finished, inputs, scratch);
      return;
    }
    const event = await readEvent(api);
    const settings = parseSettings(inputsFor(SETTINGS), !event.isPrivate);
    requirePositiveClass(settings);
    job = { api, repository: restRepository(api), event, settings, inputs, scratch };
    await gate(job, reporter);
  } catch (error) {
    const message = explainError(error, job?.settings.rowDetails ?? false);
    failStep(message);
    const document = publishFailure(reporter?.name ?? SETTINGS.name.default!, message);
    await reporter?.comment(document, 'error');
    if (job)
      await noteTagOutcome(job, true).catch((cause: unknown) => {
        warn(explainError(cause, false));
      });
  } finally {
    // On Windows, a thread that is still stopping can hold a file for a moment.
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  }
}
