// The action from start to end. It reports first and fails last.
import { rmSync } from 'node:fs';
import { keysFor } from '../settings/config.js';
import { parseTable, type ActionSettings } from '../settings/parse.js';
import { ACTION_SETTINGS, SETTINGS } from '../settings/table.js';
import { explainError } from '../text/errors.js';
import { connect } from './api.js';
import { keepComment } from './comment.js';
import { commentName } from './comment-name.js';
import { finishedRun, pullEvent, runUrl } from './event.js';
import { gateModels } from './gate-models.js';
import { conclude, failureOf, lenient, type Outcome } from './outcome.js';
import { plan } from './plan.js';
import { publish } from './publish.js';
import { inputsFor, setOutputs, temporaryFolder } from './runner.js';
import { actionSettings, setUp, type Written } from './setup.js';
import { uploadSnapshot } from './snapshot-artifact.js';
import { startUploader } from './uploads.js';

/** Parsed apart from the rest, so that a mistake in any other setting still reaches the comment. */
const COMMENT_SETTINGS = {
  name: SETTINGS.name,
  config: ACTION_SETTINGS.config,
  command: ACTION_SETTINGS.command,
  token: ACTION_SETTINGS.token,
  comment: ACTION_SETTINGS.comment,
};

interface Reporter {
  name: string;
  report: (outcomes: Outcome[], isMany: boolean) => Promise<void>;
}

function reporterFor(given: Written): Reporter {
  const { name, config, command, token } = parseTable(COMMENT_SETTINGS, keysFor(COMMENT_SETTINGS, given));
  const api = connect(token);
  const comment = commentName(given.name, config);
  // A step that only plans or re-runs has no verdict, and must not replace the gate's.
  const pull = command === 'gate' ? pullEvent() : undefined;
  return {
    name,
    async report(outcomes, isMany) {
      const document = publish(outcomes, isMany, comment);
      const models = outcomes.map(({ written, report }) => ({
        mode: lenient(written, 'comment'),
        status: report.status,
      }));
      const url = pull && (await keepComment(api, { pull, name: comment, document, runUrl: runUrl(), models }));
      setOutputs({ 'comment-url': url });
      conclude(outcomes);
    },
  };
}

async function gate(given: Written, inputs: ActionSettings, reporter: Reporter, scratch: string): Promise<void> {
  // It loads while the config file is fetched.
  const uploader = inputs.upload ? startUploader() : undefined;
  const uploads: Promise<unknown>[] = [];
  try {
    const setup = await setUp(connect(inputs.token), given, inputs.config, scratch);
    const { attempt } = setup.surroundings.event.run;
    const outcomes = await gateModels(setup, (name, snapshot) => {
      if (uploader) uploads.push(uploadSnapshot(uploader, name, attempt, snapshot, scratch));
    });
    await reporter.report(outcomes, setup.isMany);
  } finally {
    await Promise.all(uploads);
    await uploader?.close();
  }
}

async function runCommand(given: Written, reporter: Reporter, scratch: string): Promise<void> {
  const inputs = actionSettings(given);
  const api = connect(inputs.token);
  const finished = finishedRun();
  if (inputs.command === 'rerun') return (await import('./rerun.js')).rerunAfterLabel(api, given, inputs);
  if (inputs.command === 'plan') return plan(await setUp(api, given, inputs.config, scratch));
  if (finished) return (await import('./poster.js')).postReports(api, finished, inputs, scratch);
  return gate(given, inputs, reporter, scratch);
}

export async function runStep(): Promise<void> {
  const scratch = temporaryFolder();
  const given = inputsFor({ ...SETTINGS, ...ACTION_SETTINGS });
  let reporter: Reporter | undefined;
  try {
    reporter = reporterFor(given);
    await runCommand(given, reporter, scratch);
  } catch (error) {
    const name = reporter?.name ?? SETTINGS.name.default!;
    const outcomes = [{ written: given, report: failureOf(name, explainError(error, false)) }];
    if (reporter) await reporter.report(outcomes, false);
    else {
      publish(outcomes, false, name);
      conclude(outcomes);
    }
  } finally {
    // On Windows, a thread that is still stopping can hold a file for a moment.
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  }
}
