// What the baseline branch holds, described in docs/snapshot-format.md. Every later release must still read it.
import { slugOf } from './slug.js';

export const FORMAT = 2;
/** Marks a branch as ours, and holds what its README shows. */
export const MARKER_FILE = '.f1-gate-store';
export const KEYS_FOLDER = 'keys';
/** Vercel builds every branch that is pushed, and would fail on this one. */
export const VERCEL_FILE = { path: 'vercel.json', content: '{"git":{"deploymentEnabled":false}}\n' };

/** The ref of entries of a merge queue, which belong to no branch until they merge. */
export const QUEUE_REF = 'queue';

/** The job that recorded an entry. */
export interface RunId {
  id: number;
  attempt: number;
  job: string;
}

export interface Part {
  blob: string;
  checksum: string;
}

/** One commit's result under one ref. */
export interface Entry {
  commit: string;
  /** The commit's date, which orders entries whenever their runs finished. */
  date: string;
  ref: string;
  recorded: string;
  run: RunId;
  /** The path of the run's workflow. Null in entries from format 1. */
  workflow: string | null;
  byPush: boolean;
  /** Empty in entries from format 1. */
  fingerprint: string;
  /** Set if the metric fell too far at this commit. */
  drop: { accepted: boolean; pull: number | null } | null;
  metric: string;
  positiveClass: string | null;
  value: number;
  main: Part;
  keys: Part | null;
}

/** What is recorded under one name. */
export interface Index {
  format: number;
  /** Oldest commit first. */
  entries: Entry[];
  failedTags: string[];
}

export function indexPath(name: string): string {
  return `${slugOf(name)}.json`;
}

export function isOnBranch({ ref }: Entry): boolean {
  return ref.startsWith('refs/heads/');
}

export function isAtTag({ ref }: Entry): boolean {
  return ref.startsWith('refs/tags/');
}

/** Format 1 did not say what started a run, and a branch's entries were nearly always from pushes. */
export function upgradeIndex(index: Index): Index {
  if (index.format === FORMAT) return index;
  const entries = index.entries.map((entry) => ({
    ...entry,
    workflow: null,
    byPush: isOnBranch(entry),
    fingerprint: '',
    drop: null,
  }));
  return { ...index, format: FORMAT, entries };
}

/** Each commit's entry. Where it has several, those of `refs` come first, then a branch's, the queue's and a tag's. */
export function entriesByCommit(entries: Entry[], ...refs: string[]): Map<string, Entry> {
  const rank = (entry: Entry): number =>
    refs.includes(entry.ref)
      ? refs.indexOf(entry.ref)
      : refs.length + Number(!isOnBranch(entry)) + Number(isAtTag(entry));
  return new Map(entries.toSorted((a, b) => rank(b) - rank(a)).map((entry) => [entry.commit, entry]));
}

/** Recent values of one metric on one branch, oldest first. */
export function trendOf(
  entries: Entry[],
  ref: string,
  like: Pick<Entry, 'metric' | 'positiveClass'>,
): { commit: string; value: number }[] {
  return entries
    .filter((entry) => entry.ref === ref && entry.metric === like.metric && entry.positiveClass === like.positiveClass)
    .slice(-10)
    .map(({ commit, value }) => ({ commit, value }));
}
