// Which rows of the baseline are which rows of the candidate.
import { areEqual, firstRows, gather, recode, rowsWhere, sumOf } from '../columns/typed-arrays.js';
import { UserError } from '../text/errors.js';
import { matchKeys, checksumOfOthers } from '../columns/id-keys.js';
import { counted } from '../text/prose.js';
import type { Unpaired } from '../model/ruling.js';
import { NO_ANSWER, pick, type Rows } from '../model/rows.js';
import type { RowIds, Run } from '../model/run.js';
import { unseal } from '../snapshot/seal.js';
import {
  inKeyOrder,
  type OpenRows,
  type SealedRows,
  type CountedSnapshot,
  type TestSet,
} from '../snapshot/snapshot.js';
import type { Alignment } from './align.js';

/** Four fifths of the baseline's rows, and of its positives, must be unchanged for the rest to count as edits. */
const isMostOf = (part: number, all: number): boolean => part * 5 >= all * 4 - 1e-9;
const ABSENT = 0xffff;

type RunOfRows = Run<Rows>;

export interface Paired {
  paired: true;
  /** The candidate's rows that the baseline has too, or null for all. */
  rows: Uint32Array | null;
  /** Both models on those rows, against today's truth. */
  candidate: Rows;
  baseline: Rows;
  added: number;
  removed: number;
  relabelled: number;
  /** Rows whose truth and prediction both changed, which can hide a row that broke. */
  rewritten: number;
}

export type Match = Paired | Unpaired;

/** Whether the two test sets differ at all. */
export function isEdited({ added, removed, relabelled }: Paired): boolean {
  return added + removed + relabelled > 0;
}

/** The baseline's predictions under shared codes, if `testSet` is exactly the one it had. */
function predictionsOn(
  testSet: TestSet,
  stored: OpenRows | SealedRows,
  { labels, fromBaseline }: Alignment,
): Uint16Array | null {
  const toBaseline = labels.map(() => NO_ANSWER);
  for (let code = fromBaseline.length - 1; code >= 0; code--) toBaseline[fromBaseline[code]!] = code;
  const truth = recode(testSet.truth, toBaseline);
  const predicted =
    'sealed' in stored
      ? unseal(stored, { ...testSet, truth })
      : areEqual(stored.truth, truth)
        ? stored.predicted
        : null;
  return predicted && recode(predicted, fromBaseline);
}

function pairLeadingRows(run: RunOfRows, predicted: Uint16Array): Paired {
  const added = run.answers.truth.length - predicted.length;
  const rows = added > 0 ? firstRows(predicted.length) : null;
  const candidate = pick(run.answers, rows);
  return {
    paired: true,
    rows,
    candidate,
    baseline: { ...candidate, predicted, scores: null },
    added,
    removed: 0,
    relabelled: 0,
    rewritten: 0,
  };
}

