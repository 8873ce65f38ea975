// A baseline that is a snapshot, or predictions in the form of one.
import { keyOf } from '../../columns/id-keys.js';
import { countCodes, recode } from '../../columns/typed-arrays.js';
import { classSizes } from '../../metrics/tally.js';
import { countsOf, type Confusion } from '../../model/rows.js';
import { isCounted, type Run, type SliceColumn } from '../../model/run.js';
import type { Settings } from '../../settings/parse.js';
import type { CountedSnapshot } from '../../snapshot/snapshot.js';
import { alignLabels, type Alignment } from '../align.js';
import { matchRows } from '../match.js';
import { countedSide } from './counted.js';
import type { BaselineSide } from './index.js';
import type { Side, Slices } from './side.js';

/** The cells of one or more matrices, under shared codes. */
function pooled(parts: Confusion[], { fromBaseline }: Alignment): Confusion {
  const codes = (column: 'truth' | 'predicted'): Uint16Array =>
    recode(Uint16Array.from(parts.flatMap((part) => [...part[column]])), fromBaseline);
  const counts = Float64Array.from(parts.flatMap((part) => [...part.counts]));
  return { kind: 'confusion', truth: codes('truth'), predicted: codes('predicted'), counts, weights: null };
}

function storedSlices(stored: Map<string, Confusion>, column: SliceColumn, run: Run, alignment: Alignment): Slices {
  const keys = column.values.map((value, code) => [...new Set([value, ...column.spellings[code]!])].map(keyOf));
  const sideOf = (parts: Confusion[]): Side => countedSide(pooled(parts, alignment), alignment, { slices: () => null });
  return {
    at(code) {
      const parts = keys[code]!.flatMap((key) => stored.get(key) ?? []);
      return parts.length > 0 ? sideOf(parts) : null;
    },
    *gone() {
      const sizes = countCodes(column.codes, keys.length, isCounted(run) ? countsOf(run.answers) : null);
      const present = new Set(keys.filter((_, code) => sizes[code]! > 0).flat());
      for (const [key, part] of stored) if (!present.has(key)) yield sideOf([part]);
    },
  };
}

export function countedBaseline(snapshot: CountedSnapshot, run: Run, settings: Settings): BaselineSide {
  const { labels, confusion, positive } = snapshot;
  const alignment = alignLabels(run, labels, classSizes(confusion, labels.length), settings);
  const ranking = positive !== null && alignment.fromBaseline[positive] === run.positive ? snapshot.ranking : null;
  const slices: Side['slices'] = (column) => {
    const stored = snapshot.slices.get(keyOf(column.name));
    return stored ? storedSlices(stored, column, run, alignment) : null;
  };
  const shared = pooled([confusion], alignment);
  const totals = { confusion: shared, ranking, figures: snapshot.figures };
  return {
    alignment,
    own: countedSide(shared, alignment, { ...totals, slices }),
    totals,
    match: matchRows(run, snapshot, alignment),
  };
}
