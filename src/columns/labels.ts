// A column of class codes: one for each row, or a set for each row.
import { gather, recode } from './typed-arrays.js';

/** Row `r` has the ascending codes from `starts[r]` up to `starts[r + 1]`. None of them is zero. */
export interface LabelSets {
  starts: Uint32Array;
  codes: Uint16Array;
}

export type Labels = Uint16Array | LabelSets;

export function isSets(labels: Labels): labels is LabelSets {
  return !ArrayBuffer.isView(labels);
}

export function lengthOf(labels: Labels): number {
  return isSets(labels) ? labels.starts.length - 1 : labels.length;
}

export function codesAt(labels: Labels, row: number): Uint16Array {
  return isSets(labels)
    ? labels.codes.subarray(labels.starts[row], labels.starts[row + 1])
    : labels.subarray(row, row + 1);
}

export function hasCode(labels: Labels, row: number, code: number): boolean {
  if (!isSets(labels)) return labels[row] === code;
  for (let at = labels.starts[row]!; at < labels.starts[row + 1]!; at++) if (labels.codes[at] === code) return true;
  return false;
}

/** One code a row, by whether its set holds `code`. */
export function againstRest({ starts, codes }: LabelSets, code: number, has: number, lacks: number): Uint16Array {
  const single = new Uint16Array(starts.length - 1).fill(lacks);
  for (let at = codes.indexOf(code), row = 0; at >= 0; at = codes.indexOf(code, at + 1)) {
    while (starts[row + 1]! <= at) row++;
    single[row] = has;
  }
  return single;
}

/** Both columns are of one kind. */
export function areSameAt(a: Labels, b: Labels, row: number): boolean {
  if (!isSets(a) || !isSets(b)) return (a as Uint16Array)[row] === (b as Uint16Array)[row];
  const [from, other] = [a.starts[row]!, b.starts[row]!];
  const size = a.starts[row + 1]! - from;
  if (size !== b.starts[row + 1]! - other) return false;
  for (let at = 0; at < size; at++) if (a.codes[from + at] !== b.codes[other + at]) return false;
  return true;
}

function gatherSets({ starts, codes }: LabelSets, rows: Uint32Array): LabelSets {
  const picked = new Uint32Array(rows.length + 1);
  for (let at = 0; at < rows.length; at++) picked[at + 1] = picked[at]! + starts[rows[at]! + 1]! - starts[rows[at]!]!;
  const kept = new Uint16Array(picked[rows.length]!);
  for (let at = 0, to = 0; at < rows.length; at++)
    for (let from = starts[rows[at]!]!; to < picked[at + 1]!;) kept[to++] = codes[from++]!;
  return { starts: picked, codes: kept };
}

/** The given rows, or the column itself for null. */
export function gatherLabels<Column extends Labels>(labels: Column, rows: Uint32Array | null): Column {
  return (rows === null ? labels : isSets(labels) ? gatherSets(labels, rows) : gather(labels, rows)) as Column;
}

/** The rows from `from` up to `to`, as far as there are any. */
export function sliceLabels(labels: Labels, from: number, to: number): Labels {
  if (!isSets(labels)) return labels.subarray(from, to);
  const starts = labels.starts.subarray(Math.min(from, lengthOf(labels)), to + 1);
  return {
    starts: from === 0 ? starts : starts.map((start) => start - starts[0]!),
    codes: labels.codes.subarray(starts[0], starts.at(-1)),
  };
}

/** Sorts each row's codes in place. Sets are small, so an insertion sort is the quickest. */
export function sortSets(sets: LabelSets): LabelSets {
  const { starts, codes } = sets;
  for (let row = 0; row + 1 < starts.length; row++) {
    for (let at = starts[row]! + 1; at < starts[row + 1]!; at++) {
      const code = codes[at]!;
      let place = at;
      for (; place > starts[row]! && codes[place - 1]! > code; place--) codes[place] = codes[place - 1]!;
      codes[place] = code;
    }
  }
  return sets;
}

/** From lists in any order, without their zeros and without a code's second mention. */
export function setsOf(starts: Uint32Array, listed: Uint16Array): LabelSets {
  const { codes } = sortSets({ starts, codes: listed.slice() });
  const kept = new Uint32Array(starts.length);
  for (let row = 0, size = 0; row + 1 < starts.length; kept[++row] = size)
    for (let at = starts[row]!, last = 0; at < starts[row + 1]!; at++)
      if (codes[at] !== last) codes[size++] = last = codes[at]!;
  return { starts: kept, codes: codes.subarray(0, kept.at(-1)) };
}

export function recodeLabels(labels: Labels, table: number[]): Labels {
  if (!isSets(labels)) return recode(labels, table);
  const codes = recode(labels.codes, table);
  return codes === labels.codes ? labels : sortSets({ starts: labels.starts, codes });
}

/** As one list of codes, in which a zero ends each set. */
export function flatten(labels: Labels): Uint16Array {
  if (!isSets(labels)) return labels;
  const { starts, codes } = labels;
  const flat = new Uint16Array(codes.length + starts.length - 1);
  for (let row = 0; row + 1 < starts.length; row++)
    for (let at = starts[row]!; at < starts[row + 1]!; at++) flat[at + row] = codes[at]!;
  return flat;
}

export function unflatten(flat: Uint16Array): LabelSets {
  const [starts, codes] = [new Uint32Array(flat.length + 1), new Uint16Array(flat.length)];
  let [rows, size] = [0, 0];
  for (let at = 0; at < flat.length; at++) {
    if (flat[at] === 0) starts[++rows] = size;
    else codes[size++] = flat[at]!;
  }
  return { starts: starts.slice(0, rows + 1), codes: codes.slice(0, size) };
}
