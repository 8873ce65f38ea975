// Finds the result of the commit that a pull request or queue entry was built on, and waits for it if need be.
import type { BaselineOrigin } from '../model/result.js';
import { UserError } from '../text/errors.js';
import { shortRef } from '../text/prose.js';
import { nearestOnLine } from './ancestry.js';
import { chooseBaseline, type Choice, type CommitFacts } from './choose.js';
import { entriesByCommit } from './entries.js';
import { gatherFacts, type Base } from './facts.js';
import { fromEntry, lookupOf, type CommitResult, type Lookup, type Search } from './lookup.js';
import { differ, fileSetOf, type FileSet } from './paths.js';
import { trustedWorkflows } from './runs.js';

/** Pauses grow, so that a long wait takes few requests and a short one ends soon. */
const [FIRST_PAUSE_MS, LONGEST_PAUSE_MS] = [5000, 120_000];

export function fingerprintOf({ origin, result }: Lookup): string | null {
  if (origin.how === 'none') return '';
  if (!result || origin.how === 'missing' || origin.how === 'neighbours') return null;
  // Format 1 has none, so there the stored bytes stand for it.
  return 'entry' in result ? result.entry.fingerprint || result.entry.main.checksum : result.upload.content.fingerprint;
}

/** A pull request's run tested its merge with a base that may have moved on since the stack left it. */
async function holdsSameModel(search: Search, result: CommitResult, files: FileSet | null): Promise<boolean> {
  if (!('run' in result) || result.run.event !== 'pull_request') return true;
  const { base, baseRef, baseFingerprint } = result.upload.content.context ?? {};
  const held = base && baseRef ? (await search.repository.compare(base, result.commit))?.mergeBase : undefined;
  if (held === undefined || held === result.commit) return false;
  return (
    held === base ||
    (files !== null && !(await differ(search.repository, files, held, base!))) ||
    (baseFingerprint !== null &&
      fingerprintOf(await findBaseResult(search, { commit: held, ref: baseRef! }, 0)) === baseFingerprint)
  );
}

async function checkedForStacks(
  search: Search,
  line: CommitFacts<CommitResult>[],
  files: FileSet | null,
): Promise<CommitFacts<CommitResult>[]> {
  const last = line.at(-1);
  return !last?.result || (await holdsSameModel(search, last.result, files))
    ? line
    : line.with(-1, { runs: last.runs, isBehind: true });
}

/** Only the commits that could decide are compared with the base. */
function comparedByPaths(
  { repository }: Search,
  line: CommitFacts<CommitResult>[],
  base: string,
  files: FileSet,
): Promise<CommitFacts<CommitResult>[]> {
  return Promise.all(
    line.map(async (facts) => {
      const { commit } = facts.result ?? facts.runs.find(({ state }) => state !== 'succeeded') ?? {};
      return commit === undefined ? facts : { ...facts, isSame: !(await differ(repository, files, commit, base)) };
    }),
  );
}

/** The base of the entry ahead, if that entry failed. */
function baseOfFailedEntry({ event }: Search, result: CommitResult | undefined): string | undefined {
  if (event.trigger.kind !== 'merge-queue' || !result || !('run' in result) || result.run.event !== 'merge_group')
    return undefined;
  const { context } = result.upload.content;
  return context?.failed ? (context.base ?? undefined) : undefined;
}

/** What the base's own pull request targets. The default branch is taken for it where the token may not look. */
async function refBelow({ ci, event }: Search, base: Base): Promise<string> {
  const pulls = await ci.pullsOf(base.commit).catch((error: unknown) => {
    if (error instanceof UserError) return [];
    throw error;
  });
  const pull = pulls.find(({ state, head }) => state === 'open' && head === base.commit);
  return pull ? `refs/heads/${pull.baseBranch}` : event.defaultRef;
}

