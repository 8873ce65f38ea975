// A baseline that is a snapshot, or predictions in the form of one.
import { keyOf } from '../../columns/id-keys.js';
import { countCodes, gather } from '../../columns/typed-arrays.js';
import { pooled } from '../../metrics/pooling.js';
import { NO_SCORES, type ScoreTotals } from '../../metrics/score-totals.js';
import { classSizes } from '../../metrics/tally.js';
import { countsOf, pick, type Confusion, type Rows } from '../../model/rows.js';
import { repeatsOf, type Run, type SliceColumn } from '../../model/run.js';
import type { Settings } from '../../settings/parse.js';
import { unpackCorners } from '../../snapshot/corners.js';
import type { CountedSnapshot, Snapshot } from '../../snapshot/snapshot.js';
import { alignLabels, type Alignment } from '../align.js';
import { matchRows, type Paired } from '../match.js';
import { countedSide, type Known } from './counted.js';
import type { BaselineSide } from './index.js';
import { repeatedSide } from './repeated.js';
import type { Side, Slices } from './side.js';

function storedSlices(
  stored: Map<string, Confusion>,
  column: SliceColumn,
  run: Run,
  sideOf: (parts: Confusion[]) => Side,
): Slices {
  const keys = column.values.map((value, code) => [...new Set([value, ...column.spellings[code]!])].map(keyOf));
  return {
    at(code) {
      const parts = keys[code]!.flatMap((key) => stored.get(key) ?? []);
      return parts.length > 0 ? sideOf(parts) : null;
    },
    *gone() {
      const sizes = countCodes(column.codes, keys.length, countsOf(repeatsOf(run)[0]!));
      const present = new Set(keys.filter((_, code) => sizes[code]! > 0).flat());
      for (const [key, part] of stored) if (!present.has(key)) yield sideOf([part]);
    },
  };
}

/** Each repeat's totals under shared codes. Scores of another class than today's positive one are of no use. */
function totalsOf(
  { repeats, positive, figures }: CountedSnapshot,
  { fromBaseline, positive: today }: Alignment,
): (Known & { confusion: Confusion; scores: ScoreTotals })[] {
  const isSameClass = positive !== null && fromBaseline[positive] === today;
  return repeats.map(({ confusion, scores }) => ({
    figures,
    confusion: pooled([confusion], fromBaseline),
    scores: isSameClass ? scores : { ...NO_SCORES, losses: scores.losses },
  }));
}

/** The baseline on the rows that it shares with the candidate, against today's truth and with today's weights. */
function onSharedRows(
  snapshot: CountedSnapshot,
  totals: ReturnType<typeof totalsOf>,
  match: Paired,
  run: Run,
  alignment: Alignment,
): Side {
  const { rows, inBaseline, removed, relabelled, sameWeights } = match;
  const { truth, weights } = pick({ ...(repeatsOf(run)[0] as Rows), scores: null, losses: undefined }, rows);
  const totalsHold = removed + relabelled === 0 && sameWeights;
  const corners = unpackCorners(match.corners);
  const parts = match.before.map((predicted, at) => {
    const known = totals[at]!;
    const own = totalsHold && run.slices.length === 0 ? undefined : snapshot.rows?.[at];
    const scores =
      own?.scores && (known.scores.ranking ?? known.scores.calibration) ? gather(own.scores, inBaseline) : null;
    // Losses were worked out against the old truth.
    const losses = own?.losses && relabelled === 0 ? pick(own, inBaseline).losses : undefined;
    const answers: Rows = { kind: 'rows', truth, predicted, weights, scores, losses };
    const stored = { ...known.scores, corners: known.scores.corners ?? (known.scores.ranking && corners[at]) ?? null };
    // Stored weights may be shares, and stored sets count unknown labels by the old truth.
    const confusion = totalsHold && !weights && !known.confusion.sets ? known.confusion : undefined;
    return countedSide(answers, alignment, {
      figures: known.figures,
      rows,
      confusion,
      scores: totalsHold ? stored : undefined,
    });
  });
  return repeatedSide(parts, alignment);
}

type Matched = Pick<BaselineSide, 'alignment' | 'match'>;

/** A snapshot is matched once to learn whether its keys are needed, and then again to be compared. */
const lastMatched = new WeakMap<CountedSnapshot, Matched & { run: Run; settings: Settings }>();

function matchedWith(run: Run, snapshot: CountedSnapshot, settings: Settings): Matched {
  const last = lastMatched.get(snapshot);
  if (last?.run === run && last.settings === settings) return last;
  const { labels, repeats } = snapshot;
  const alignment = alignLabels(run, labels, classSizes(repeats[0]!.confusion, labels.length), settings);
  const matched = { run, settings, alignment, match: matchRows(run, snapshot, alignment) };
  lastMatched.set(snapshot, matched);
  return matched;
}

export function pairsWith(run: Run, snapshot: Snapshot, settings: Settings): boolean {
  return snapshot.kind === 'counted' && matchedWith(run, snapshot, settings).match.paired;
}

export function countedBaseline(snapshot: CountedSnapshot, run: Run, settings: Settings): BaselineSide {
  const { repeats } = snapshot;
  const { alignment, match } = matchedWith(run, snapshot, settings);
  const isClass = Uint8Array.from(alignment.baselineSizes, (rows, code) => Number(rows > 0 || code === alignment.rest));
  const sliceSide = (parts: Confusion[]): Side =>
    countedSide(pooled(parts, alignment.fromBaseline), alignment, { isClass });
  const totals = totalsOf(snapshot, alignment);
  const parts = totals.map((known, at) => {
    const slices: Side['slices'] = (column) => {
      const stored = repeats[at]!.slices.get(keyOf(column.name));
      return stored ? storedSlices(stored, column, run, sliceSide) : null;
    };
    return countedSide(known.confusion, alignment, { ...known, slices, isClass });
  });
  const shared = match.paired ? onSharedRows(snapshot, totals, match, run, alignment) : undefined;
  return { alignment, own: repeatedSide(parts, alignment), shared, match };
}
