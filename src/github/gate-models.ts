// Judges the models of a step side by side, and records them together. An error stays with its own model.
import type { ModelReport } from '../model/result.js';
import { resultOfDecision } from '../pipeline/decision-result.js';
import { decide, type Decision } from '../pipeline/gate-run.js';
import type { Job } from '../pipeline/job.js';
import { checkPaths, droppedModels, isNeeded, skipped } from '../pipeline/needed.js';
import { recordEndings, type Ending } from '../pipeline/record-decision.js';
import { fetchBaseline } from '../pipeline/reference.js';
import { parseSettings } from '../settings/parse.js';
import type { SnapshotParts } from '../snapshot/parts.js';
import { ahead } from '../store/ahead.js';
import { baseOfChange } from '../store/find.js';
import { seenTip } from '../store/read.js';
import { explainError } from '../text/errors.js';
import { quote } from '../text/prose.js';
import { nameOf, namesAtBase, namesIn } from './config-file.js';
import { failureOf, type Outcome } from './outcome.js';
import type { RunArtifacts } from './run-artifacts.js';
import { warn } from './runner.js';
import { actionSettings, jobOf, topLevel, type Setup, type Written } from './setup.js';
import { openWorkspace, type Workspace } from './workspace.js';

type Upload = (name: string, snapshot: SnapshotParts) => void;

/** A verdict becomes a report only once it is known whether it was recorded. */
type Judged = { written: Written; ending?: Ending } & (
  { report: ModelReport } | { job: Job & { files: Workspace }; decision: Decision }
);

/** Enough of a job for the store to note that a tag failed. */
function bareEnding({ surroundings }: Setup, written: Written): Ending | undefined {
  try {
    return {
      job: { ...surroundings, inputs: actionSettings(written), settings: parseSettings({ name: written.name }) },
      decision: null,
    };
  } catch {
    return undefined;
  }
}

async function isSkipped(job: Job & { files: Workspace }, artifacts: RunArtifacts): Promise<boolean> {
  const { files, settings, inputs } = job;
  if (settings.paths.length === 0) return false;
  // To know that there are predictions can take their download. The rest need not wait for it.
  void ahead(checkPaths(job));
  if (inputs.artifact !== undefined) void ahead(fetchBaseline(job, artifacts.has(inputs.artifact)));
  return !(await files.hasPredictions(settings)) && !(await isNeeded(job));
}

async function judgeModel(setup: Setup, written: Written, upload: Upload): Promise<Judged> {
  const { artifacts } = setup;
  const name = nameOf(written);
  let rowDetails = false;
  try {
    const model = jobOf(setup, written);
    const { repository, settings, inputs } = model;
    rowDetails = settings.rowDetails;
    if (setup.isMany)
      model.warn = (message): void => {
        warn(`${quote(name)}: ${message}`);
      };
    const files = openWorkspace({ repository, artifacts, artifact: inputs.artifact, scratch: setup.scratch });
    const job = { ...model, files };
    if (await isSkipped(job, artifacts)) return { written, report: skipped(job) };
    const decision = await decide(job);
    if (inputs.upload) upload(name, decision.snapshot);
    return { written, job, decision, ending: { job, decision } };
  } catch (error) {
    return { written, report: failureOf(name, explainError(error, rowDetails)), ending: bareEnding(setup, written) };
  }
}

async function judgeDropped({ surroundings, file, given }: Setup): Promise<Judged[]> {
  const { repository, event } = surroundings;
  const written = topLevel(file, given);
  try {
    // Only a model that has a baseline can be dropped.
    if (!file.config && (await seenTip(repository, actionSettings(given).storeBranch)).commit === undefined) return [];
    const base = await baseOfChange(repository, event);
    const before = base === undefined ? [] : await namesAtBase(repository, base, file, given);
    const names = namesIn(file.config, given);
    if (before.every((name) => names.includes(name))) return [];
    const reports = await droppedModels({ ...surroundings, inputs: actionSettings(written) }, before, names);
    return reports.map((report) => ({ written, report }));
  } catch (error) {
    const message = `It could not be checked whether this change drops a model. ${explainError(error, false)}`;
    return [{ written, report: failureOf(file.path.slice(-60), message) }];
  }
}

function outcomeOf(judged: Judged, recorded: Decision | null | undefined, fault: unknown): Outcome {
  const { written } = judged;
  if ('report' in judged) {
    if (fault !== undefined) warn(explainError(fault, false));
    return { written, report: judged.report };
  }
  const { job } = judged;
  const { name, rowDetails } = job.settings;
  const decision = recorded ?? judged.decision;
  const { baseline } = decision;
  try {
    return {
      written,
      report: resultOfDecision(job, decision),
      baseline: baseline ? { ...baseline, file: job.files.fileOf(baseline.content), rowDetails } : undefined,
      rows: rowDetails ? decision.sides : undefined,
      unrecorded: fault === undefined ? undefined : `The baseline could not be recorded. ${explainError(fault, false)}`,
    };
  } catch (error) {
    return { written, report: failureOf(name, explainError(error, rowDetails)) };
  }
}

export async function gateModels(setup: Setup, upload: Upload): Promise<Outcome[]> {
  const judging = Promise.all(setup.models.map((written) => judgeModel(setup, written, upload)));
  const all = (await Promise.all([judging, judgeDropped(setup)])).flat();
  const endings = all.flatMap(({ ending }) => ending ?? []);
  const hasError = all.some((judged) => 'report' in judged && judged.report.status === 'error');
  const recordings = await recordEndings(endings, hasError);
  return all.map((judged) => {
    const recording = judged.ending && recordings[endings.indexOf(judged.ending)];
    return outcomeOf(judged, recording?.decision, recording?.fault);
  });
}
