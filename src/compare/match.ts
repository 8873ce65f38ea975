// Which rows of the baseline are which rows of the candidate.
import { flatten, gatherLabels, isSets, lengthOf, recodeLabels, sliceLabels, type Labels } from '../columns/labels.js';
import { areEqual, firstRows } from '../columns/typed-arrays.js';
import { rowCount } from '../metrics/tally.js';
import { sortedIds, type RowIds, type SortedIds } from '../model/ids.js';
import { NO_ANSWER, type Rows } from '../model/rows.js';
import type { Unpaired } from '../model/ruling.js';
import { repeatsOf, type Run } from '../model/run.js';
import { orderOf, unseal, type Unsealed } from '../snapshot/seal.js';
import type { CountedSnapshot, SealedRows } from '../snapshot/snapshot.js';
import { digestById, digestByPosition } from '../snapshot/weights.js';
import { UserError } from '../text/errors.js';
import { counted } from '../text/prose.js';
import type { Alignment } from './align.js';
import { checkIdChecksum, matchByKeys } from './match-keys.js';

export interface Paired {
  paired: true;
  /** The candidate's rows that the baseline has too, or null for all. */
  rows: Uint32Array | null;
  /** What each repeat of the baseline answered on those rows, under shared codes. */
  before: Labels[];
  /** Where those rows are in the baseline's file, if it is one and they are in another order. */
  inBaseline: Uint32Array | null;
  added: number;
  removed: number;
  relabelled: number;
  /** Rows whose truth and prediction both changed, which can hide a row that broke. */
  rewritten: number;
  /** A few of those rewritten, among the candidate's rows. */
  someRewritten?: Uint32Array;
  /** By shared code, the rows of each class that are gone. */
  removedByClass?: Float64Array;
  /** The ids of a few of them, if the baseline is a file. */
  someRemoved?: string[];
  /** Whether those rows weigh what they did. That cannot be told once rows were removed. */
  sameWeights: boolean;
  /** The baseline's curves, if they were sealed with its predictions. */
  corners?: Uint8Array;
}

export type Match = Paired | Unpaired;

/** What every way of matching works from. */
export interface Matching {
  run: Run;
  /** The candidate's repeats. */
  today: Rows[];
  snapshot: CountedSnapshot;
  alignment: Alignment;
  /** The baseline's number of rows. */
  size: number;
}

/** Whether the two test sets differ at all. */
export function isEdited({ added, removed, relabelled }: Paired): boolean {
  return added + removed + relabelled > 0;
}

function underBaselineCodes(truth: Labels, { labels, fromBaseline }: Alignment): Labels {
  const toBaseline = labels.map(() => NO_ANSWER);
  for (let code = fromBaseline.length - 1; code >= 0; code--) toBaseline[fromBaseline[code]!] = code;
  return recodeLabels(truth, toBaseline);
}

function pairLeadingRows(
  { today, alignment, size }: Matching,
  { predicted, corners }: Unsealed,
  sameWeights: boolean,
): Paired {
  const all = lengthOf(today[0]!.truth);
  return {
    paired: true,
    rows: all > size ? firstRows(size) : null,
    before: predicted.map((labels) => recodeLabels(labels, alignment.fromBaseline)),
    inBaseline: null,
    added: all - size,
    removed: 0,
    relabelled: 0,
    rewritten: 0,
    sameWeights,
    corners,
  };
}

/** The ids of the first `size` rows alone, still in order. */
function leadingIds({ keys, rows }: SortedIds, size: number): Pick<SortedIds, 'keys' | 'rows'> {
  if (size >= rows.length) return { keys, rows };
  const leading = { keys: new Int32Array(2 * size), rows: new Uint32Array(size) };
  for (let key = 0, kept = 0; key < rows.length; key++) {
    if (rows[key]! >= size) continue;
    leading.keys[2 * kept] = keys[2 * key]!;
    leading.keys[2 * kept + 1] = keys[2 * key + 1]!;
    leading.rows[kept++] = rows[key]!;
  }
  return leading;
}

