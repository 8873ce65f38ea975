// Finds the result of the commit that a pull request or queue entry was built on, and waits for it if need be.
import { chooseBaseline, type Choice, type CommitFacts } from './choose.js';
import { entriesByCommit } from './entries.js';
import { gatherFacts, type Base } from './facts.js';
import { fromEntry, lookupOf, type CommitResult, type Lookup, type Search } from './lookup.js';
import { trustedWorkflows } from './runs.js';

/** Pauses grow, so that a long wait takes few requests and a short one ends soon. */
const [FIRST_PAUSE_MS, LONGEST_PAUSE_MS] = [5000, 120_000];

export function fingerprintOf({ origin, result }: Lookup): string | null {
  if (origin.how === 'none') return '';
  if (!result || origin.how === 'missing' || origin.how === 'neighbours') return null;
  // Format 1 has none, so there the stored bytes stand for it.
  return 'entry' in result
    ? result.entry.fingerprint || result.entry.main.checksum
    : result.upload.snapshot.fingerprint;
}

/** A pull request's run tested its merge with a base that may have moved on since the stack left it. */
async function holdsSameModel(search: Search, result: CommitResult): Promise<boolean> {
  if (!('run' in result) || result.run.event !== 'pull_request') return true;
  const { base, baseRef, baseFingerprint } = result.upload.snapshot.context ?? {};
  const held = base && baseRef ? (await search.repository.compare(base, result.commit))?.mergeBase : undefined;
  if (held === undefined || held === result.commit) return false;
  return (
    held === base ||
    (baseFingerprint !== null &&
      fingerprintOf(await findBaseResult(search, { commit: held, ref: baseRef! }, 0)) === baseFingerprint)
  );
}

async function checkedForStacks(
  search: Search,
  line: CommitFacts<CommitResult>[],
): Promise<CommitFacts<CommitResult>[]> {
  const last = line.at(-1);
  return !last?.result || (await holdsSameModel(search, last.result))
    ? line
    : line.with(-1, { runs: last.runs, isBehind: true });
}

/** The base of the entry ahead, if that entry failed. */
function baseOfFailedEntry({ event }: Search, result: CommitResult | undefined): string | undefined {
  if (event.trigger.kind !== 'merge-queue' || !result || !('run' in result) || result.run.event !== 'merge_group')
    return undefined;
  const { context } = result.upload.snapshot;
  return context?.failed ? (context.base ?? undefined) : undefined;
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
  const { ci, event, store } = search;
  const entry = entriesByCommit(store.index.entries, base.ref, event.defaultRef).get(base.commit);
  if (entry) return lookupOf(base.commit, fromEntry({ entry, distance: 0 }), ci.now());

  const workflows = await trustedWorkflows(search, base.ref);
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    const facts = await gatherFacts(search, base, workflows);
    const [line, later] = await Promise.all([
      checkedForStacks(search, facts.line),
      checkedForStacks(search, facts.later),
    ]);
    const left = deadline - ci.now();
    const choice = chooseBaseline({ ...facts, line, later, mayWait: left > 0 });
    const earlier = choice.kind === 'use' ? baseOfFailedEntry(search, choice.result) : undefined;
    if (earlier !== undefined)
      return {
        ...(await findBaseResult(search, { ...base, commit: earlier }, deadline, signal)),
        isBehindFailure: true,
      };
    if (choice.kind !== 'wait') return lookupFor(choice, base.commit, ci.now());
    await ci.sleep(Math.min(pause, left), signal);
  }
}
