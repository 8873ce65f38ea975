// Judges a run in CI: by its own settings, and by whatever else its place in history calls for.
import { setSideBySide, type SideBySide } from '../compare/side-by-side.js';
import type { Snapshot } from '../snapshot/snapshot.js';
import { againstLater, failedGate, failuresIn, lettingNewRulesWait, withoutBaseResult } from '../gate/history.js';
import { mainGate } from '../gate/rules.js';
import { testSetGate } from '../gate/test-set.js';
import { judge } from '../gate/verdict.js';
import type { Ruling } from '../model/ruling.js';
import type { Settings } from '../settings/parse.js';
import { nearestOnLine } from '../store/ancestry.js';
import type { Search } from '../store/lookup.js';
import { loadSnapshot } from '../store/read.js';
import { UserError } from '../text/errors.js';
import type { Candidate } from './assess.js';
import { readAlike, withColumnsOf, type BaseSettings } from './base-settings.js';
import type { Job } from './job.js';
import { keyedReference, type Reference } from './reference.js';
import { keyedFor } from './row-keys.js';

const allPass = (rulings: Ruling[]): boolean => rulings.every(({ passed }) => passed);

function beside({ run, totals }: Candidate, baseline: Snapshot | null, settings: Settings): SideBySide {
  return setSideBySide(run, totals, baseline, settings);
}

export function judgeAgainst(
  candidate: Candidate,
  reference: Reference,
  settings: Settings,
): { sides: SideBySide; gates: Ruling[] } {
  const sides = beside(candidate, reference.baseline?.content ?? null, settings);
  const { gates } = judge(sides, settings);
  if (reference.lookup.origin.how === 'missing') return { sides, gates: withoutBaseResult(gates) };
  const holdsMain = allPass(gates.filter(({ kind }) => kind === 'main'));
  const later =
    reference.later && holdsMain
      ? againstLater(mainGate(beside(candidate, reference.later.content, settings), settings))
      : [];
  const doubts = reference.doubt ? [failedGate('settings', [{ reason: reference.doubt }])] : [];
  return { sides, gates: [...gates, ...later, ...doubts] };
}

/** `before` are the settings of the baseline. */
export function withNewRulesWaiting(gates: Ruling[], before: Settings, today: Settings): Ruling[] {
  const isNewMetric = before.metric !== today.metric || before.positiveClass !== today.positiveClass;
  return lettingNewRulesWait(gates, ({ kind, rule }) =>
    kind === 'main'
      ? isNewMetric
      : before.positiveClass !== today.positiveClass || !before.rules.some(({ text }) => text === rule),
  );
}

async function readAsBefore(
  { files, settings: today }: Job,
  settings: Settings,
  signal: AbortSignal,
): Promise<Candidate> {
  try {
    return await files.candidate(settings, signal);
  } catch (error) {
    // A column or a truth file may have been renamed along with its setting.
    if (!(error instanceof UserError) || !['unclear-columns', 'no-file'].includes(error.code)) throw error;
    return files.candidate({ ...withColumnsOf(today, settings), truthFile: today.truthFile }, signal);
  }
}

/** The gate `settings`, for a change that passes by its own. `find` gives the baseline that the base's settings choose. */
export async function judgeByBase(
  job: Job,
  candidate: Candidate,
  { settings }: BaseSettings,
  find: () => Promise<Reference>,
  signal: AbortSignal,
  testSetFailed: boolean,
): Promise<Ruling[]> {
  try {
    const asBefore = readAlike(settings, job.settings) ? candidate : await readAsBefore(job, settings, signal);
    const reference = await keyedReference(asBefore.run, await find(), settings);
    const failures = failuresIn(
      judgeAgainst(asBefore, reference, settings).gates.filter(({ kind }) => !testSetFailed || kind !== 'test-set'),
    );
    return failures.length > 0 ? [failedGate('settings', failures)] : [];
  } catch (error) {
    if (!(error instanceof UserError) || error.code === 'github') throw error;
    return [failedGate('settings', [{ reason: 'base-settings-unusable' }])];
  }
}

/** A release may hold every change to the test set that the default branch has recorded since the last one. */
export async function withRecordedTestSet(
  gates: Ruling[],
  candidate: Candidate,
  { repository, event, store }: Search,
  settings: Settings,
): Promise<Ruling[]> {
  if (allPass(gates.filter(({ kind }) => kind === 'test-set'))) return gates;
  const entries = store.index.entries.filter(({ ref }) => ref === event.defaultRef);
  const nearest = await nearestOnLine(repository, entries, event.commit.sha, event.defaultRef);
  if (!nearest) return gates;
  const { content } = await keyedFor(candidate.run, await loadSnapshot(repository, nearest.entry), settings);
  const recorded = testSetGate(beside(candidate, content, settings), settings);
  return allPass(recorded) ? gates.flatMap((gate) => (gate.kind === 'test-set' ? recorded : gate)) : gates;
}
