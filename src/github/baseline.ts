// The baseline of a run on GitHub: a file if one is named, else a snapshot from the store.
import path from 'node:path';
import type { FoundBaseline } from '../pipeline/assess.js';
import { UserError } from '../text/errors.js';
import { labelFinder } from '../model/labels.js';
import { counted, quote } from '../text/prose.js';
import { findFiles, type Input } from '../read/files.js';
import { nearestRecorded } from '../store/ancestry.js';
import { trendOf, type Entry } from '../store/entries.js';
import { loadSnapshot, openStore, type Store } from '../store/read.js';
import { trackedFiles } from '../store/tracked-files.js';
import { shortRef, shortSha } from '../store/refs.js';
import type { Job } from './job.js';
import { commitToCompareWith, type BaseCommit } from './policy.js';
import { downloadFiles, pathInRepository } from './tracked-files.js';
import type { Files } from './workspace.js';

export interface Found {
  /** Files have yet to be read. */
  source: FoundBaseline | (Omit<FoundBaseline, 'content'> & { input: Input });
  /** The snapshot as the store holds it. */
  stored?: Buffer;
  /** The commit that the baseline describes, if it has one. */
  commit?: string;
}

function none(origin: string): Found {
  return { source: { content: null, origin, notes: [] } };
}

function ageOf({ recorded }: Entry): string {
  const hours = Math.floor((Date.now() - Date.parse(recorded)) / 3_600_000);
  if (hours < 1) return 'less than an hour old';
  return `${hours < 48 ? counted(hours, 'hour') : counted(Math.floor(hours / 24), 'day')} old`;
}

function historyOf(entries: Entry[], baseline: Entry, { event, settings }: Job): FoundBaseline['history'] {
  const past = entries.filter(
    ({ commit, date }) => commit !== event.commit.sha && Date.parse(date) <= Date.parse(baseline.date),
  );
  const classes = [...new Set(past.flatMap(({ positiveClass }) => positiveClass ?? []))];
  const positiveClass =
    settings.positiveClass === undefined
      ? null
      : classes[labelFinder(classes, settings.caseSensitive)(settings.positiveClass) ?? -1];
  return positiveClass === undefined ? [] : trendOf(past, event.defaultRef, { metric: settings.metric, positiveClass });
}

async function fromStore(job: Job, { name, index: { entries } }: Store, base: BaseCommit | null): Promise<Found> {
  const { repository, event, inputs } = job;
  if (!base) return none('This is a first release: there is no earlier version to compare with');
  const nearest = entries.length > 0 ? await nearestRecorded(repository, entries, base.sha) : undefined;
  if (!nearest && inputs.baselineRef !== undefined) {
    throw new UserError(
      'no-baseline',
      `Nothing is recorded for ${quote(name)} at \`baseline-ref\` ${quote(inputs.baselineRef)} or before it. Name a later commit, or run the workflow there with \`record: true\`.`,
    );
  }
  const entry = nearest?.entry ?? entries[0];
  if (!entry) {
    const hint = event.trigger.kind === 'push' ? '' : `; a push to ${quote(shortRef(event.defaultRef))} records one`;
    return none(`There was no baseline for ${quote(name)}${hint}`);
  }

  const wanted = base.ref === undefined ? shortSha(base.sha) : quote(base.ref);
  const where =
    nearest?.distance === 0 && base.ref !== undefined
      ? `at ${wanted}`
      : `${entry.ref.startsWith('refs/tags/') ? 'at' : 'on'} ${quote(shortRef(entry.ref))}`;
  const instead = nearest
    ? nearest.distance > 0 && `the nearest recorded ancestor of ${wanted}, ${counted(nearest.distance, 'commit')} back`
    : `the oldest snapshot, because no ancestor of ${wanted} has one`;
  const origin = `Baseline ${shortSha(entry.commit)} ${where}, ${ageOf(entry)}${instead ? ` (${instead})` : ''}`;
  const { snapshot, bytes } = await loadSnapshot(repository, entry);
  const source = {
    content: snapshot,
    origin,
    notes: base.note ? [base.note] : [],
    history: historyOf(entries, entry, job),
  };
  return { source, stored: bytes, commit: entry.commit };
}

async function fromFile(
  { repository, event, scratch }: Job,
  files: Files,
  given: string,
  base: BaseCommit | null,
): Promise<Found> {
  const pattern = pathInRepository(given);
  const commit = base?.sha ?? event.commit.sha;
  const tracked = await trackedFiles(repository, commit, pattern);
  if (tracked.length > 0) {
    const folder = path.join(scratch, 'baseline');
    await downloadFiles(repository, tracked, folder);
    const input = await findFiles('baseline', [pattern], [{ path: folder, prefix: '' }]);
    return {
      source: {
        input,
        origin: `Baseline ${quote(given)} as of ${shortSha(commit)}`,
        notes: base?.note ? [base.note] : [],
      },
      commit,
    };
  }
  if (commit !== event.commit.sha && (await trackedFiles(repository, event.commit.sha, pattern)).length > 0) {
    return none(`${quote(given)} is new since ${shortSha(commit)}, and a change cannot set its own bar`);
  }
  return { source: { input: await files.locate('baseline', given), origin: `Baseline ${quote(given)}`, notes: [] } };
}

export async function findBaseline(job: Job, files: Files): Promise<Found> {
  const { repository, settings, inputs } = job;
  let opened: Promise<Store> | undefined;
  const store = (): Promise<Store> => (opened ??= openStore(repository, inputs.storeBranch, settings.name));
  const base = await commitToCompareWith(job, async () => (await store()).index.failedTags);
  const found =
    settings.baseline === undefined
      ? await fromStore(job, await store(), base)
      : await fromFile(job, files, settings.baseline, base);
  if (inputs.requireBaseline && 'content' in found.source && !found.source.content) {
    throw new UserError('no-baseline', `\`require-baseline\` is set. ${found.source.origin}.`);
  }
  return found;
}
