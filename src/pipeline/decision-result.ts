// A decision in CI → the result that reports show.
import { hasFailed } from '../gate/verdict.js';
import type { Result } from '../model/result.js';
import { acceptanceSentence, droppedSince } from '../report/acceptance.js';
import { originSentence } from '../report/origin.js';
import { isOnBranch, trendOf, type Entry } from '../store/entries.js';
import { isTestMerge } from '../store/find.js';
import { resultOf } from './assess.js';
import type { Decision } from './gate-run.js';
import type { Job } from './job.js';

function dateOf({ entries, basis }: Decision): number {
  return Date.parse(entries.find(({ commit }) => commit === basis.commit)?.date ?? '');
}

function historyOf({ event, settings }: Job, decision: Decision): Result['history'] {
  const { sides, entries } = decision;
  const until = dateOf(decision);
  const past = entries.filter(({ commit, date }) => commit !== event.commit.sha && Date.parse(date) <= until);
  const positiveClass = sides.positive === null ? null : sides.labels[sides.positive]!;
  return trendOf(past, event.defaultRef, { metric: settings.metric, positiveClass });
}

function sameAs({ event }: Job, decision: Decision): string | undefined {
  const { entries, snapshot, baseline } = decision;
  if (!baseline?.bytes || baseline.content.fingerprint === snapshot.fingerprint) return undefined;
  const isOlder = ({ commit, date }: Entry): boolean =>
    commit !== event.commit.sha && Date.parse(date) < dateOf(decision);
  return entries.findLast((entry) => isOnBranch(entry) && entry.fingerprint === snapshot.fingerprint && isOlder(entry))
    ?.commit;
}

/** For a release that fell: where on the default branch that happened. */
function dropsBehind({ event }: Job, decision: Decision): string[] {
  if (event.trigger.kind !== 'release' || !(hasFailed(decision, 'main') || hasFailed(decision, 'drop'))) return [];
  const [from, to] = [dateOf(decision), Date.parse(event.commit.date)];
  const drops = decision.entries.filter(
    ({ ref, date }) => ref === event.defaultRef && Date.parse(date) > from && Date.parse(date) <= to,
  );
  return droppedSince(drops.flatMap(({ commit, drop }) => (drop ? [{ commit, ...drop }] : [])));
}

export function resultOfDecision(job: Job, decision: Decision): Result {
  const { event, settings } = job;
  const { candidate, sides, basis, baseSettings, remedies, recorded } = decision;
  const caveats: string[] = [];
  if (event.trigger.kind === 'pull-request' && !isTestMerge(event))
    caveats.push('This commit is not a test merge, so the base named in the event was used, which can be stale.');
  if (baseSettings === 'unknown' && decision.baseline)
    caveats.push(
      "This change edits the workflows or the config file, and its base's settings are unknown, so it was judged only by its own.",
    );
  const origin = originSentence(basis, settings.name) + (recorded ? '; this run is recorded' : '');
  const acceptance = acceptanceSentence(decision.acceptance, remedies, event.trigger.kind, basis);
  return {
    ...resultOf(
      candidate,
      sides,
      decision,
      {
        content: decision.baseline?.content ?? null,
        origin,
        basis,
        notes: decision.notes,
        caveats,
        history: historyOf(job, decision),
        sameAs: sameAs(job, decision),
      },
      settings,
    ),
    acceptance: acceptance && [...dropsBehind(job, decision), acceptance].join(' '),
    remedies,
    changedSettings: typeof baseSettings === 'string' ? [] : baseSettings.changed,
  };
}
