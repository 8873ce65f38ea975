// Which result stands for the commit that a change was built on. Pure: docs/baselines.md says the same in words.
import type { BaselineOrigin } from '../model/result.js';
import type { WorkflowRun } from './ci.js';

export interface CommitFacts<Result> {
  /** Its snapshot in the store, or the one that its run uploaded. */
  result?: Result;
  /** The runs that could have given it one. */
  runs: WorkflowRun[];
  /** Its only result is a pull request's, merged onto a model that the stack does not hold. */
  isBehind?: boolean;
  /** With `paths`: whether it holds the same files as the base. Known if it has a result, or a run that has not succeeded. */
  isSame?: boolean;
}

export interface Facts<Result> {
  /** The base and its first parents, as far as the first with a result. */
  line: CommitFacts<Result>[];
  /** The commits that came after the base on the targeted branch, oldest first. */
  later: CommitFacts<Result>[];
  hasPaths: boolean;
  canSeeRuns: boolean;
  /** Pushes to the targeted branch give results, so a commit without a run is one that the workflow passed over. */
  pushesGiveResults: boolean;
  /** The default or the targeted branch has recorded this model. */
  isRecorded: boolean;
  mayWait: boolean;
}

export type Choice<Result> =
  | { kind: 'wait' | 'none' }
  | { kind: 'use'; result: Result }
  | { kind: 'between'; result: Result; later: Result; run: WorkflowRun }
  /** `result` is the nearest, to be shown. */
  | { kind: 'missing'; result: Result | undefined; cause: BaselineOrigin['cause']; run?: WorkflowRun };

const isRunning = ({ state }: WorkflowRun): boolean => state === 'running';

export function chooseBaseline<Result>(facts: Facts<Result>): Choice<Result> {
  const { line, later, mayWait, hasPaths } = facts;
  const nearest = line.at(-1)?.result;
  const gap = line.filter(({ result }) => result === undefined);
  if (nearest !== undefined && (gap.length === 0 || line.at(-1)!.isSame)) return { kind: 'use', result: nearest };
  const missing = (cause: BaselineOrigin['cause'], run?: WorkflowRun): Choice<Result> => ({
    kind: 'missing',
    result: nearest,
    cause,
    run,
  });
  if (line[0]?.isBehind) return missing('stack-behind', line[0].runs[0]);

  // With `paths`, the run of any commit with the base's files will do. Without, commits that the workflow passed over
  // are taken to hold the model of the one before, so the newest other one decides.
  const unfinished = gap
    .filter(({ isSame }) => isSame !== false)
    .map(({ runs }) => runs.filter(({ state }) => state !== 'succeeded'));
  const open = hasPaths ? unfinished.flat() : (unfinished.find(({ length }) => length > 0) ?? []);
  const running = open.find(isRunning);
  if (running && mayWait) return { kind: 'wait' };
  if (nearest === undefined && !facts.isRecorded) return { kind: 'none' };
  if (!facts.canSeeRuns) return missing('cannot-look');
  if (running) return missing('still-running', running);

  const [ended] = open;
  if (!ended) {
    if (nearest !== undefined && facts.pushesGiveResults)
      return hasPaths ? missing('passed-over') : { kind: 'use', result: nearest };
    const run = line[0]?.runs[0];
    return missing(run ? 'no-upload' : 'no-run', run);
  }
  const next = later.find(({ result }) => result !== undefined)?.result;
  if (nearest !== undefined && next !== undefined) return { kind: 'between', result: nearest, later: next, run: ended };
  const mayGetOne = nearest !== undefined && later.some(({ runs }) => runs.some(isRunning));
  return mayGetOne && mayWait ? { kind: 'wait' } : missing('ended', ended);
}
