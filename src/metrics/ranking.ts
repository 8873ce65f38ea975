// Only the positives are sorted. Each negative is then placed among them, which is several times quicker.
import type { Ranking } from '../model/result.js';
import { accumulate } from '../columns/typed-arrays.js';

const CURVE_STEPS = 100;

export interface Scored {
  scores: Float64Array;
  truth: Uint16Array;
  positive: number;
  weights: Float64Array | null;
}

/** The weight at or above each threshold that no other beats in both, from the highest down. The last has every positive. */
export interface Corners {
  tp: Float64Array;
  fp: Float64Array;
  negatives: number;
}

/** Ascending scores, with an even grid over them that narrows a search to a step or two. */
interface Grid {
  cuts: Float64Array;
  lowest: number;
  scale: number;
  /** The first cut in or after each cell. */
  starts: Int32Array;
}

function cellOf(score: number, lowest: number, scale: number, cells: number): number {
  const cell = (score - lowest) * scale;
  return cell > 0 ? (cell < cells ? cell | 0 : cells - 1) : 0;
}

function countCells({ cuts, lowest, scale, starts }: Grid): void {
  for (let cut = 0; cut < cuts.length; cut++) starts[cellOf(cuts[cut]!, lowest, scale, cuts.length) + 1]!++;
}

function gridOver(cuts: Float64Array): Grid {
  const lowest = cuts[0]!;
  const scale = (cuts.length - 1) / (cuts.at(-1)! - lowest);
  const grid = { cuts, lowest, scale, starts: new Int32Array(cuts.length + 1) };
  countCells(grid);
  accumulate(grid.starts);
  return grid;
}

/** How many of the ascending `cuts` are below the score, given that the answer lies from `first` to `end`. */
function countBelow(cuts: Float64Array, score: number, first = 0, end = cuts.length): number {
  while (first < end) {
    const middle = (first + end) >>> 1;
    if (cuts[middle]! < score) first = middle + 1;
    else end = middle;
  }
  return first;
}

/** Three sums for each cut: the weight of the negatives just below it, of those equal to it, and of its positives. */
type Sums = Float64Array | Int32Array;

/** Positives without weights are left out: they are sorted already, and so quicker to count. */
function placeRows(
  { scores, truth, positive, weights }: Scored,
  { cuts, lowest, scale, starts }: Grid,
  sums: Sums,
): void {
  for (let row = 0; row < scores.length; row++) {
    const isPositive = truth[row] === positive;
    if (isPositive && !weights) continue;
    const score = scores[row]!;
    const cell = cellOf(score, lowest, scale, cuts.length);
    const end = starts[cell + 1]!;
    const cut = countBelow(cuts, score, starts[cell], end);
    sums[3 * cut + (isPositive ? 2 : cut < end && cuts[cut] === score ? 1 : 0)]! += weights ? weights[row]! : 1;
  }
}

function countPositives(sorted: Float64Array, cuts: Float64Array, sums: Sums): void {
  for (let at = 0, cut = 0; at < sorted.length; at++) {
    while (cuts[cut]! < sorted[at]!) cut++;
    sums[3 * cut + 2]!++;
  }
}

/** Copies out the scores of the positives, and returns their number. Widens `range` to every finite score. */
function takePositives({ scores, truth, positive }: Scored, positives: Float64Array, range: Float64Array): number {
  let count = 0;
  for (let row = 0; row < scores.length; row++) {
    const score = scores[row]!;
    positives[count] = score;
    count += Number(truth[row] === positive);
    if (score < range[0]! && score > -Infinity) range[0] = score;
    if (score > range[1]! && score < Infinity) range[1] = score;
  }
  return count;
}

/** Read as integers, floats sort faster, and in the same order but for the negative ones, which come out reversed. */
function ascending(scores: Float64Array): Float64Array {
  const bits = new BigInt64Array(scores.buffer, scores.byteOffset, scores.length).sort();
  const firstPositive = bits.findIndex((value) => value >= 0n);
  scores.subarray(0, firstPositive < 0 ? undefined : firstPositive).reverse();
  return scores;
}

/** The distinct values of two ascending lists. */
function merge(many: Float64Array, few: Float64Array): Float64Array {
  const merged = new Float64Array(many.length + few.length);
  let size = 0;
  for (let at = 0, other = 0; at < many.length || other < few.length;) {
    const isFew = other < few.length && (at === many.length || few[other]! < many[at]!);
    const value = isFew ? few[other++]! : many[at++]!;
    if (size === 0 || value !== merged[size - 1]) merged[size++] = value;
  }
  return merged.subarray(0, size);
}

