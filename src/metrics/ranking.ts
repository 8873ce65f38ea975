// Only the positives are sorted. Each negative is then placed among them, which is several times quicker.
import type { Ranking } from '../model/result.js';
import { accumulate } from '../columns/typed-arrays.js';

const CURVE_STEPS = 100;
const ROWS_A_BLOCK = 1024;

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

/** For some rows, the first cut in each one's cell of the grid, and the first after it. */
function findCells(
  scores: Float64Array,
  { cuts, lowest, scale, starts }: Grid,
  places: Int32Array,
  ends: Int32Array,
): void {
  for (let row = 0; row < scores.length; row++) {
    const cell = cellOf(scores[row]!, lowest, scale, cuts.length);
    places[row] = starts[cell]!;
    ends[row] = starts[cell + 1]!;
  }
}

/** Two steps settle most rows, and take no branch that could be mispredicted. */
function stepPastCuts(scores: Float64Array, cuts: Float64Array, places: Int32Array): void {
  for (let row = 0; row < scores.length; row++) {
    const next = places[row]! + Number(cuts[places[row]!]! < scores[row]!);
    places[row] = next + Number(cuts[next]! < scores[row]!);
  }
}

function settlePlaces(
  { scores, truth, positive }: Scored,
  cuts: Float64Array,
  places: Int32Array,
  ends: Int32Array,
): void {
  for (let row = 0; row < scores.length; row++) {
    const score = scores[row]!;
    const cut = cuts[places[row]!]! < score ? countBelow(cuts, score, places[row], ends[row]) : places[row]!;
    places[row] = 3 * cut + Number(cuts[cut] === score) + Number(truth[row] === positive);
  }
}

function addAt(sums: Float64Array | Int32Array, places: Int32Array, rows: number, weights?: Float64Array): void {
  for (let row = 0; row < rows; row++) sums[places[row]!]! += weights ? weights[row]! : 1;
}

/**
 * Adds up the weight of the negatives just below cut n at 3n, of those equal to it at 3n + 1, and of its positives at
 * 3n + 2. Each step goes over a block of rows, so that their reads from memory overlap. `ended` has NaN after the cuts.
 */
function placeRows(scored: Scored, ended: Float64Array, sums: Float64Array | Int32Array): void {
  const grid = gridOver(ended.subarray(0, -1));
  const [places, ends] = [new Int32Array(ROWS_A_BLOCK), new Int32Array(ROWS_A_BLOCK)];
  for (let from = 0, to = ROWS_A_BLOCK; from < scored.scores.length; from = to, to += ROWS_A_BLOCK) {
    const scores = scored.scores.subarray(from, to);
    findCells(scores, grid, places, ends);
    stepPastCuts(scores, ended, places);
    settlePlaces({ ...scored, scores, truth: scored.truth.subarray(from, to) }, ended, places, ends);
    addAt(sums, places, scores.length, scored.weights?.subarray(from, to));
  }
}

function positiveScores({ scores, truth, positive }: Scored): Float64Array {
  const positives = new Float64Array(scores.length);
  let count = 0;
  for (let row = 0; row < scores.length; row++) if (truth[row] === positive) positives[count++] = scores[row]!;
  return positives.subarray(0, count);
}

/** Read as integers, floats sort faster, and in the same order but for the negative ones, which come out reversed. */
function ascending(scores: Float64Array): Float64Array {
  const bits = new BigInt64Array(scores.buffer, scores.byteOffset, scores.length).sort();
  const firstPositive = bits.findIndex((value) => value >= 0n);
  scores.subarray(0, firstPositive < 0 ? undefined : firstPositive).reverse();
  return scores;
}

/** The range of the finite scores, widened to 0 and 1. */
function rangeOf(scores: Float64Array): Float64Array {
  const range = Float64Array.of(0, 1);
  for (let row = 0; row < scores.length; row++) {
    const score = scores[row]!;
    if (score < range[0]! && score > -Infinity) range[0] = score;
    if (score > range[1]! && score < Infinity) range[1] = score;
  }
  return range;
}