/** Without the baseline's keys, its digest still recognises its rows at the start of the candidate, in any order. */
function matchByDigest(matching: Matching, ids: SortedIds, stored: SealedRows): Match {
  const { today, snapshot, alignment, size } = matching;
  const { truth, weights } = today[0]!;
  const leading = leadingIds(ids, size);
  const opened = unseal(stored, {
    keys: leading.keys,
    truth: underBaselineCodes(gatherLabels(truth, leading.rows), alignment),
  });
  if (!opened) return { paired: false, cause: 'no-keys', hadIds: true };
  const keyOfRow = new Uint32Array(size);
  for (let key = 0; key < size; key++) keyOfRow[leading.rows[key]!] = key;
  const predicted = opened.predicted.map((labels) => gatherLabels(labels, keyOfRow));
  return pairLeadingRows(
    matching,
    { ...opened, predicted },
    (weights && digestById(weights, leading)) === (snapshot.weights?.byId ?? null),
  );
}

/** Only the first of two pooled runs would be compared, and it is usually the baseline itself. */
function checkNotPooled({ run: { ids }, today, size }: Matching): void {
  const [first, second] = [0, size].map((from) => flatten(sliceLabels(today[0]!.truth, from, from + size)));
  if ((ids && !ids.counting) || !areEqual(first!, second!)) return;
  throw new UserError(
    'pooled-runs',
    `In \`predictions\`, the truths of the baseline's ${counted(size, 'row')} come twice, so two runs were pooled. Write the file afresh, and keep older files out of its folder. If the rows are new, give each an id and name it in \`id-column\`. If they are repeats, set \`repeat-column\`.`,
  );
}

function openByPosition({ byPosition: stored }: CountedSnapshot, truth: Labels): Unsealed | null {
  if (!stored || 'sealed' in stored) return stored && unseal(stored, { keys: null, truth });
  return areEqual(flatten(stored.truth), flatten(truth)) ? stored : null;
}

function matchByPosition(matching: Matching): Match {
  const { run, today, snapshot, alignment, size } = matching;
  const truth = underBaselineCodes(sliceLabels(today[0]!.truth, 0, size), alignment);
  const opened = openByPosition(snapshot, truth);
  if (!opened) {
    if (snapshot.ids?.counting === false) return { paired: false, cause: 'ids-dropped', hadIds: true };
    return { paired: false, cause: run.ids && snapshot.ids ? 'counting-ids' : 'no-ids' };
  }
  checkNotPooled(matching);
  const weights = today[0]!.weights?.subarray(0, size);
  return pairLeadingRows(
    matching,
    opened,
    (weights && digestByPosition(weights, truth)) === snapshot.weights?.byPosition,
  );
}

/** The usual case: the same ids with the same truths in the same order, which takes no sort and no join. */
function matchInOrder(matching: Matching, ids: RowIds): Paired | null {
  const { today, snapshot, alignment, size } = matching;
  const { byPosition: stored, weights: digests } = snapshot;
  const { truth, weights } = today[0]!;
  if (size !== lengthOf(truth) || !stored || !('sealed' in stored) || digests?.byPosition === '') return null;
  const testSet = { keys: null, truth: underBaselineCodes(truth, alignment) };
  const opened = snapshot.ids?.counting === false && unseal({ ...stored, order: orderOf(ids.keys, ids.rows) }, testSet);
  if (!opened) return null;
  const sameWeights = (weights && digestByPosition(weights, testSet.truth)) === (digests?.byPosition ?? null);
  return pairLeadingRows(matching, opened, sameWeights);
}

export function matchRows(run: Run, snapshot: CountedSnapshot, alignment: Alignment): Match {
  const [today, { confusion }] = [repeatsOf(run), snapshot.repeats[0]!];
  const { byId, byPosition } = snapshot;
  if (!today[0]) return { paired: false, cause: 'summary' };
  if (isSets(today[0].truth) !== (confusion.sets !== undefined)) return { paired: false, cause: 'sets-against-labels' };
  if (today[0].kind === 'counts' || !(byPosition ?? byId))
    return { paired: false, cause: 'count-table', hadIds: snapshot.ids?.counting === false };

  const { ids } = run;
  const matching = { run, today: today as Rows[], snapshot, alignment, size: rowCount(confusion) };
  if (!ids || !byId || (ids.counting && snapshot.ids!.counting)) return matchByPosition(matching);
  const match =
    matchInOrder(matching, ids) ??
    ('sealed' in byId ? matchByDigest(matching, sortedIds(ids), byId) : matchByKeys(matching, ids, byId));
  if (match.paired) checkIdChecksum(match, ids, snapshot.ids!.checksum);
  return match;
}