/** To two digits, counted from 1 for a probability that is close to it. */
function roundOff(score: number): number {
  const rounded = (value: number): number => Number(value.toPrecision(2));
  return score > 0.9 && score < 1 ? Number((1 - rounded(1 - score)).toFixed(12)) : rounded(score);
}

/** Even steps over the range, and rounded quantiles of the positives for scores that crowd at one end. */
function curveThresholds(positives: Float64Array, [lowest = 0, highest = 1]: Float64Array): Float64Array {
  const thresholds = [Math.floor(lowest)];
  for (let step = 1; step <= CURVE_STEPS; step++) {
    const share = step / CURVE_STEPS;
    const quantile = positives[Math.floor(share * (positives.length - 1))]!;
    thresholds.push(Number((lowest + share * (highest - lowest)).toPrecision(3)), roundOff(quantile));
  }
  return Float64Array.from(new Set(thresholds.filter(Number.isFinite))).sort();
}

function totalAt(sums: Sums, place: number): number {
  let total = 0;
  for (let at = place; at < sums.length; at += 3) total += sums[at]!;
  return total;
}

/** What `sweep` adds up, by its place in a typed array. As an object's fields, they make V8 compile the loop twice. */
const [WINS, PRECISIONS, BEST_F1, BEST_CUT] = [0, 1, 2, 3];

/**
 * Moves the threshold down through the cuts, and returns the number of corners. All rows of one score are at one cut, so
 * a tie is never split. Leaves in `sums` what is at or above each cut: false positives at 3n + 1, and true ones at 3n + 2.
 */
function sweep(sums: Sums, positives: number, corners: Corners, found: Float64Array): number {
  let count = 0;
  for (let first = sums.length - 4, tp = 0, fp = 0; first >= 0; first -= 3) {
    const tied = sums[first + 1]!;
    const gained = sums[first + 2]!;
    sums[first + 1] = fp += sums[first + 3]! + tied;
    sums[first + 2] = tp += gained;
    if (gained === 0) continue;
    found[WINS]! += gained * (corners.negatives - fp + tied * 0.5);
    found[PRECISIONS]! += (gained * tp) / (tp + fp);
    if (count === 0 || corners.fp[count - 1]! < fp) count++;
    corners.tp[count - 1] = tp;
    corners.fp[count - 1] = fp;
    const f1 = (2 * tp) / (positives + tp + fp);
    if (f1 <= found[BEST_F1]!) continue;
    found[BEST_F1] = f1;
    found[BEST_CUT] = first;
  }
  return count;
}

/** How well the scores put the positive rows first. Null unless there are rows of both kinds. */
export function rank(scored: Scored): { ranking: Ranking; corners: Corners } | null {
  const [taken, range] = [new Float64Array(scored.scores.length), Float64Array.of(0, 1)];
  const sorted = ascending(taken.subarray(0, takePositives(scored, taken, range)));
  if (sorted.length === 0) return null;
  const thresholds = curveThresholds(sorted, range);
  const cuts = merge(sorted, thresholds);
  const sums = new (scored.weights ? Float64Array : Int32Array)(3 * cuts.length + 1);
  placeRows(scored, gridOver(cuts), sums);
  if (!scored.weights) countPositives(sorted, cuts, sums);
  const [positives, negatives] = [totalAt(sums, 2), totalAt(sums, 0) + totalAt(sums, 1)];
  if (positives === 0 || negatives === 0) return null;

  // The sorted scores have served, so their memory takes the corners.
  const room = { tp: sorted, fp: new Float64Array(sorted.length), negatives };
  const found = new Float64Array(4);
  const corners = sweep(sums, positives, room, found);
  const bestThreshold = cuts[found[BEST_CUT]! / 3]!;
  const shown = new Set([...thresholds, bestThreshold].filter(Number.isFinite));
  const curve = Array.from(Float64Array.from(shown).sort(), (threshold) => {
    const first = 3 * countBelow(cuts, threshold);
    return { threshold, tp: sums[first + 2]!, fp: sums[first + 1]! };
  });
  const ranking = {
    rocAuc: found[WINS]! / (positives * negatives),
    averagePrecision: found[PRECISIONS]! / positives,
    bestF1: found[BEST_F1]!,
    // JSON has no infinity.
    bestThreshold: Math.max(-Number.MAX_VALUE, Math.min(Number.MAX_VALUE, bestThreshold)),
    positives,
    negatives,
    curve,
  };
  return { ranking, corners: { tp: room.tp.subarray(0, corners), fp: room.fp.subarray(0, corners), negatives } };
}