/** The distinct values of two ascending lists, and then NaN. */
function merge(many: Float64Array, few: Float64Array): Float64Array {
  const merged = new Float64Array(many.length + few.length + 1);
  let size = 0;
  for (let at = 0, other = 0; at < many.length || other < few.length;) {
    const isFew = other < few.length && (at === many.length || few[other]! < many[at]!);
    const value = isFew ? few[other++]! : many[at++]!;
    if (size === 0 || value !== merged[size - 1]) merged[size++] = value;
  }
  merged[size] = NaN;
  return merged.subarray(0, size + 1);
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

type Sums = Record<'wins' | 'precisions' | 'bestF1' | 'bestThreshold' | 'bestTp' | 'bestFp' | 'corners', number>;

function totalAt(sums: Float64Array | Int32Array, place: number): number {
  let total = 0;
  for (let at = place; at < sums.length; at += 3) total += sums[at]!;
  return total;
}

/** Moves the threshold down through the cuts. All rows of one score are at one cut, so a tie is never split. */
function sweep(
  cuts: Float64Array,
  sums: Float64Array | Int32Array,
  positives: number,
  corners: Corners,
  curve: Ranking['curve'],
): Sums {
  const found = { wins: 0, precisions: 0, bestF1: 0, bestThreshold: 0, bestTp: 0, bestFp: 0, corners: 0 };
  for (let cut = cuts.length - 1, point = curve.length - 1, tp = 0, fp = 0; cut >= 0; cut--) {
    const [tied, gained] = [sums[3 * cut + 1]!, sums[3 * cut + 2]!];
    fp += sums[3 * cut + 3]! + tied;
    tp += gained;
    if (point >= 0 && cuts[cut] === curve[point]!.threshold) Object.assign(curve[point--]!, { tp, fp });
    if (gained === 0) continue;
    found.wins += gained * (corners.negatives - fp + tied / 2);
    found.precisions += (gained * tp) / (tp + fp);
    if (found.corners === 0 || corners.fp[found.corners - 1]! < fp) found.corners++;
    corners.tp[found.corners - 1] = tp;
    corners.fp[found.corners - 1] = fp;
    const f1 = (2 * tp) / (positives + tp + fp);
    if (f1 <= found.bestF1) continue;
    found.bestF1 = f1;
    found.bestThreshold = cuts[cut]!;
    found.bestTp = tp;
    found.bestFp = fp;
  }
  return found;
}

/** How well the scores put the positive rows first. Null unless there are rows of both kinds. */
export function rank(scored: Scored): { ranking: Ranking; corners: Corners } | null {
  const sorted = ascending(positiveScores(scored));
  if (sorted.length === 0) return null;
  const thresholds = curveThresholds(sorted, rangeOf(scored.scores));
  const ended = merge(sorted, thresholds);
  const cuts = ended.subarray(0, -1);
  const sums = new (scored.weights ? Float64Array : Int32Array)(3 * cuts.length + 1);
  placeRows(scored, ended, sums);
  const [positives, negatives] = [totalAt(sums, 2), totalAt(sums, 0) + totalAt(sums, 1)];
  if (positives === 0 || negatives === 0) return null;

  // The sorted scores have served, so their memory takes the corners.
  const room = { tp: sorted, fp: new Float64Array(sorted.length), negatives };
  const curve = Array.from(thresholds, (threshold) => ({ threshold, tp: 0, fp: 0 }));
  const { wins, precisions, bestF1, bestThreshold, bestTp, bestFp, corners } = sweep(
    cuts,
    sums,
    positives,
    room,
    curve,
  );
  if (Number.isFinite(bestThreshold) && !thresholds.includes(bestThreshold))
    curve.splice(countBelow(thresholds, bestThreshold), 0, { threshold: bestThreshold, tp: bestTp, fp: bestFp });
  const ranking = {
    rocAuc: wins / (positives * negatives),
    averagePrecision: precisions / positives,
    bestF1,
    // JSON has no infinity.
    bestThreshold: Math.max(-Number.MAX_VALUE, Math.min(Number.MAX_VALUE, bestThreshold)),
    positives,
    negatives,
    curve,
  };
  return { ranking, corners: { tp: room.tp.subarray(0, corners), fp: room.fp.subarray(0, corners), negatives } };
}