/** A pull request that leaves the model alone is skipped however often it is re-run, so its own base must serve. */
async function belowSkippedPull(
  search: Search,
  base: Base,
  files: FileSet,
  missing: Lookup,
  find: (base: Base) => Promise<Lookup>,
): Promise<Lookup> {
  const { repository, ci } = search;
  const because = (cause: BaselineOrigin['cause'], run = missing.origin.run): Lookup => ({
    ...missing,
    origin: { ...missing.origin, cause, run },
  });
  const ref = await refBelow(search, base);
  const tip = await repository.branchTip(shortRef(ref));
  const fork = tip === undefined ? undefined : await repository.compare(tip, base.commit);
  if (!fork) return missing;
  const held = fork.mergeBase;
  // It seems to change the model, but that change may have reached its target since, as by a squash of the one below.
  if (await differ(repository, files, held, base.commit))
    return (await differ(repository, files, held, tip)) ? because('stack-behind') : missing;
  // Two pull requests can target each other, so only the default branch may hold the base itself.
  if (held === base.commit && ref !== search.event.defaultRef) return because('stack-behind');
  const { result, origin } = await find({ commit: held, ref });
  if (result && origin.how !== 'missing' && origin.how !== 'neighbours')
    return lookupOf(base.commit, { ...result, distance: result.distance + fork.ahead }, ci.now());
  if (origin.how === 'missing' && origin.run !== undefined) return because(origin.cause, origin.run);
  return because(held === tip ? 'no-run' : 'stack-behind');
}

function lookupFor(choice: Choice<CommitResult>, base: string, now: number): Lookup {
  switch (choice.kind) {
    case 'use':
      return lookupOf(base, choice.result, now);
    case 'between':
      return {
        ...lookupOf(base, choice.result, now, { how: 'neighbours', later: choice.later.commit, run: choice.run.id }),
        later: choice.later,
      };
    case 'missing':
      return lookupOf(base, choice.result, now, { how: 'missing', cause: choice.cause, run: choice.run?.id });
    default:
      return lookupOf(base, undefined, now);
  }
}

/** `deadline` is in milliseconds, as `ci.now()` counts them. */
export async function findBaseResult(
  search: Search,
  base: Base,
  deadline: number,
  signal?: AbortSignal,
): Promise<Lookup> {
  const { repository, ci, event, store, settings, configFile } = search;
  const entry = entriesByCommit(store.index.entries, base.ref, event.defaultRef).get(base.commit);
  if (entry) return lookupOf(base.commit, fromEntry({ entry, distance: 0 }), ci.now());

  const workflows = await trustedWorkflows(search, base.ref);
  // Of the workflows only the one that records counts, since an edit of another makes no push record anew.
  const files = settings.paths.length > 0 ? fileSetOf(settings.paths, [configFile, workflows.at(-1)]) : null;
  const nearest =
    files && (await nearestOnLine(repository, store.index.entries, base.commit, base.ref, event.defaultRef));
  if (nearest && !(await differ(repository, files, nearest.entry.commit, base.commit)))
    return lookupOf(base.commit, fromEntry(nearest), ci.now());

  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    const facts = await gatherFacts(search, base, workflows);
    const [line, later] = await Promise.all([
      checkedForStacks(search, facts.line, files),
      checkedForStacks(search, facts.later, files),
    ]);
    const compared = files ? await comparedByPaths(search, line, base.commit, files) : line;
    const left = deadline - ci.now();
    const choice = chooseBaseline({ ...facts, line: compared, later, hasPaths: files !== null, mayWait: left > 0 });
    const earlier = choice.kind === 'use' ? baseOfFailedEntry(search, choice.result) : undefined;
    if (earlier !== undefined)
      return {
        ...(await findBaseResult(search, { ...base, commit: earlier }, deadline, signal)),
        isBehindFailure: true,
      };
    if (files && choice.kind === 'missing' && choice.cause === 'no-upload' && choice.run?.event === 'pull_request')
      return belowSkippedPull(search, base, files, lookupFor(choice, base.commit, ci.now()), (below) =>
        findBaseResult(search, below, deadline, signal),
      );
    if (choice.kind !== 'wait') return lookupFor(choice, base.commit, ci.now());
    await ci.sleep(Math.min(pause, left), signal);
  }
}
