// The corners of each repeat's curve, as they are stored.
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Corners } from '../metrics/ranking.js';

const MOST_BYTES = 2 ** 29;

/** Whole counts are stored as steps, which are small. Sums of weights would not add up to the same floats again. */
type Stored = { areSteps: boolean; tp: number[]; fp: number[]; negatives: number } | null;

function store(corners: Corners | null): Stored {
  if (!corners) return null;
  const areSteps = corners.tp.every(Number.isInteger) && corners.fp.every(Number.isInteger);
  const listOf = (sums: Float64Array): number[] =>
    Array.from(areSteps ? sums.map((sum, at) => sum - (at > 0 ? sums[at - 1]! : 0)) : sums);
  return { areSteps, tp: listOf(corners.tp), fp: listOf(corners.fp), negatives: corners.negatives };
}

function load(stored: Stored): Corners | null {
  if (!stored) return null;
  const sumsOf = (list: number[]): Float64Array => {
    const sums = new Float64Array(list);
    if (stored.areSteps) for (let at = 1; at < sums.length; at++) sums[at]! += sums[at - 1]!;
    return sums;
  };
  return { tp: sumsOf(stored.tp), fp: sumsOf(stored.fp), negatives: stored.negatives };
}

export function packCorners(repeats: (Corners | null)[]): Uint8Array {
  return repeats.some(Boolean) ? deflateRawSync(JSON.stringify(repeats.map(store)), { level: 1 }) : new Uint8Array();
}

export function unpackCorners(packed: Uint8Array | undefined): (Corners | null)[] {
  if (!packed?.length) return [];
  return (JSON.parse(inflateRawSync(packed, { maxOutputLength: MOST_BYTES }).toString()) as Stored[]).map(load);
}
