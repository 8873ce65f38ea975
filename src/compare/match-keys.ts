// Pairs rows by their ids, where the baseline's keys are at hand.
import { checksumOfOthers, matchKeys } from '../columns/id-keys.js';
import { areSameAt, codesAt, flatten, gatherLabels, lengthOf, recodeLabels, type Labels } from '../columns/labels.js';
import { textsAt } from '../columns/packed-text.js';
import { areEqual, countCodes, gather, rowsWhere, sumOf } from '../columns/typed-arrays.js';
import { NO_ANSWER } from '../model/rows.js';
import type { Unpaired } from '../model/ruling.js';
import { sortedIds, type RowIds } from '../model/ids.js';
import type { OpenRows } from '../snapshot/snapshot.js';
import { digestById } from '../snapshot/weights.js';
import { UserError } from '../text/errors.js';
import type { Match, Matching, Paired } from './match.js';

/** Four fifths of the baseline's rows, and of its positives, must be unchanged for the rest to count as edits. */
const isMostOf = (part: number, all: number): boolean => part * 5 >= all * 4 - 1e-9;
const NAMED_ROWS = 5;
const ABSENT = 0xffffffff;

interface Join {
  /** The candidate's rows that the baseline has, and where it has them. Each is null for all rows in order. */
  rows: Uint32Array | null;
  inBaseline: Uint32Array | null;
  /** The candidate's row for each of the baseline's keys, if none is gone. */
  rowOfKey: Uint32Array;
}

function join(own: RowIds, stored: OpenRows): Join {
  const ids = sortedIds(own);
  if (stored.rows && areEqual(ids.rows, stored.rows) && areEqual(ids.keys, stored.keys!))
    return { rows: null, inBaseline: null, rowOfKey: stored.rows };
  const places = new Uint32Array(ids.rows.length).fill(ABSENT);
  const rowOfKey = new Uint32Array(stored.keys!.length / 2);
  matchKeys(ids.keys, stored.keys!, (key, match) => {
    rowOfKey[match] = ids.rows[key]!;
    places[ids.rows[key]!] = stored.rows ? stored.rows[match]! : match;
  });
  const rows = places.includes(ABSENT) ? rowsWhere(places.length, (row) => places[row] !== ABSENT) : null;
  return { rows, inBaseline: gather(places, rows), rowOfKey };
}

/** Each class's shared rows, less those whose truth changed. */
function countKept(truth: Labels, changed: Uint32Array, labelCount: number): Float64Array {
  const kept = countCodes(flatten(truth), labelCount, null);
  for (const row of changed) for (const code of codesAt(truth, row)) kept[code]!--;
  return kept;
}

/** Why too little is left of the baseline, given the rows of each class that kept their id and truth. */
function tooFewKept(rows: number, kept: Float64Array, { size, alignment }: Matching): Unpaired | null {
  const { baselineSizes: sizes, positive } = alignment;
  const positives = sizes[positive ?? NO_ANSWER]!;
  // Rows of a large class agree by chance, so each class has an equal say where none is singled out.
  const classes = [...sizes.keys()].filter((code) => (positives > 0 ? code === positive : sizes[code]! > 0));
  const share = sumOf(classes.map((code) => kept[code]! / sizes[code]!)) / classes.length;
  if (isMostOf(rows, size) && isMostOf(share, 1)) return null;
  return { paired: false, cause: 'too-few-kept', hadIds: true, kept: { rows, of: size, share, positives } };
}

function describeRemoved(
  { snapshot, alignment, size }: Matching,
  stored: OpenRows,
  kept: Uint32Array,
): Pick<Paired, 'removedByClass' | 'someRemoved'> {
  const isKept = new Uint8Array(size);
  for (const row of kept) isKept[row] = 1;
  const gone = rowsWhere(size, (row) => isKept[row] === 0);
  const truth = recodeLabels(gatherLabels(stored.truth, gone), alignment.fromBaseline);
  return {
    removedByClass: countCodes(flatten(truth), alignment.labels.length, null).fill(0, NO_ANSWER, NO_ANSWER + 1),
    someRemoved: snapshot.idText?.length ? textsAt(snapshot.idText, gone.subarray(0, NAMED_ROWS)) : undefined,
  };
}

export function matchByKeys(matching: Matching, ids: RowIds, stored: OpenRows): Match {
  const { today, snapshot, alignment, size } = matching;
  const { rows, inBaseline, rowOfKey } = join(ids, stored);
  const shared = (labels: Labels): Labels => recodeLabels(gatherLabels(labels, inBaseline), alignment.fromBaseline);
  const [truth, oldTruth] = [gatherLabels(today[0]!.truth, rows), shared(stored.truth)];
  const matched = lengthOf(truth);
  const changed = areEqual(flatten(truth), flatten(oldTruth))
    ? new Uint32Array()
    : rowsWhere(matched, (row) => !areSameAt(truth, oldTruth, row));
  if (changed.length > 0 || matched < size) {
    const unpaired = tooFewKept(matched - changed.length, countKept(truth, changed, alignment.labels.length), matching);
    if (unpaired) return unpaired;
  }
  const before = stored.predicted.map(shared);
  const now = changed.length > 0 ? today.map(({ predicted }) => gatherLabels(predicted, rows)) : [];
  const isRewritten = (row: number): boolean =>
    now.some((labels) => before.every((old) => !areSameAt(labels, old, row)));
  const rewritten = changed.filter(isRewritten);
  const { weights } = today[0]!;
  return {
    paired: true,
    rows,
    before,
    inBaseline,
    added: ids.keys.length / 2 - matched,
    removed: size - matched,
    relabelled: changed.length,
    rewritten: rewritten.length,
    someRewritten: rewritten.subarray(0, NAMED_ROWS).map((at) => (rows ? rows[at]! : at)),
    ...(matched < size && describeRemoved(matching, stored, inBaseline!)),
    sameWeights:
      (weights && digestById(weights, { keys: stored.keys!, rows: rowOfKey })) === (snapshot.weights?.byId ?? null),
  };
}

/** Two ids with one key would pair the wrong rows and hide a removal. A second hash of the whole set shows it. */
export function checkIdChecksum({ rows, removed }: Paired, ids: RowIds, expected: number): void {
  if (removed > 0) return;
  const excess = ids.checksum - expected;
  if ((rows ? (excess - checksumOfOthers(ids.checks, rows)) & 0xffff : excess) === 0) return;
  throw new UserError(
    'bad-id',
    'A new id has the same 64-bit hash as one that was removed, so the rows cannot be paired safely. Rename the new id.',
  );
}
