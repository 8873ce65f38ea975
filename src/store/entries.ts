// What the baseline branch holds, described in docs/snapshot-format.md. Every later release must still read it.
import { slugOf } from './slug.js';

export const FORMAT = 1;
/** Marks a branch as ours, and holds what its README shows. */
export const MARKER_FILE = '.f1-gate-store';
export const KEYS_FOLDER = 'keys';
/** Vercel builds every branch that is pushed, and would fail on this one. */
export const VERCEL_FILE = { path: 'vercel.json', content: '{"git":{"deploymentEnabled":false}}\n' };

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

export interface Entry {
  commit: string;
  /** The commit's date, which orders entries whenever their runs finished. */
  date: string;
  ref: string;
  recorded: string;
  run: RunId;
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