/** The ids of the first `size` rows alone, still in order. */
function leadingIds({ keys, rows }: RowIds, size: number): Pick<RowIds, 'keys' | 'rows'> {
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
function pairByDigest(
  run: RunOfRows,
  ids: RowIds,
  stored: SealedRows,
  size: number,
  alignment: Alignment,
): Paired | null {
  const { keys, rows } = leadingIds(ids, size);
  const byKey = predictionsOn({ keys, truth: gather(run.answers.truth, rows) }, stored, alignment);
  if (!byKey) return null;
  const predicted = new Uint16Array(size);
  for (let key = 0; key < size; key++) predicted[rows[key]!] = byKey[key]!;
  return pairLeadingRows(run, predicted);
}

/** The baseline's truth and prediction for each row of the candidate, under shared codes. */
function inCandidateOrder({ keys, rows }: RowIds, baseline: OpenRows, fromBaseline: number[]): Omit<OpenRows, 'keys'> {
  if (baseline.rows && areEqual(baseline.rows, rows) && areEqual(baseline.keys!, keys))
    return { truth: recode(baseline.truth, fromBaseline), predicted: recode(baseline.predicted, fromBaseline) };
  const stored = inKeyOrder(baseline);
  const shared = Uint16Array.from(fromBaseline);
  const truth = new Uint16Array(rows.length).fill(ABSENT);
  const predicted = new Uint16Array(rows.length);
  matchKeys(keys, stored.keys!, (key, match) => {
    truth[rows[key]!] = shared[stored.truth[match]!]!;
    predicted[rows[key]!] = shared[stored.predicted[match]!]!;
  });
  return { truth, predicted };
}

function scoresInCandidateOrder(scores: Float64Array, baseline: OpenRows, { keys, rows }: RowIds): Float64Array {
  const ordered = new Float64Array(rows.length);
  matchKeys(keys, baseline.keys!, (key, match) => (ordered[rows[key]!] = scores[baseline.rows![match]!]!));
  return ordered;
}

/** Why too little is left of the baseline, given the rows of each class that kept their id and truth. */
function tooFewKept(kept: Float64Array, support: Float64Array, positive: number | null): Unpaired | null {
  const [rows, size] = [sumOf(kept), sumOf(support)];
  const positives = support[positive ?? NO_ANSWER]!;
  // Rows of a large class agree by chance, so each class has an equal say where none is singled out.
  const classes = [...support.keys()].filter((code) => (positives > 0 ? code === positive : support[code]! > 0));
  const share = sumOf(classes.map((code) => kept[code]! / support[code]!)) / classes.length;
  if (isMostOf(rows, size) && isMostOf(share, 1)) return null;
  return { paired: false, cause: 'too-few-kept', hadIds: true, kept: { rows, of: size, share, positives } };
}

function pairByKeys(
  run: RunOfRows,
  ids: RowIds,
  stored: OpenRows,
  oldScores: Float64Array | null,
  { fromBaseline, baselineSizes }: Alignment,
): Match {
  const { truth, predicted } = run.answers;
  const { truth: oldTruth, predicted: before } = inCandidateOrder(ids, stored, fromBaseline);
  const kept = new Float64Array(baselineSizes.length);
  let [matched, relabelled, rewritten] = [0, 0, 0];
  for (let row = 0; row < truth.length; row++) {
    if (oldTruth[row] === ABSENT) continue;
    matched++;
    if (oldTruth[row] !== truth[row]) {
      relabelled++;
      if (before[row] !== predicted[row]) rewritten++;
    } else kept[truth[row]!]!++;
  }
  const unpaired = tooFewKept(kept, baselineSizes, run.positive);
  if (unpaired) return unpaired;
  const size = stored.truth.length;
  const rows = matched < truth.length ? rowsWhere(truth.length, (row) => oldTruth[row] !== ABSENT) : null;
  const removed = size - matched;
  // Otherwise the baseline's own ranking still holds.
  const scores = oldScores && removed + relabelled > 0 ? scoresInCandidateOrder(oldScores, stored, ids) : null;
  const candidate = pick(run.answers, rows);
  const baseline = pick({ ...run.answers, predicted: before, scores }, rows);
  return { paired: true, rows, candidate, baseline, added: truth.length - matched, removed, relabelled, rewritten };
}

/** Two ids with one key would pair the wrong rows and hide a removal. A second hash of the whole set shows it. */
function checkIdChecksum({ rows, removed }: Paired, ids: RowIds, expected: number): void {
  if (removed > 0) return;
  const checksum = (ids.checksum - (rows ? checksumOfOthers(ids.text, rows) : 0)) | 0;
  if (checksum === expected) return;
  throw new UserError(
    'bad-id',
    'A new id has the same 64-bit hash as one that was removed, so the rows cannot be paired safely. Rename the new id.',
  );
}

/** Only the first of two pooled runs would be compared, and it is usually the baseline itself. */
function checkNotPooled({ answers: { truth }, ids }: RunOfRows, size: number): void {
  if ((ids && !ids.counting) || !areEqual(truth.subarray(0, size), truth.subarray(size, 2 * size))) return;
  throw new UserError(
    'pooled-runs',
    `In \`predictions\`, the truths of the baseline's ${counted(size, 'row')} come twice, so two runs were pooled. Write the file afresh, and keep older files out of its folder. If the rows are new, give each an id and name it in \`id-column\`.`,
  );
}

function matchByPosition(
  run: RunOfRows,
  { ids, byPosition }: CountedSnapshot,
  size: number,
  alignment: Alignment,
): Match {
  const predicted =
    byPosition && predictionsOn({ keys: null, truth: run.answers.truth.subarray(0, size) }, byPosition, alignment);
  if (predicted) {
    checkNotPooled(run, size);
    return pairLeadingRows(run, predicted);
  }
  if (ids?.counting === false) return { paired: false, cause: 'ids-dropped', hadIds: true };
  return { paired: false, cause: run.ids && ids ? 'counting-ids' : 'no-ids' };
}

export function matchRows(given: Run, snapshot: CountedSnapshot, alignment: Alignment): Match {
  const { ids, answers } = given;
  const { byId } = snapshot;
  if (answers.kind === 'report' || answers.kind === 'figures') return { paired: false, cause: 'summary' };
  if (answers.kind === 'counts' || !(snapshot.byPosition ?? byId))
    return { paired: false, cause: 'count-table', hadIds: snapshot.ids?.counting === false };
  const run = { ...given, answers };
  const size = sumOf(alignment.baselineSizes);
  if (!ids || !byId || (ids.counting && snapshot.ids!.counting)) return matchByPosition(run, snapshot, size, alignment);

  const match =
    'sealed' in byId
      ? pairByDigest(run, ids, byId, size, alignment)
      : pairByKeys(run, ids, byId, snapshot.scores, alignment);
  if (match?.paired) checkIdChecksum(match, ids, snapshot.ids!.checksum);
  return match ?? { paired: false, cause: 'no-keys', hadIds: true };
}
