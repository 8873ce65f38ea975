// Which rows of the baseline are which rows of the candidate.
import { areEqual, firstRows, gather, recode, rowsWhere } from '../columns/typed-arrays.js';
import { UserError } from '../text/errors.js';
import { matchKeys, witnessOfOthers } from '../columns/id-keys.js';
import { pickAnswers } from '../metrics/tally.js';
import { counted, percent, whole } from '../text/prose.js';
import { NO_ANSWER, type Answers, type RowIds, type Run } from '../model/run.js';
import { inKeyOrder, type OpenRows, type SealedRows, type Snapshot, type TestSet } from '../snapshot/snapshot.js';
import type { Alignment } from './align.js';

/** Four fifths of the baseline's rows, and of its positives, must be unchanged for the rest to count as edits. */
const isMostOf = (part: number, all: number): boolean => part * 5 >= all * 4 - 1e-9;
const ABSENT = 0xffff;
const sum = (counts: Float64Array | number[]): number => [...counts].reduce((total, count) => total + count, 0);

export interface Paired {
  /** The candidate's rows that the baseline has too, or null for all. */
  rows: Uint32Array | null;
  /** Both models on those rows, against today's truth. */
  candidate: Answers;
  baseline: Answers;
  added: number;
  removed: number;
  relabelled: number;
  /** Rows whose truth and prediction both changed, which can hide a row that broke. */
  rewritten: number;
}

export interface Unpaired {
  reason: string;
}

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
    'sealed' in stored ? stored.open({ ...testSet, truth }) : areEqual(stored.truth, truth) ? stored.predicted : null;
  return predicted && recode(predicted, fromBaseline);
}

function pairLeadingRows(run: Run, predicted: Uint16Array): Paired {
  const added = run.answers.truth.length - predicted.length;
  const rows = added > 0 ? firstRows(predicted.length) : null;
  const candidate = pickAnswers(run.answers, rows);
  return { rows, candidate, baseline: { ...candidate, predicted }, added, removed: 0, relabelled: 0, rewritten: 0 };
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
function pairByDigest(run: Run, ids: RowIds, stored: SealedRows, size: number, alignment: Alignment): Paired | null {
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

/** Why too little is left of the baseline, given the rows of each class that kept their id and truth. */
function tooFewKept(kept: Float64Array, support: Float64Array, positive: number | null): Unpaired | null {
  const [rows, size] = [sum(kept), sum(support)];
  const positives = support[positive ?? NO_ANSWER]!;
  // Rows of a large class agree by chance, so each class has an equal say where none is singled out.
  const classes = [...support.keys()].filter((code) => (positives > 0 ? code === positive : support[code]! > 0));
  const share = sum(classes.map((code) => kept[code]! / support[code]!)) / classes.length;
  if (isMostOf(rows, size) && isMostOf(share, 1)) return null;
  const ofClasses =
    positives > 0
      ? `${whole(kept[positive!]!)} of its ${counted(positives, 'positive')}`
      : `${percent(share)} of the average class`;
  return {
    reason: `only ${whole(rows)} of the baseline's ${counted(size, 'row')}, and ${ofClasses}, are still there with the same id and truth. Give each row an id that stays with it.`,
  };
}

function pairByKeys(
  run: Run,
  ids: RowIds,
  stored: OpenRows,
  { fromBaseline, baselineSupport }: Alignment,
): Paired | Unpaired {
  const { truth, predicted } = run.answers;
  const { truth: oldTruth, predicted: before } = inCandidateOrder(ids, stored, fromBaseline);
  const kept = new Float64Array(baselineSupport.length);
  let [matched, relabelled, rewritten] = [0, 0, 0];
  for (let row = 0; row < truth.length; row++) {
    if (oldTruth[row] === ABSENT) continue;
    matched++;
    if (oldTruth[row] !== truth[row]) {
      relabelled++;
      if (before[row] !== predicted[row]) rewritten++;
    } else kept[truth[row]!]!++;
  }
  const unpaired = tooFewKept(kept, baselineSupport, run.positive);
  if (unpaired) return unpaired;
  const size = stored.truth.length;
  const rows = matched < truth.length ? rowsWhere(truth.length, (row) => oldTruth[row] !== ABSENT) : null;
  const candidate = pickAnswers(run.answers, rows);
  const baseline = pickAnswers({ ...run.answers, predicted: before }, rows);
  return { rows, candidate, baseline, added: truth.length - matched, removed: size - matched, relabelled, rewritten };
}

/** Two ids with one key would pair the wrong rows and hide a removal. A second hash of the whole set shows it. */
function checkWitness({ rows, removed }: Paired, ids: RowIds, expected: number): void {
  if (removed > 0) return;
  const witness = (ids.witness - (rows ? witnessOfOthers(ids.text, rows) : 0)) | 0;
  if (witness === expected) return;
  throw new UserError(
    'bad-id',
    'A new id has the same 64-bit hash as one that was removed, so the rows cannot be paired safely. Rename the new id.',
  );
}

/** Only the first of two pooled runs would be compared, and it is usually the baseline itself. */
function checkNotPooled({ answers: { truth }, ids }: Run, size: number): void {
  if ((ids && !ids.counting) || !areEqual(truth.subarray(0, size), truth.subarray(size, 2 * size))) return;
  throw new UserError(
    'pooled-runs',
    `In \`predictions\`, the truths of the baseline's ${counted(size, 'row')} come twice, so two runs were pooled. Write the file afresh, and keep older files out of its folder. If the rows are new, give each an id and name it in \`id-column\`.`,
  );
}

function whyNotByPosition({ ids }: Run, snapshot: Snapshot): string {
  if (ids?.counting && snapshot.ids?.counting)
    return 'the truths are not in the same order, and the ids merely count the rows. If each stays with its row, name their column in `id-column` to make them ids.';
  if (snapshot.ids?.counting === false)
    return 'the baseline has ids, and this run has none to match its rows by. Write the same ids again.';
  return 'the truths are not in the same order, and there are no ids on both sides to match rows by. Write an `id` column that stays with each row.';
}

export function matchRows(run: Run, snapshot: Snapshot, alignment: Alignment): Paired | Unpaired {
  const { ids } = run;
  const { byId, byPosition } = snapshot;
  if (run.answers.weights || !byPosition)
    return { reason: 'a count table has no rows to pair. Pass the rows themselves to see which ones changed.' };
  const size = sum(alignment.baselineSupport);

  if (ids && byId && !(ids.counting && snapshot.ids!.counting)) {
    const match =
      'sealed' in byId ? pairByDigest(run, ids, byId, size, alignment) : pairByKeys(run, ids, byId, alignment);
    if (match && 'rows' in match) checkWitness(match, ids, snapshot.ids!.witness);
    return (
      match ?? {
        reason:
          'the test set changed, and the baseline holds no row keys to show how. Add new rows at the end only, or turn on `row-details`.',
      }
    );
  }
  const predicted = predictionsOn({ keys: null, truth: run.answers.truth.subarray(0, size) }, byPosition, alignment);
  if (!predicted) return { reason: whyNotByPosition(run, snapshot) };
  checkNotPooled(run, size);
  return pairLeadingRows(run, predicted);
}
