// The action from start to end. It reports first and fails last.
import { rmSync } from 'node:fs';
import { keysFor } from '../settings/config.js';
import { parseTable, type ActionSettings } from '../settings/parse.js';
import { ACTION_SETTINGS, SETTINGS } from '../settings/table.js';
import { explainError } from '../text/errors.js';
import { connect } from './api.js';
import { keepComment } from './comment.js';
import { commentName } from './comment-name.js';
import { finishedRun, pullEvent, runAttempt, runUrl } from './event.js';
import { gateModels } from './gate-models.js';
import { livePull, type LivePull } from './live-pull.js';
import { conclude, failureOf, lenient, type Outcome } from './outcome.js';
import { plan } from './plan.js';
import { publish } from './publish.js';
import { inputsFor, isEnterpriseServer, setOutputs, temporaryFolder } from './runner.js';
import { actionSettings, setUp, type Written } from './setup.js';
import { uploadSnapshot } from './snapshot-artifact.js';
import { startUploads, type RunUploads } from './uploads.js';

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
  uploads: RunUploads | undefined;
  live: LivePull | undefined;
  report: (outcomes: Outcome[], isMany: boolean) => Promise<void>;
}

function reporterFor(given: Written, scratch: string): Reporter {
  const { name, config, command, token } = parseTable(COMMENT_SETTINGS, keysFor(COMMENT_SETTINGS, given));
  const api = connect(token);
  const comment = commentName(given.name, config);
  // A step that only plans or re-runs has no verdict, and must not replace the gate's.
  const pull = command === 'gate' ? pullEvent() : undefined;
  const live = pull && livePull(api, pull.number);
  const mayUpload = command === 'gate' && !finishedRun() && !isEnterpriseServer() && lenient(given, 'upload');
  // It loads while the config file is fetched.
  const uploads = mayUpload ? startUploads(runAttempt(), scratch) : undefined;
  return {
    name,
    uploads,
    live,
    async report(outcomes, isMany) {
      const isWanted = outcomes.some(({ written }) => lenient(written, 'upload'));
      const models = outcomes.map(({ written, report }) => ({
        mode: lenient(written, 'comment'),
        status: report.status,
      }));
      // It is under way while the page is uploaded.
      if (models.some(({ mode }) => mode !== 'never')) live?.look();
      const { document, pageUrl } = await publish(outcomes, isMany, comment, isWanted ? uploads : undefined);
      const url =
        pull && (await keepComment(api, { pull, name: comment, document, runUrl: runUrl(), pageUrl, models }, live));
      setOutputs({ 'comment-url': url });
      conclude(outcomes);
    },
  };
}

async function gate(given: Written, inputs: ActionSettings, reporter: Reporter, scratch: string): Promise<void> {
  const { uploads, live } = reporter;
  const setup = await setUp(connect(inputs.token), given, inputs.config, scratch, live);
  const outcomes = await gateModels(setup, (name, snapshot) => {
    if (uploads) void uploadSnapshot(uploads, name, snapshot);
  });
  await reporter.report(outcomes, setup.isMany);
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
    reporter = reporterFor(given, scratch);
    await runCommand(given, reporter, scratch);
  } catch (error) {
    const name = reporter?.name ?? SETTINGS.name.default!;
    const outcomes = [{ written: given, report: failureOf(name, explainError(error, false)) }];
    if (reporter) await reporter.report(outcomes, false);
    else {
      await publish(outcomes, false, name, undefined);
      conclude(outcomes);
    }
  } finally {
    await reporter?.uploads?.close();
    // On Windows, a thread that is still stopping can hold a file for a moment.
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  }
}
