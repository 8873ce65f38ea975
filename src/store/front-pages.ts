// The files of the baseline branch that are for people, and the marker from which they are made.
import type { LatestFigure } from '../model/latest-figure.js';
import { FORMAT, MARKER_FILE, QUEUE_REF, trendOf, type Entry } from './entries.js';
import { parseStoreFile, type Store } from './read.js';
import type { FileChange, Repository } from './repository.js';
import { slugOf } from './slug.js';

/** The store is handed its wording. */
export interface PageWriter {
  badge: (figure: LatestFigure) => string;
  readme: (figures: LatestFigure[]) => string;
}

interface Marker {
  format: number;
  standings: LatestFigure[];
}

async function readMarker(repository: Repository, { branch, head }: Store): Promise<Marker> {
  if (!head) return { format: FORMAT, standings: [] };
  const text = (await repository.blob(head.markerBlob)).toString();
  return parseStoreFile<Marker>(branch, MARKER_FILE, text, ({ standings }) => Array.isArray(standings));
}

export async function recordedNames(repository: Repository, store: Store): Promise<string[]> {
  return (await readMarker(repository, store)).standings.map(({ name }) => name);
}

function latestFigure(name: string, entries: Entry[], defaultRef: string): LatestFigure | undefined {
  const latest = entries.findLast(({ ref }) => ref === defaultRef) ?? entries.findLast(({ ref }) => ref !== QUEUE_REF);
  if (!latest) return undefined;
  const { metric, positiveClass, value, commit, date } = latest;
  const trend = trendOf(entries, latest.ref, latest).map((point) => point.value);
  return { name, badge: `${slugOf(name)}.svg`, metric, positiveClass, value, commit, date, trend };
}

/** `stores` are of one commit, and hold the indexes as they are about to be written. */
export async function frontPages(
  repository: Repository,
  stores: Store[],
  defaultRef: string,
  pages: PageWriter,
): Promise<FileChange[]> {
  const marker = await readMarker(repository, stores[0]!);
  const fresh = stores.flatMap(({ name, index }) => latestFigure(name, index.entries, defaultRef) ?? []);
  const kept = marker.standings.filter(({ name }) => !fresh.some((figure) => figure.name === name));
  const figures = [...kept, ...fresh].sort((a, b) => (a.name < b.name ? -1 : 1));
  return [
    ...fresh.map((figure) => ({ path: figure.badge, content: pages.badge(figure) })),
    { path: MARKER_FILE, content: JSON.stringify({ ...marker, standings: figures }) },
    { path: 'README.md', content: pages.readme(figures) },
  ];
}
