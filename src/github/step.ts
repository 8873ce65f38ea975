// The action from start to end. It reports first and fails last.
import { rmSync } from 'node:fs';
import { decide, recordDecision, recordError, resultOfDecision } from '../pipeline/gate-run.js';
import type { Job } from '../pipeline/job.js';
import { joinParts } from '../snapshot/parts.js';
import { explainError } from '../text/errors.js';
import type { Document } from '../report/document.js';
import { inline } from '../report/markdown.js';
import { parseSettings, parseTable } from '../settings/parse.js';
import { ACTION_SETTINGS, SETTINGS } from '../settings/table.js';
import { connect } from './api.js';
import { restCi } from './ci.js';
import { keepComment } from './comment.js';
import { deletesRef, finishedRun, pullEvent, readEvent, runUrl } from './event.js';
import { logStatus } from './gate-jobs.js';
import { publishFailure, publishResult } from './publish.js';
import { restRepository } from './repository.js';
import { failStep, inputsFor, isEnterpriseServer, setOutputs, temporaryFolder, warn, writeSummary } from './runner.js';
import { uploadSnapshot } from './snapshot-artifact.js';
import { startUploader, type Uploader } from './uploads.js';
import { openWorkspace, type Workspace } from './workspace.js';

/** Parsed apart from the rest, so that a mistake in any other setting still reaches the comment. */
const COMMENT_SETTINGS = {
  name: SETTINGS.name,
  command: ACTION_SETTINGS.command,
  token: ACTION_SETTINGS.token,
  comment: ACTION_SETTINGS.comment,
};

interface Reporter {
  name: string;
  comment: (document: Document, status: string) => Promise<void>;
}

function reporterFromInputs(): Reporter {
  const { name, command, token, comment: mode } = parseTable(COMMENT_SETTINGS, inputsFor(COMMENT_SETTINGS));
  const api = connect(token);
  // A step that only re-runs has no verdict, and must not replace the gate's.
  const pull = command === 'gate' ? pullEvent() : undefined;
  return {
    name,
    async comment(document, status) {
      setOutputs({
        'comment-url': pull && (await keepComment(api, { pull, name, document, runUrl: runUrl(), mode, status })),
      });
    },
  };
}

async function gate(
  job: Job & { files: Workspace },
  reporter: Reporter,
  upload: (snapshot: Uint8Array) => void,
): Promise<void> {
  let decision = await decide(job);
  upload(joinParts(decision.snapshot));
  let unrecorded: string | undefined;
  try {
    decision = await recordDecision(job, decision);
  } catch (error) {
    unrecorded = `The baseline could not be recorded. ${explainError(error, false)}`;
  }
  const result = resultOfDecision(job, decision);
  const { status, gates, origin } = result;
  const baseline = decision.baseline && { ...decision.baseline, file: job.files.fileOf(decision.baseline.content) };
  await reporter.comment(publishResult(result, baseline, job.settings.rowDetails), status);
  logStatus(status);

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

export async function runStep(): Promise<void> {
  const scratch = temporaryFolder();
  let reporter: Reporter | undefined;
  let job: (Job & { files: Workspace }) | undefined;
  let uploader: Uploader | undefined;
  let uploading: Promise<unknown> | undefined;
  try {
    reporter = reporterFromInputs();
    const inputs = parseTable(ACTION_SETTINGS, inputsFor(ACTION_SETTINGS));
    const api = connect(inputs.token);
    if (inputs.command === 'rerun') {
      await (await import('./rerun.js')).rerunAfterLabel(api, inputs);
      return;
    }
    const finished = finishedRun();
    if (finished) {
      await (await import('./poster.js')).postReports(api, finished, inputs, scratch);
      return;
    }
    inputs.upload &&= !isEnterpriseServer();
    if (inputs.upload) uploader = startUploader();
    const event = await readEvent(api);
    const settings = parseSettings(inputsFor(SETTINGS), !event.isPrivate);
    if (deletesRef()) inputs.record = false;
    const repository = restRepository(api);
    const files = openWorkspace({ api, repository, runId: event.run.id, artifact: inputs.artifact, scratch });
    job = { repository, ci: restCi(api, scratch), files, event, settings, inputs, warn };
    await gate(job, reporter, (snapshot) => {
      uploading = uploader && uploadSnapshot(uploader, settings.name, event.run.attempt, snapshot, scratch);
    });
  } catch (error) {
    const message = explainError(error, job?.settings.rowDetails ?? false);
    failStep(message);
    const document = publishFailure(reporter?.name ?? SETTINGS.name.default!, message);
    await reporter?.comment(document, 'error');
    if (job)
      await recordError(job).catch((cause: unknown) => {
        warn(explainError(cause, false));
      });
  } finally {
    await uploading;
    await uploader?.close();
    // On Windows, a thread that is still stopping can hold a file for a moment.
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  }
}
