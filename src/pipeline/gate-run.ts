// One run in CI, up to its verdict: read, find the baseline, judge, and ask whether a failure was accepted.
import type { SideBySide } from '../compare/side-by-side.js';
import { slideOf } from '../gate/drift.js';
import { hasFailed, verdictOn, type Verdict } from '../gate/verdict.js';
import type { BaselineOrigin } from '../model/result.js';
import type { Ruling } from '../model/ruling.js';
import { originSentence } from '../report/origin.js';
import { settingsFrom, type Settings } from '../settings/parse.js';
import { encodeSnapshot, type StoredSnapshot } from '../snapshot/encode.js';
import { snapshotOf } from '../snapshot/snapshot.js';
import { fingerprintOf } from '../store/base-result.js';
import type { Entry } from '../store/entries.js';
import { targetedRef } from '../store/find.js';
import type { Search } from '../store/lookup.js';
import { pullsOfPush, type PushedPulls } from '../store/pulls.js';
import { openStore } from '../store/read.js';
import { UserError } from '../text/errors.js';
import { orWarn, outcomeOf, type Outcome } from './accept.js';
import type { Candidate } from './assess.js';
import { changeOf, jobTexts, once, type BaseSettings, type Change } from './base-settings.js';
import { fileReference } from './file-reference.js';
import type { Job } from './job.js';
import { judgeAgainst, judgeByBase, withNewRulesWaiting, withRecordedTestSet } from './judge-change.js';
import { checkPaths } from './needed.js';
import { keyedReference, storedReference, textsOf, type Reference } from './reference.js';
import { together } from './together.js';

export interface Decision extends Verdict, Outcome, Pick<Reference, 'baseline' | 'notes'> {
  candidate: Candidate;
  sides: SideBySide;
  basis: BaselineOrigin;
  baseSettings: BaseSettings | 'same' | 'unknown';
  /** Looked up only for a push that failed. */
  pulls: PushedPulls | null;
  /** What the store held, if it was opened. */
  entries: Entry[];
  snapshot: StoredSnapshot;
  recorded: boolean;
}

/** The ways to a baseline. Each is followed at most once, and only if it is needed. */
interface Sources {
  search: () => Promise<Search>;
  change: Change;
  find: (settings: Settings, baselineRef: string | undefined) => Promise<Reference>;
  entries: () => Entry[];
}

async function sourcesOf(job: Job, signal: AbortSignal): Promise<Sources> {
  const { repository, inputs } = job;
  let opened: Search | undefined;
  const search = once(
    async () => (opened = { ...job, store: await openStore(repository, inputs.storeBranch, job.settings.name) }),
  );
  const stored = once(async () => storedReference(await search(), undefined, inputs.waitMinutes, signal));
  const change = await changeOf(job, stored);
  const find: Sources['find'] = async (settings, baselineRef) => {
    if (settings.baseline !== undefined)
      return fileReference({ job, change, search, stored, signal }, settings, baselineRef);
    return baselineRef === undefined ? stored() : storedReference(await search(), baselineRef, 0, signal);
  };
  return { search, change, find, entries: () => opened?.store.index.entries ?? [] };
}

async function withHistory(
  job: Job,
  candidate: Candidate,
  reference: Reference,
  own: Ruling[],
  sources: Sources,
  signal: AbortSignal,
): Promise<Ruling[]> {
  const { settings, event } = job;
  if (event.trigger.kind === 'release' && reference.baseline?.bytes) {
    const texts = textsOf(reference);
    const before = texts && settingsFrom(texts, settings);
    const gates = before
      ? withNewRulesWaiting(
          own,
          { ...before, metric: settings.metric, positiveClass: settings.positiveClass },
          settings,
        )
      : own;
    return withRecordedTestSet(gates, candidate, await sources.search(), settings);
  }
  const before = await sources.change.baseSettings();
  if (typeof before === 'string') return own;
  const gates = withNewRulesWaiting(own, before.settings, settings);
  // The label for the test set alone must not let a lowered bar through as well.
  if (gates.some(({ passed, kind }) => !passed && kind !== 'test-set')) return gates;
  const byBase = await judgeByBase(
    job,
    candidate,
    before,
    () => sources.find(before.settings, before.baselineRef),
    signal,
    hasFailed({ gates }, 'test-set'),
  );
  return [...gates, ...byBase];
}

function snapshotFor(
  job: Job,
  { run, totals }: Candidate,
  sides: SideBySide,
  verdict: Verdict,
  reference: Reference,
  base: string | undefined,
): StoredSnapshot {
  const { event, settings } = job;
  // A drop that was accepted or merged is the new normal.
  const startsAfresh = hasFailed(verdict, 'main') || hasFailed(verdict, 'drift');
  const context = {
    workflow: event.workflow,
    base: base ?? null,
    baseRef: base === undefined ? null : targetedRef(event),
    baseFingerprint: fingerprintOf(reference.lookup),
    failed: verdict.status === 'fail',
    slide: startsAfresh ? 0 : (slideOf(sides, settings)?.after ?? 0),
  };
  return encodeSnapshot({ ...snapshotOf(run, totals), settings: jobTexts(job), context }, settings.rowDetails);
}

async function decideWith(job: Job, sources: Sources, signal: AbortSignal): Promise<Decision> {
  const { settings, inputs, event } = job;
  const [, [candidate, found]] = await together(
    () => checkPaths(job),
    () =>
      together(
        () => job.files.candidate(settings, signal),
        () => sources.find(settings, inputs.baselineRef),
      ),
  );
  const reference = await keyedReference(candidate.run, found, settings);
  const { lookup, baseline, notes } = reference;
  if (inputs.requireBaseline && lookup.origin.how === 'none')
    throw new UserError('no-baseline', `\`require-baseline\` is set. ${originSentence(lookup.origin, settings.name)}.`);

  const { sides, gates: own } = judgeAgainst(candidate, reference, settings);
  const judged = verdictOn(await withHistory(job, candidate, reference, own, sources, signal), baseline !== null);
  const isRed = judged.status === 'fail';
  const pulls =
    isRed && event.trigger.kind === 'push' ? await orWarn(job, pullsOfPush(job, lookup.origin.commit), null) : null;
  const outcome = isRed ? await outcomeOf(job, judged.gates, lookup, pulls) : { acceptance: null, remedies: [] };
  const verdict: Verdict = outcome.acceptance ? { ...judged, status: 'accepted' } : judged;
  return {
    ...verdict,
    ...outcome,
    candidate,
    sides,
    baseline,
    notes,
    basis: lookup.origin,
    baseSettings: await sources.change.baseSettings(),
    pulls,
    entries: sources.entries(),
    snapshot: snapshotFor(job, candidate, sides, verdict, reference, sources.change.base),
    recorded: false,
  };
}

export async function decide(job: Job): Promise<Decision> {
  // Ends any wait, and any thread, that an error leaves behind.
  const controller = new AbortController();
  try {
    return await decideWith(job, await sourcesOf(job, controller.signal), controller.signal);
  } finally {
    controller.abort();
  }
}
