// The luck of the test set where rows differ in more than their cell: with weights, or label sets. Rows are dealt at
// random into groups, and the groups are resampled. Up to a thousand rows, each is a group of its own.
import { randomLcg } from 'd3-random';
import type { LabelSets } from '../columns/labels.js';
import { talliesOfSets } from '../metrics/label-sets.js';
import type { CountMetric } from '../metrics/metric.js';
import { standardDeviation } from '../metrics/spread.js';
import { talliesOf, type RowGroups, type Tally } from '../metrics/tally.js';
import { isPlain, type Rows } from '../model/rows.js';
import { drawsFor, middleOf, SEED, type Interval } from './bootstrap.js';
import { orderByContent } from './content-order.js';
import type { Draw } from './interval.js';
import { classMask } from './sides/counted.js';
import type { Classes } from './sides/side.js';
import { twoSidedT } from './student.js';

const [FEWEST_GROUPS, MOST_GROUPS] = [100, 1000];
/** How many labels the tallies of all groups may have between them. */
const MOST_TALLIED = 200_000;
/** The additions that all the intervals of one rule may make between them. */
const MOST_STEPS = 60_000_000;
/** One draw settles this many groups, by picking one of their subsets. */
const BLOCK = 4;
const SET_FIELDS = ['exactMatches', 'rowF1', 'nonAnswers'] as const;

/** `order` lists every row. */
function deal(order: Uint32Array, groupCount: number): RowGroups {
  const random = randomLcg(SEED);
  const rowCount = order.length;
  const codes = new Uint16Array(rowCount);
  for (let at = 0; at < rowCount; at++) codes[order[at]!] = rowCount > groupCount ? random() * groupCount : at;
  return { count: Math.min(rowCount, groupCount), ofRow: codes };
}

/** A tally as lists of sums, for the classes from `from` up to `to`. */
function vectorOf({ total, sets, support, predicted, hits }: Tally, from: number, to: number): ArrayLike<number>[] {
  const first = [total, ...(sets ? SET_FIELDS.map((field) => sets[field]) : [])];
  return [first, ...[support, predicted, hits].map((sums) => sums.subarray(from, to))];
}

function joined(parts: ArrayLike<number>[]): Float64Array {
  const all = new Float64Array(parts.reduce((size, { length }) => size + length, 0));
  let at = 0;
  for (const part of parts) all.set(part, (at += part.length) - part.length);
  return all;
}

function tallyFrom(vector: Float64Array, hasSets: boolean, isClass: Uint8Array): Tally {
  const first = hasSets ? 1 + SET_FIELDS.length : 1;
  const size = (vector.length - first) / 3;
  const [support, predicted, hits] = [0, 1, 2].map((at) => vector.subarray(first + at * size, first + (at + 1) * size));
  const [total = 0, exactMatches = 0, rowF1 = 0, nonAnswers = 0] = vector;
  const sets = hasSets ? { rows: 0, total, exactMatches, rowF1, nonAnswers } : undefined;
  return { total, support: support!, predicted: predicted!, hits: hits!, sets, isClass, isWhole: false };
}

function add(sums: Float64Array, group: Float64Array, sign = 1): Float64Array {
  for (let at = 0; at < sums.length; at++) sums[at]! += sign * group[at]!;
  return sums;
}

type ChangeOf = (sums: Float64Array) => number;

/** The sum of every subset of these groups. */
function subsetSums(groups: Float64Array[]): Float64Array[] {
  const sums: Float64Array[] = [new Float64Array(groups[0]!.length)];
  for (const group of groups) sums.push(...sums.map((sum) => add(sum.slice(), group)));
  return sums;
}

/**
 * Each draw keeps each group on the toss of a coin. That spreads as a bootstrap does, but between equally good models
 * it holds its level however uneven the weights are, where a bootstrap is too narrow.
 */
function halfSamples(groups: Float64Array[], changeOf: ChangeOf, level: number): Interval {
  const random = randomLcg(SEED);
  const blocks = Array.from({ length: Math.ceil(groups.length / BLOCK) }, (_, at) =>
    subsetSums(groups.slice(at * BLOCK, (at + 1) * BLOCK)),
  );
  const sums = new Float64Array(groups[0]!.length);
  const changes = Float64Array.from({ length: drawsFor(level) }, () => {
    sums.fill(0);
    for (const subsets of blocks) add(sums, subsets[Math.floor(random() * subsets.length)]!);
    return changeOf(sums);
  });
  return middleOf(changes, level);
}

/** Leaves out one group at a time, which is far quicker, and as good where there is so much to count. */
function jackknife(groups: Float64Array[], changeOf: ChangeOf, level: number): Interval {
  const all = groups.reduce((sums, group) => add(sums, group), new Float64Array(groups[0]!.length));
  const df = groups.length - 1;
  const spread = standardDeviation(groups.map((group) => changeOf(add(all.slice(), group, -1))));
  const reach = df > 0 ? (twoSidedT(level, df) * spread * df) / Math.sqrt(groups.length) : 0;
  return [changeOf(all) - reach, changeOf(all) + reach];
}

export function rowIntervals(baseline: Rows, candidate: Rows, classes: Classes): Draw {
  const labelCount = classes.labels.length;
  const groupCount = Math.max(FEWEST_GROUPS, Math.min(MOST_GROUPS, Math.floor(MOST_TALLIED / labelCount)));
  const dealt = deal(orderByContent(baseline, candidate, classes.classCount), groupCount);
  const [before, now] = [baseline, candidate].map((rows) =>
    isPlain(rows)
      ? talliesOf(rows, labelCount, dealt)
      : talliesOfSets(rows as Rows<LabelSets>, labelCount, classes.classCount, dealt),
  );
  const tallies = before!.map((tally, group) => [tally, now![group]!]);
  const isClass = classMask(classes);
  return ({ covers, ofTally }: CountMetric, code, level, among) => {
    const [from, to] = covers === 'class' ? [code, code + 1] : [0, labelCount];
    const groups = tallies.map((both) => joined(both.flatMap((tally) => vectorOf(tally, from, to))));
    const valueOf = (sums: Float64Array): number => ofTally(tallyFrom(sums, !isPlain(candidate), isClass), 0);
    const changeOf: ChangeOf = (sums) =>
      valueOf(sums.subarray(sums.length / 2)) - valueOf(sums.subarray(0, sums.length / 2));
    const steps = among * drawsFor(level) * Math.ceil(groups.length / BLOCK) * groups[0]!.length;
    return (steps > MOST_STEPS ? jackknife : halfSamples)(groups, changeOf, level);
  };
}
