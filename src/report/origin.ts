// Where the baseline came from, or why there is none, in words.
import type { BaselineOrigin } from '../model/result.js';
import { counted, quote, quoteAll, shortRef, shortSha } from '../text/prose.js';

function ageOf(hours: number): string {
  if (hours < 1) return 'less than an hour old';
  return `${hours < 48 ? counted(hours, 'hour') : counted(Math.floor(hours / 24), 'day')} old`;
}

function whyNone({ cause, base, file, names = [] }: BaselineOrigin, name: string): string {
  if (cause === 'first-release') return 'This is a first release: there is no earlier one to compare with';
  if (cause === 'new-file')
    return `${quote(file!)} is new since ${shortSha(base!)}, and a change cannot set its own bar`;
  const others = names.length > 0 ? `, only for ${quoteAll(names, 8)}` : '';
  return `There was no baseline for ${quote(name)}${others}; a push to the default branch records one`;
}

function sourceOf({ ref, hoursOld, baseName, distance }: BaselineOrigin): string {
  if (ref === undefined) return 'as its run uploaded it';
  const age = ageOf(hoursOld ?? 0);
  if (baseName !== undefined && distance === 0) return `at ${quote(baseName)}, ${age}`;
  if (!ref.startsWith('refs/')) return `in the merge queue, ${age}`;
  return `${ref.startsWith('refs/tags/') ? 'at' : 'on'} ${quote(shortRef(ref))}, ${age}`;
}

/** Without a full stop, for a footer. */
export function originSentence(origin: BaselineOrigin, name: string): string {
  const { how, base, baseName, commit, distance = 0, file } = origin;
  if (how === 'none') return whyNone(origin, name);
  if (how === 'file') return `Baseline ${quote(file!)}${commit === undefined ? '' : ` as of ${shortSha(commit)}`}`;
  const wanted = baseName === undefined ? shortSha(base!) : quote(baseName);
  if (commit === undefined) return `The base ${wanted} has no result`;
  const instead =
    distance > 0 ? ` (the nearest recorded ancestor of ${wanted}, ${counted(distance, 'commit')} back)` : '';
  return `${how === 'missing' ? 'Shown beside' : 'Baseline'} ${shortSha(commit)} ${sourceOf(origin)}${instead}`;
}

const CAUSES: Partial<Record<NonNullable<BaselineOrigin['cause']>, string>> = {
  'still-running': 'its run was still going when the wait ended',
  ended: 'its run failed or was cancelled before it gave one',
  'no-upload': 'its run left no snapshot of this model, or the snapshot has expired',
  'no-run': 'the workflow did not run on it',
  'passed-over': 'a file that the model depends on has changed since it was last recorded, and no run judged that',
  'not-in-clone': "this clone's copy of the baselines has none for it",
  'cannot-look': 'nothing is recorded for it, and this job may not look at its run',
  'stack-behind': 'its run was merged with a newer model than this stack holds',
};

export function whyMissing({ base, cause, commit }: BaselineOrigin): string {
  const shown =
    commit === undefined ? '' : ` The figures below are against ${shortSha(commit)}, and are not the verdict.`;
  return `This change was built on ${shortSha(base!)}, which has no result: ${CAUSES[cause!]!}.${shown}`;
}

/** What a reader must know of a baseline that is not the base's own result. */
export function originCaveat({ how, base, baseName, commit, distance = 0, later }: BaselineOrigin): string | null {
  if (how === 'ancestor')
    return `The baseline is ${shortSha(commit!)}, ${counted(distance, 'commit')} before ${baseName === undefined ? shortSha(base!) : quote(baseName)}, which has no result of its own.`;
  if (how !== 'neighbours') return null;
  return `The run of the base ${shortSha(base!)} gave no result, so this is compared with ${shortSha(commit!)} before it and ${shortSha(later!)} after it. Updating the branch gives an exact comparison.`;
}
